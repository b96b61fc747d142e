// "Where is my gene?", and a gene's variants in its explanation.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Genotype, Trace, Variant } from '../../engine/types';
import { useAnswer, type Answer } from '../hooks/useAnswer';
import { useSession } from '../session';
import { Awaited } from '../ui/Awaited';
import { Few } from '../ui/parts';
import { VariantFacts } from './VariantFacts';

/** With the whole query, a trace also says why a gene whose variants passed is not ranked. */
function useTrace(gene: string, { isSearch = false, isWhole = false } = {}): Answer<Trace> {
  const { query } = useSession().analysis;
  const { exome } = query;
  return useAnswer('trace', exome && gene.trim() ? { query: isWhole ? query : { exome }, gene, isSearch } : null);
}

function Variants({ variants, trace, limit }: { variants: Variant[]; trace: Trace; limit: number }): VNode | null {
  if (!variants.length) return null;
  return (
    <Few items={variants} limit={limit} class="variant-list">
      {(variant) => <VariantFacts variant={variant} setting={trace} />}
    </Few>
  );
}

function Fate({ trace, withKept }: { trace: Trace; withKept: boolean }): VNode {
  const removed = trace.removed.map((variant) => ({ ...variant, gene: undefined }));
  return (
    <div class="stack tight fate">
      <p role="status">{trace.summary}</p>
      <Variants key={trace.gene} variants={withKept ? [...trace.kept, ...removed] : removed} trace={trace} limit={3} />
    </div>
  );
}

/** For the table's search: says nothing unless the text names a gene that lost a variant, or has none. */
export function SoughtGene({ text }: { text: string }): VNode | null {
  const { result, busy } = useTrace(text, { isSearch: true });
  if (!result?.gene || busy || (result.kept.length > 0 && !result.removed.length && !result.isUnknown)) return null;
  return (
    <div id="sought-gene" class="notice">
      <Fate trace={result} withKept={!!result.isUnknown} />
    </div>
  );
}

export function WhereIsMyGene(): VNode {
  const [typed, setTyped] = useState('');
  const [asked, setAsked] = useState('');
  const answer = useTrace(asked, { isWhole: true });

  function ask(event: Event) {
    event.preventDefault();
    setAsked(typed);
  }

  return (
    <form id="where-is-my-gene" class="field" onSubmit={ask}>
      <label for="traced-gene">Where is my gene?</label>
      <div class="joined">
        <input id="traced-gene" placeholder="A gene’s symbol" spellcheck={false} autocomplete="off" value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        <button>Find</button>
      </div>
      <Awaited answer={answer} label="Looking">
        {(trace) => <Fate trace={trace} withKept />}
      </Awaited>
    </form>
  );
}

function ratioText(ratio: number): string {
  const times = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 2 });
  return ratio >= 1 ? `${times(ratio)} times likelier` : `${times(1 / ratio)} times less likely`;
}

/** For "Why this gene?". A gene that is not ranked has no genotype, but may have lost variants. */
export function GeneVariants({ symbol, genotype }: { symbol: string; genotype?: Genotype }): VNode | null {
  const { result: trace } = useTrace(symbol);
  if (!trace) return null;
  return (
    <section id="variants" class="stack tight">
      <h3>{genotype?.label ?? 'Variants'}</h3>
      {genotype && (
        <>
          <Variants variants={genotype.variants} trace={trace} limit={2} />
          <p>These genotypes are {ratioText(genotype.ratio)} if {symbol} is the cause.</p>
          <ul class="notes">{genotype.reasons?.map((reason) => <li key={reason}>{reason}</li>)}</ul>
          {genotype.others && (
            <>
              <h4>Other variants that passed</h4>
              <Variants variants={genotype.others} trace={trace} limit={2} />
            </>
          )}
        </>
      )}
      {(!genotype || trace.removed.length > 0) && <Fate trace={trace} withKept={!genotype} />}
    </section>
  );
}
