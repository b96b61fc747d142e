import type { VNode } from 'preact';
import type { DiseaseMatch, TermMatch } from '../../engine/types';
import { Few } from '../ui/parts';

const marks: Record<string, string> = { exact: '●', related: '◐', none: '○', conflict: '✕' };

function verdict({ kind, via }: TermMatch): string {
  if (kind === 'related') return via ? `related, through ${via.label}` : 'related';
  return { exact: 'matches', conflict: 'absent in the patient, but a feature of the disease' }[kind] ?? 'no match';
}

/** The patient's terms, set against the diseases that gave the gene the most. */
export function Matches({ matches }: { matches: DiseaseMatch[] }): VNode | null {
  if (!matches.length) return null;
  return (
    <section id="matches">
      <h3>The patient’s phenotypes in those diseases</h3>
      {matches.map(({ disease, terms }, index) => (
        <details key={disease.id} open={index === 0}>
          <summary>
            {disease.name}{' '}
            <span class="hint">
              {disease.id} · {terms.filter(({ kind }) => kind === 'exact').length} of {terms.length} match
            </span>
          </summary>
          <Few items={terms} limit={12} class="matches">
            {(match) => (
              <li key={match.term.id} data-kind={match.kind}>
                <span aria-hidden="true">{marks[match.kind]}</span>
                <span>
                  {match.term.label} <span class={match.kind === 'exact' ? 'unseen' : 'hint'}>{verdict(match)}</span>
                </span>
              </li>
            )}
          </Few>
        </details>
      ))}
    </section>
  );
}
