import type { VNode } from 'preact';
import type { Shortlist as List, TriagedGene } from '../../engine/types';
import { count } from '../format';
import { GeneButton } from '../results/GeneButton';
import { useSession } from '../session';
import { Awaited } from '../ui/Awaited';
import { DecisionButtons } from './DecisionButtons';
import { useShortlist, VariantsTriage } from './GeneTriage';
import { Handover } from './Handover';
import { MarkFields, useMark } from './MarkFields';

function GeneCard({ gene, list }: { gene: TriagedGene; list: List }): VNode {
  const { update } = useSession();
  const { row, disease, signs = [], isUnrelated, decision } = gene;
  const mark = useMark({ gene: row.symbol });
  const standing = [row.rank ? `rank ${count(row.rank)}` : 'not ranked', row.chanceText && `chance ${row.chanceText}`, row.genotype?.label];
  return (
    <li class="card stack tight" data-gene={row.symbol} data-decision={decision}>
      <div class="spread">
        <h3>
          <GeneButton symbol={row.symbol} /> <span class="hint">{standing.filter(Boolean).join(' · ')}</span>
        </h3>
        <DecisionButtons gene={row.symbol} decision={mark.decision} update={update} />
      </div>
      <p>
        {disease?.name ?? 'No established disease'} {signs.length > 0 && <span class="hint">matches {signs.map(({ label }) => label).join('; ')}</span>}
      </p>
      {isUnrelated && decision === 'shortlisted' && (
        <p class="notice question">Its disease does not fit the signs. Since it is shortlisted, it goes into what you pass on.</p>
      )}
      <MarkFields gene={row.symbol} name={row.symbol} />
      {(decision !== 'dismissed' || gene.variants.some(({ mark: own }) => own.decision)) && <VariantsTriage gene={gene} setting={list} />}
    </li>
  );
}

/** The genes that the user has marked, and the ways to pass them on. */
export function Shortlist(): VNode {
  const answer = useShortlist();
  return (
    <div id="shortlist" class="stack">
      <Handover />
      <Awaited answer={answer} label="Assessing the shortlist">
        {(list) => (
          <ul class="stack triaged-genes">
            {list.genes.map((gene) => (
              <GeneCard key={gene.row.symbol} gene={gene} list={list} />
            ))}
            {!list.genes.length && <li class="empty">Nothing is marked yet. Under Genes, press ☆ or S to shortlist a gene, and ⊘ or D to dismiss it.</li>}
          </ul>
        )}
      </Awaited>
    </div>
  );
}
