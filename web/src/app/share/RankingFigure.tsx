import type { VNode } from 'preact';
import type { Ranking } from '../../engine/types';
import { chart } from '../figures/chart';
import { SaveFigure } from '../figures/Figure';
import { geneKeys, Mark, roleOf } from '../figures/legend';
import { count } from '../format';
import { subjectOf } from '../results/title';

const drawn = 20;

/** Saves the table's first rows as a chart of their chances, or else their scores. */
export function RankingFigure({ ranking }: { ranking: Ranking }): VNode {
  const rows = ranking.rows.slice(0, drawn);
  const byChance = ranking.scale === 'chance';
  const values = rows.map(({ chance = 0, score }) => (byChance ? 100 * chance : score));
  const draw = chart({
    x: { label: byChance ? 'Chance (%)' : `Score (${ranking.method.label})`, domain: [Math.min(0, ...values), Math.max(...values) || 1], nice: true },
    y: { label: '', domain: [rows.length - 0.2, -0.3], names: rows.map(({ rank, symbol }) => `${count(rank)}. ${symbol}`) },
    height: 66 + 19 * rows.length,
    keys: [geneKeys.known, geneKeys.novel],
    marks: (x, y) =>
      rows.map((row, index) => (
        <g key={row.symbol}>
          <path d={`M${x(0)} ${y(index)}H${x(values[index])}`} stroke={geneKeys[roleOf(row)].colour} stroke-width="2" />
          <Mark {...geneKeys[roleOf(row)]} x={x(values[index])} y={y(index)} />
        </g>
      )),
  });
  return <SaveFigure name="ranking" title={`${count(rows.length)} of ${count(ranking.ranked)} candidates: ${subjectOf(ranking)}`} draw={draw} />;
}
