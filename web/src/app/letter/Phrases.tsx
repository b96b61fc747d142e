import type { VNode } from 'preact';
import type { Choice, Phrase } from '../../engine/types';

interface Props {
  phrases: Phrase[];
  onAccept: (phrase: Phrase, term: Choice) => void;
}

/** The words that named no sign, each with the terms that one click accepts. */
export function Phrases({ phrases, onAccept }: Props): VNode | null {
  if (!phrases.length) return null;
  return (
    <section id="phrases" aria-labelledby="phrases-title">
      <h3 id="phrases-title">
        Perhaps missed <span class="hint">not used unless you choose one</span>
      </h3>
      <ul>
        {phrases.map((phrase) => (
          <li key={phrase.start}>
            <q>{phrase.text}</q>
            {phrase.terms.map((term) => (
              <button key={term.id} type="button" title={term.id} onClick={() => onAccept(phrase, term)}>
                + {term.label}
              </button>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
