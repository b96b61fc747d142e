import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Decision, Disease, ExomeReport, Row, Scale } from '../../engine/types';
import { coordinates, count } from '../format';
import { makeSeed, set } from '../state/edits';
import type { Update } from '../state/history';
import { DecisionButtons } from '../triage/DecisionButtons';
import { Bar } from '../ui/parts';
import { GenotypeCell, MatchingDisease } from '../variants';
import { scales } from './scale';

function Moved({ row: { rank, before } }: { row: Row }): VNode {
  if (!before || !rank) return <td class="moved" />;
  const gain = before - rank;
  return (
    <td class={`moved ${gain > 0 ? 'up' : gain < 0 ? 'down' : ''}`} title={`Ranked ${count(before)} before the rebuild`}>
      {gain === 0 ? '=' : `${gain > 0 ? '▲' : '▼'} ${count(Math.abs(gain))}`}
    </td>
  );
}

/** The engine puts first the disease that matters most for the query. */
function Diseases({ diseases }: { diseases: Disease[] }): VNode | null {
  const [first] = diseases;
  if (!first) return null;
  return (
    <span title={diseases.map(({ name }) => name).join('\n')}>
      {first.name} {diseases.length > 1 && <span class="hint">+{diseases.length - 1}</span>}
    </span>
  );
}

interface Props {
  row: Row;
  scale: Scale;
  moved: boolean;
  selected: boolean;
  tabStop: boolean;
  pinned?: boolean;
  exome?: ExomeReport;
  /** A patient's genes are triaged, and others' can become known genes. */
  triaged: boolean;
  decision?: Decision;
  update: Update;
}

/** Tab skips its last buttons, because "Why this gene?" has those too. */
function Cells({ row, scale, moved, selected, tabStop, pinned, exome, triaged, decision, update }: Props): VNode {
  const { symbol } = row;

  function select({ target }: Event) {
    if (!(target as Element).closest('a, .act button')) update(set({ gene: symbol }), 'replace');
  }

  return (
    <tr data-symbol={pinned ? undefined : symbol} data-pinned={pinned ? symbol : undefined} data-decision={decision} aria-current={selected || undefined} onClick={select}>
      <td class="rank">{pinned ? <span class="badge">known</span> : count(row.rank)}</td>
      {moved && <Moved row={row} />}
      <th scope="row" class="symbol">
        <button type="button" class="link gene" tabIndex={tabStop ? 0 : -1}>
          {symbol}
        </button>
      </th>
      <td class="score">
        {pinned && !row.chanceText ? (
          <span class="hint">not ranked</span>
        ) : row.unconnected ? (
          <span class="hint">unconnected</span>
        ) : (
          <>
            <Bar share={scales[scale].share(row)} />
            {scales[scale].text(row)}
          </>
        )}
      </td>
      {exome && (
        <td class="genotype">
          <GenotypeCell genotype={row.genotype} setting={exome} />
        </td>
      )}
      <td class="diseases" data-name={row.name}>
        {row.genotype?.disease ? <MatchingDisease disease={row.genotype.disease} among={row.diseases} /> : <Diseases diseases={row.diseases} />}
      </td>
      <td class="name" title={row.name}>
        {row.name}
      </td>
      <td class="position" title={coordinates(row)}>
        {row.band || row.chromosome || '–'}
      </td>
      <td class="act">
        {triaged && <DecisionButtons gene={symbol} decision={decision} update={update} tabIndex={-1} />}
        {!pinned && !triaged && (
          <button type="button" class="close" tabIndex={-1} aria-label={`Use ${symbol} as a known gene`} title="Use as a known gene" onClick={() => update(makeSeed(symbol))}>
            +
          </button>
        )}
      </td>
    </tr>
  );
}

/** A hundred rows are drawn again only when they change, and not at each change of the analysis. */
export function GeneRow(props: Props): VNode {
  return useMemo(() => <Cells {...props} />, Object.values(props));
}
