import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EnrichedTerm, TermSource } from '../../engine/types';
import { formatP } from '../figures/numbers';
import { count, counted } from '../format';
import { useChoices } from '../network/useChoices';
import { GeneButton } from '../results/GeneButton';
import { useSession } from '../session';
import { set } from '../state/edits';
import { addressOf, Out } from '../ui/Out';
import { Few } from '../ui/parts';

function Details({ term: { id, genes, size, times, p, folded = [] }, source }: { term: EnrichedTerm; source: TermSource }): VNode {
  const { update } = useSession();
  const [, changeNetwork] = useChoices();
  function showInNetwork() {
    changeNetwork({ byTerm: true, terms: [id] });
    update(set({ tab: 'network' }));
  }
  return (
    <div class="evidence">
      <p class="hint">
        <Out href={addressOf(id)}>{id}</Out> has {count(size)} of the background’s {count(source.background)} genes. Yours have it {times < 10 ? times.toFixed(1) : count(times)} times as often (p = {formatP(p)}).{' '}
        <button type="button" class="link" onClick={showInNetwork}>
          Show in the network
        </button>
      </p>
      <Few items={genes} limit={40} class="row">
        {(symbol) => (
          <li key={symbol}>
            <GeneButton symbol={symbol} />
          </li>
        )}
      </Few>
      {folded.length > 0 && <h4>Related terms, with much the same genes</h4>}
      <Few items={folded} limit={5} class="items">
        {(term) => (
          <li key={term.id}>
            <Out href={addressOf(term.id)} title={term.id}>
              {term.name}
            </Out>{' '}
            <span class="hint">
              {counted(term.genes.length, 'gene')}, q = {formatP(term.q)}
            </span>
          </li>
        )}
      </Few>
    </div>
  );
}

function Term({ term, source }: { term: EnrichedTerm; source: TermSource }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <li data-term={term.id}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary class="term">
          <span>
            {term.name} {term.folded && <span class="hint">+{count(term.folded.length)} related</span>}
          </span>
          <span class="number hint">{counted(term.genes.length, 'gene')}</span>
          <span class="number">
            <span class="hint">q</span> {formatP(term.q)}
          </span>
        </summary>
        {open && <Details term={term} source={source} />}
      </details>
    </li>
  );
}

/** The enriched terms of one source, each of which opens to its genes and the terms folded under it. */
export function SourceTerms({ source, terms }: { source: TermSource; terms: EnrichedTerm[] }): VNode {
  return (
    <section data-source={source.id}>
      <h3>{source.label}</h3>
      <p class="hint">
        {source.enriched ? count(source.enriched) : 'None'} of {count(source.tested)} terms enriched, in {count(source.listed)} of your genes against {count(source.background)}. {source.release}
      </p>
      <Few items={terms} limit={6} class="paths">
        {(term) => <Term key={term.id} term={term} source={source} />}
      </Few>
    </section>
  );
}
