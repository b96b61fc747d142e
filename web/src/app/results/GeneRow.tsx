import type { VNode } from 'preact';
import type { Disease, Row, Variant } from '../../engine/types';
import { coordinates, count, figure } from '../format';
import { useSession } from '../session';
import { makeSeed, set } from '../state/edits';
import { addressOf, Out } from '../ui/Out';
import { Bar } from '../ui/parts';
import { inheritanceOf, variantsOf, variantText } from './variants';

function Moved({ row: { rank, before } }: { row: Row }): VNode {
  if (!before || !rank) return <td class="moved" />;
  const gain = before - rank;
  return (
    <td class={`moved ${gain > 0 ? 'up' : gain < 0 ? 'down' : ''}`} title={`Ranked ${count(before)} before the rebuild`}>
      {gain === 0 ? '=' : `${gain > 0 ? '▲' : '▼'} ${count(Math.abs(gain))}`}
    </td>
  );
}

function Diseases({ diseases }: { diseases: Disease[] }): VNode | null {
  const [first] = diseases;
  if (!first) return null;
  return (
    <span class="first-of" title={diseases.map(({ name }) => name).join('\n')}>
      <Out href={addressOf(first.id)} tabIndex={-1}>
        {first.name}
      </Out>
      {diseases.length > 1 && <span class="hint">+{diseases.length - 1}</span>}
    </span>
  );
}

interface Props {
  row: Row;
  /** The score that fills a bar. */
  best: number;
  moved: boolean;
  tabStop: boolean;
  pinned?: boolean;
  variants?: Record<string, Variant[]>;
}

/** Its links are skipped by Tab, because "Why this gene?" has them all. */
export function GeneRow({ row, best, moved, tabStop, pinned, variants }: Props): VNode {
  const { analysis, update } = useSession();
  const { symbol } = row;
  const selected = symbol === analysis.gene;
  const own = variantsOf(variants, symbol);

  function select({ target }: Event) {
    if (!(target as Element).closest('a, .act button')) update(set({ gene: symbol }), 'replace');
  }

  return (
    <tr data-symbol={pinned ? undefined : symbol} data-pinned={pinned ? symbol : undefined} aria-current={selected || undefined} onClick={select}>
      <td class="rank">{pinned ? <span class="badge">known</span> : count(row.rank)}</td>
      {moved && <Moved row={row} />}
      <th scope="row" class="symbol">
        <button type="button" class="link gene" tabIndex={tabStop ? 0 : -1}>
          {symbol}
        </button>
      </th>
      <td class="score">
        {pinned ? (
          <span class="hint">known for this query</span>
        ) : row.unconnected ? (
          <span class="hint">unconnected</span>
        ) : (
          <>
            <Bar share={row.score / best} />
            {figure(row.score)}
          </>
        )}
      </td>
      <td class="name" title={row.name}>
        {row.name}
        {own.slice(0, 3).map((variant, index) => (
          <div key={index} class="variant" title={variantText(variant)}>
            {variantText(variant)}
          </div>
        ))}
        {own.length > 3 && <div class="variant">and {own.length - 3} more</div>}
      </td>
      <td class="position">
        <Out href={row.entrez ? addressOf(`NCBIGene:${row.entrez}`) : undefined} title={`${coordinates(row)} at NCBI Gene`} tabIndex={-1}>
          {row.band || row.chromosome || '–'}
        </Out>
      </td>
      <td class="diseases">
        <Diseases diseases={row.diseases} />
        {own.length > 0 && <div class="variant">{inheritanceOf(row.diseases)}</div>}
      </td>
      <td class="act">
        {!pinned && (
          <button type="button" class="close" tabIndex={-1} aria-label={`Use ${symbol} as a known gene`} title="Use as a known gene" onClick={() => update(makeSeed(symbol))}>
            +
          </button>
        )}
      </td>
    </tr>
  );
}
