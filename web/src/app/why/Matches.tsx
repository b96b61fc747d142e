import type { VNode } from 'preact';
import type { DiseaseMatch, TermMatch } from '../../engine/types';
import { Few } from '../ui/parts';

const marks: Record<string, string> = { exact: '●', related: '◐', none: '○', conflict: '✕' };

function verdict({ kind, via }: TermMatch): string {
  if (kind === 'related') return via ? `related, through ${via.label}` : 'related';
  return { exact: 'matches', conflict: 'absent in the patient, but a feature of the disease' }[kind] ?? 'no match';
}

function tally(terms: TermMatch[]): string {
  const number = (wanted: string) => terms.filter(({ kind }) => kind === wanted).length;
  const [related, against] = [number('related'), number('conflict')];
  return [`${number('exact')} of ${terms.length - against} match`, related && `${related} related`, against && `${against} against`].filter(Boolean).join(', ');
}

/** The patient's terms, set against the diseases that gave the gene the most. */
export function Matches({ matches }: { matches: DiseaseMatch[] }): VNode | null {
  if (!matches.length) return null;
  return (
    <section id="matches">
      <h3>How the phenotypes match</h3>
      {matches.map(({ disease, terms }, index) => (
        <details key={disease.id} open={index === 0}>
          <summary title={disease.id}>
            {disease.name} <span class="hint tally">{tally(terms)}</span>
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
