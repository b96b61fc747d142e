import type { VNode } from 'preact';
import type { InputReport } from '../../engine/types';
import { count } from '../format';
import { useSession } from '../session';
import type { Secret } from '../state/privacy';
import { Check } from '../ui/parts';

const names: Record<Secret['kind'], string> = {
  diseases: 'Diseases',
  terms: 'The patient’s phenotypes',
  excluded: 'Absent phenotypes',
  candidates: 'Candidate genes',
  genes: 'Your known genes',
  without: 'Genes switched off',
  regions: 'Your regions',
  regionGenes: 'The genes in your regions',
  unread: 'Text that was not understood',
  unchecked: 'Names that are yet to be looked up',
  sex: 'The patient’s sex',
  search: 'Your search of the table',
};

const entriesShown = 12;

interface Props {
  what: 'link' | 'snippet';
  secrets: Secret[];
  /** They have the names of the ids. */
  inputs: InputReport[];
  /** Whether the ranking differs without them. */
  partial: boolean;
  consent: boolean;
  onConsent: (consent: boolean) => void;
}

/** Shows what a link leaves out, and asks whether to put it in. */
export function Secrets({ what, secrets, inputs, partial, consent, onConsent }: Props): VNode | null {
  const { query } = useSession().analysis;
  if (!secrets.length) return null;
  const described = inputs.filter(({ field }) => ['diseases', 'terms', 'excluded'].includes(field));
  const labels = new Map(described.flatMap(({ items }) => items.map(({ input, label }) => [input, label])));
  const listed = (entries: string[]) => entries.slice(0, entriesShown).map((entry) => labels.get(entry) ?? entry).join('; ');
  const without = `The ${what} leaves these out${partial ? ', so it gives another ranking than yours' : ''}:`;
  return (
    <div class="notice question stack tight">
      <p>{consent ? `Anyone who sees the ${what} can read these:` : without}</p>
      <ul class="facts" id="private-lists">
        {secrets.map(({ kind, entries }) => (
          <li key={kind}>
            <b>
              {names[kind]} {entries.length > 1 && `(${count(entries.length)})`}
            </b>
            <span class="hint">{listed(entries) + (entries.length > entriesShown ? '; …' : '')}</span>
          </li>
        ))}
      </ul>
      <Check name="include-private" checked={consent} onChange={onConsent}>
        Put them in the {what}
      </Check>
      {query.exome && <p class="hint">Variants and the family never go in, so genotypes will not count in its ranking. A saved analysis, under Export, keeps them.</p>}
    </div>
  );
}
