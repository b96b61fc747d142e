import type { VNode } from 'preact';
import type { Shortlist, TriagedGene, TriagedVariant } from '../../engine/types';
import { useAnswer, type Answer } from '../hooks/useAnswer';
import { useSession } from '../session';
import { VariantFacts } from '../variants/VariantFacts';
import { Criteria } from './Criteria';
import { DecisionButtons } from './DecisionButtons';
import { MarkFields, useMark } from './MarkFields';
import { marksOf } from './marks';

/** Typing a note asks nothing anew, since the request has no text of the marks. */
export function useShortlist(gene?: string): Answer<Shortlist> {
  const { analysis } = useSession();
  const marks = marksOf(analysis).map((mark) => ({ ...mark, reason: undefined, note: undefined }));
  return useAnswer('shortlist', { case: { query: analysis.query, marks }, gene });
}

interface VariantProps {
  gene: string;
  triaged: TriagedVariant;
  /** With this, the variant's facts are shown too. */
  setting?: Shortlist;
}

function VariantTriage({ gene, triaged: { variant, removed, acmg }, setting }: VariantProps): VNode {
  const { update } = useSession();
  const subject = { gene, variant: variant.key };
  const mark = useMark(subject);
  const name = variant.words?.name ?? variant.key ?? '';
  return (
    <li class="variant-triage" data-variant={variant.key}>
      <div class="spread">
        {setting && variant.words ? (
          <ul class="variant-list">
            <VariantFacts variant={variant} setting={setting} />
          </ul>
        ) : (
          <b>{name}</b>
        )}
        <DecisionButtons {...subject} name={name} decision={mark.decision} update={update} />
      </div>
      {removed && <p class="hint">{removed}</p>}
      {(mark.decision ?? mark.reason ?? mark.note) && <MarkFields {...subject} name={name} />}
      {acmg.summary && <Criteria {...subject} acmg={acmg} />}
    </li>
  );
}

export function VariantsTriage({ gene, setting }: { gene: TriagedGene; setting?: Shortlist }): VNode {
  return (
    <ul class="variants-triage">
      {gene.variants.map((triaged) => (
        <VariantTriage key={triaged.variant.key} gene={gene.row.symbol} triaged={triaged} setting={setting} />
      ))}
    </ul>
  );
}

/** For "Why this gene?": the user's decision on a gene, and on each of its variants. */
export function GeneTriage({ symbol }: { symbol: string }): VNode {
  const { update } = useSession();
  const mark = useMark({ gene: symbol });
  const { result, busy } = useShortlist(symbol);
  return (
    <section id="triage" class="stack tight" aria-label={`Your decision on ${symbol}`} aria-busy={busy}>
      <DecisionButtons gene={symbol} decision={mark.decision} worded update={update} />
      {(mark.decision ?? mark.reason ?? mark.note) && <MarkFields gene={symbol} name={symbol} />}
      {result?.genes[0] && <VariantsTriage gene={result.genes[0]} />}
    </section>
  );
}
