import type { VNode } from 'preact';
import type { Trust as Result } from '../../engine/types';
import { formatP } from '../figures/numbers';
import { count, counted, sentence } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { GeneButton } from '../results/GeneButton';
import { subjectOf } from '../results/title';
import { useSession } from '../session';
import { add } from '../state/edits';
import { Awaited } from '../ui/Awaited';
import { Few, Notes, Stats } from '../ui/parts';
import type { AnswerProps } from '../views';
import { Comparison } from './Comparison';
import { HeldOutPlot } from './HeldOutPlot';

function Genes({ symbols }: { symbols: string[] }): VNode {
  return (
    <Few items={symbols} limit={20} class="row">
      {(symbol) => (
        <li key={symbol}>
          <GeneButton symbol={symbol} />
        </li>
      )}
    </Few>
  );
}

function Groups({ groups, grouping, seeds }: Result): VNode {
  const { update } = useSession();
  const outside = (number: number) => seeds.filter(({ group }) => group !== number).map(({ symbol }) => symbol);
  return (
    <div id="groups" class="notice prose">
      <p>
        <b>{grouping}</b>
      </p>
      <Few items={[...groups.entries()]} limit={5} class="stack">
        {([index, symbols]) => (
          <li key={index} data-group={index + 1} class="stack tight">
            <div class="spread">
              <span>{`Group ${index + 1}: ${counted(symbols.length, 'gene')}`}</span>
              <button type="button" class="link" onClick={() => update(add('without', outside(index + 1)))}>
                Rank from this group
              </button>
            </div>
            <Genes symbols={symbols} />
          </li>
        )}
      </Few>
    </div>
  );
}

function Outliers({ outliers }: Result): VNode {
  const { update } = useSession();
  const one = outliers.length === 1;
  return (
    <div id="outliers" class="notice question prose">
      <p>
        <b>{one ? 'One gene does' : `${count(outliers.length)} genes do`} not fit the rest.</b> {one ? 'Its' : 'Their'} ties to the
        others are far weaker than usual in this set. That may mean a slip in the list, another mechanism, or too little research.
      </p>
      <Genes symbols={outliers} />
      <div class="row">
        <button type="button" onClick={() => update(add('without', outliers))}>
          Rank without {one ? 'it' : 'them'}
        </button>
      </div>
    </div>
  );
}

function basis({ cohesion, phenotypeP }: Result): string {
  return [
    cohesion && `${cohesion.asClose ? count(cohesion.asClose) : 'None'} of ${counted(cohesion.draws, 'random set')} of matched genes lay as close together in the network as yours.`,
    phenotypeP !== undefined && `With every known gene hidden, the phenotypes alone find them with p = ${formatP(phenotypeP)}.`,
    cohesion && phenotypeP !== undefined && 'The overall p allows for the two tests.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Tests the ranking on the user's own known genes, and against other methods. */
export function Trust({ info, ranking }: AnswerProps): VNode {
  const { query } = useSession().analysis;
  const seeded = ranking.seeds.some(({ off }) => !off);
  const answer = useAnswer('trust', seeded ? query : null);
  return (
    <div class="stack loose">
      <section id="trust" class="stack">
        <div class="prose">
          <h3>Do your known genes belong together?</h3>
          <p class="hint">Famous genes rank high for any query, so yours are set against matched genes: random ones with as many papers and edges, and with a disease if yours has one.</p>
        </div>
        {!seeded && <p class="notice">This test needs known genes, and the query has none. “How good is it?” shows how such queries fare in general.</p>}
        <Awaited answer={answer} label="Hiding each known gene">
          {(trust) => (
            <>
              <div class="prose">
                <p class="lead" id="verdict">
                  {sentence(trust.verdict)}
                </p>
                <p class="hint">{basis(trust)}</p>
              </div>
              <Stats
                values={{
                  'Median rank when hidden': count(trust.medianRank),
                  'Of matched genes': count(trust.matchedRank),
                  'In the best 1%': `${count(trust.topPercent)} of ${count(trust.seeds.length)}`,
                  p: formatP(trust.p),
                }}
              />
              {trust.outliers.length > 0 && <Outliers {...trust} />}
              {trust.grouping && <Groups {...trust} />}
              <HeldOutPlot trust={trust} subject={subjectOf(ranking)} />
              <Notes notes={trust.notes} />
            </>
          )}
        </Awaited>
      </section>
      <Comparison info={info} />
    </div>
  );
}
