import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Info, Ranking, Row } from '../../engine/types';
import { chart } from '../figures/chart';
import { Figure, halo } from '../figures/Figure';
import { placeLabels } from '../figures/labels';
import { geneKeys, Mark, roleOf } from '../figures/legend';
import { count, scoreText } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { useSession } from '../session';
import { set } from '../state/edits';
import { Awaited } from '../ui/Awaited';
import { titleOf } from './title';

const mostGenes = 2500;
const labelled = 10;

const megabases = ({ start, end }: Row) => (start + end) / 2e6;

function Plot({ info, ranking, rows, chromosome }: { info: Info; ranking: Ranking; rows: Row[]; chromosome: string }): VNode {
  const { analysis, update } = useSession();
  const seeds = ranking.seeds.filter((seed) => seed.candidate && !seed.off && seed.chromosome === chromosome);
  const genes = [...seeds, ...rows];
  const places = genes.map(megabases);
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const margin = (last - first) * 0.04 || 0.1;
  const span: [number, number] = [Math.max(0, first - margin), last + margin];
  const scores = rows.map(({ score }) => score);
  const [lowest, highest] = [Math.min(...scores.filter((score) => score > 0)), Math.max(...scores)];
  const log = highest / lowest > 30 && scores.every((score) => score >= 0);
  // Known genes have no rank, and sit in a lane of their own above the scores.
  const headroom = seeds.length ? 2 : 1;
  const floor = log ? Math.max(lowest, highest / 1e4) / 1.3 : Math.min(0, ...scores);
  const ceiling = log ? highest * (highest / floor) ** (0.08 * headroom) : highest * (1 + 0.1 * headroom) || 1;

  const draw = chart({
    x: { label: `Chromosome ${chromosome} (Mb, ${info.assembly})`, domain: span },
    y: { label: log ? 'Score (log scale)' : 'Score', domain: [floor, ceiling], log },
    height: 215,
    keys: [...(seeds.length ? [geneKeys.seed] : []), geneKeys.known, geneKeys.novel],
    marks: (x, y) => {
      const heightOf = (gene: Row) => y(gene.rank ? Math.max(gene.score, floor) : ceiling);
      const selected = genes.filter(({ symbol }) => symbol === analysis.gene);
      const named = [...new Set([...seeds, ...rows.slice(0, labelled), ...selected])].map((gene) => ({ text: gene.symbol, x: x(megabases(gene)), y: heightOf(gene) }));
      return (
        <>
          {genes.toReversed().map((gene) => (
            <g key={gene.symbol} class="point" opacity={gene.rank > rows[0].rank + labelled ? 0.6 : 1} onClick={() => update(set({ gene: gene.symbol }), 'replace')}>
              <title>{gene.rank ? `${gene.symbol}: rank ${count(gene.rank)}, score ${scoreText(gene.score)}` : `${gene.symbol}: known gene`}</title>
              <Mark {...geneKeys[roleOf(gene)]} x={x(megabases(gene))} y={heightOf(gene)} size={gene.rank > rows[0].rank + labelled ? 2.8 : 4.2} />
            </g>
          ))}
          {selected.map((gene) => (
            <circle key="ring" cx={x(megabases(gene))} cy={heightOf(gene)} r="7" fill="none" stroke="currentColor" stroke-width="1.5" />
          ))}
          {placeLabels(named, [x(span[0]) - 8, x(span[1]) + 16]).map((label) => (
            <text key={`label ${label.text}`} {...halo} x={label.x} y={label.y + 4} text-anchor="middle" font-size="11" font-weight="600" fill="currentColor">
              {label.text}
            </text>
          ))}
        </>
      );
    },
  });
  return <Figure name="region" title={`Scores along chromosome ${chromosome}`} subject={titleOf(ranking)} draw={draw} />;
}

/** Score against position, for one chromosome of the query's regions at a time. */
export function RegionPlot({ info, ranking }: { info: Info; ranking: Ranking }): VNode {
  const { query, view } = useSession().analysis;
  const answer = useAnswer('rank', { query, view: { known: view.known, limit: mostGenes } });
  const [chosen, setChosen] = useState('');
  return (
    <Awaited answer={answer} label="Plotting the region">
      {({ rows, matching }) => {
        const chromosomes = [...new Set(rows.map((row) => row.chromosome).filter(Boolean))];
        const chromosome = chromosomes.includes(chosen) ? chosen : chromosomes[0];
        return (
          chromosome && (
            <>
              {chromosomes.length > 1 && (
                <label class="row">
                  Chromosome
                  <select value={chromosome} onChange={(event) => setChosen(event.currentTarget.value)}>
                    {chromosomes.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true })).map((name) => (
                      <option key={name}>{name}</option>
                    ))}
                  </select>
                </label>
              )}
              <Plot info={info} ranking={ranking} rows={rows.filter((row) => row.chromosome === chromosome)} chromosome={chromosome} />
              {matching > rows.length && <p class="hint">Only the best {count(rows.length)} candidates are drawn.</p>}
            </>
          )
        );
      }}
    </Awaited>
  );
}
