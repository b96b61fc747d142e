import type { VNode } from 'preact';
import type { Ranking, Trust as Result } from '../../engine/types';
import { chart, Line } from '../figures/chart';
import { Figure, halo } from '../figures/Figure';
import { geneKeys, Mark, type Key } from '../figures/legend';
import { count, sentence } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { neutral, palette } from '../layers';
import { titleOf } from '../results/title';
import { useSession } from '../session';
import { Awaited } from '../ui/Awaited';
import { Notes, Stats } from '../ui/parts';
import { Comparison } from './Comparison';

const chance: Key = { label: 'Expected by chance', colour: neutral, shape: 'dashed' };
const bestPercent: Key = { label: 'Best 1%', colour: palette[0], shape: 'dashed' };
const heldOut: Key = { ...geneKeys.seed, label: 'Rank when left out' };

function HeldOutPlot({ trust: { seeds, among }, subject }: { trust: Result; subject: string }): VNode {
  const ordered = seeds.toSorted((a, b) => a.rank - b.rank);
  const [top, bottom] = [-0.3, ordered.length - 0.2];
  const draw = chart({
    x: { label: `Rank among ${count(among)} genes (log scale)`, domain: [1, among], log: true },
    y: { label: '', domain: [bottom, top], names: ordered.map(({ symbol }) => symbol) },
    height: 66 + 17 * ordered.length,
    keys: [heldOut, bestPercent, chance],
    marks: (x, y) => (
      <>
        <Line {...bestPercent} points={[top, bottom].map((end) => [x(among / 100), y(end)])} />
        <Line {...chance} points={[top, bottom].map((end) => [x(among / 2), y(end)])} />
        {ordered.map(({ symbol, rank }, index) => (
          <g key={symbol}>
            <Mark {...heldOut} x={x(rank)} y={y(index)} />
            <text {...halo} x={x(rank) + (rank > among / 5 ? -10 : 10)} y={y(index) + 4} text-anchor={rank > among / 5 ? 'end' : 'start'} font-size="11" fill="currentColor">
              {count(rank)}
            </text>
          </g>
        ))}
      </>
    ),
  });
  return <Figure name="leave-one-out" title="Leave-one-out" subject={subject} draw={draw} />;
}

/** Tests the ranking on the user's own known genes, and against other methods. */
export function Trust({ ranking }: { ranking: Ranking }): VNode {
  const { query } = useSession().analysis;
  const seeded = ranking.seeds.some(({ off }) => !off);
  const answer = useAnswer('trust', seeded ? query : null);
  return (
    <div class="stack loose">
      <section id="trust" class="stack">
        <div>
          <h3>Does it find your known genes again?</h3>
          <p class="hint">Each known gene is left out in turn, and the rest of the query looks for it in the whole genome.</p>
        </div>
        {!seeded && <p class="notice">This test needs known genes, and the query has none. “How good is it?” shows how such queries fare in general.</p>}
        <Awaited answer={answer} label="Leaving each gene out">
          {(trust) => (
            <>
              <p class="prose" id="verdict">
                {sentence(trust.verdict)}
              </p>
              <Stats
                values={{
                  'Median rank': count(trust.medianRank),
                  'By chance': count(trust.among / 2),
                  'In the best 1%': `${count(trust.topPercent)} of ${count(trust.seeds.length)}`,
                  'AUC (chance 0.5)': trust.auc.toFixed(3),
                }}
              />
              {trust.seeds.length > 0 && <HeldOutPlot trust={trust} subject={titleOf(ranking)} />}
              <Notes notes={trust.notes} />
            </>
          )}
        </Awaited>
      </section>
      <Comparison />
    </div>
  );
}
