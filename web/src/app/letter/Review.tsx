import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Choice, Extraction, Phrase, SignStatus } from '../../engine/types';
import { download } from '../download';
import { Confirm } from './Confirm';
import { corrected, type Corrections } from './corrections';
import { MarkedText } from './MarkedText';
import { Phrases } from './Phrases';
import { statuses } from './statuses';

interface Props {
  text: string;
  extraction: Extraction;
  corrections: Corrections;
  onCorrect: (corrections: Corrections) => void;
  onEdit: () => void;
  onDone: () => void;
}

/** The signs of a letter, for the user to confirm or change. */
export function Review({ text, extraction, corrections, onCorrect, onEdit, onDone }: Props): VNode {
  const { signs, mentions, phrases } = corrected(text, extraction, corrections);
  const statusById = new Map(signs.map(({ id, status }) => [id, status]));
  const list = useRef<HTMLUListElement>(null);
  const focus = (selector: string) => list.current?.querySelector<HTMLElement>(`${selector} input:checked`)?.focus();
  const lastAccepted = useRef('');
  // An accepted suggestion's button goes, so the focus follows it into the list.
  useLayoutEffect(() => focus(lastAccepted.current ? `[data-sign="${lastAccepted.current}"]` : 'li'), [signs.length]);

  function choose(id: string, read: SignStatus, chosen: SignStatus) {
    onCorrect({ ...corrections, statuses: { ...corrections.statuses, [id]: { read, chosen } } });
  }

  function accept(phrase: Phrase, term: Choice) {
    lastAccepted.current = term.id;
    const others = corrections.accepted.filter((earlier) => earlier.term.id !== term.id);
    onCorrect({ ...corrections, accepted: [...others, { term, words: phrase.text }] });
  }

  function save() {
    const saved = { text, mentions, signs: signs.map(({ id, name, status }) => ({ id, name, status })) };
    download('phenoweave-letter.json', JSON.stringify(saved, null, 2), 'application/json');
  }

  return (
    <>
      {extraction.notes?.map((note) => (
        <p key={note} class="notice question" role="status">
          {note}
        </p>
      ))}
      <div class="review">
        <MarkedText
          text={text}
          mentions={mentions}
          statusOf={({ id, status }) => (corrections.statuses[id] && statusById.get(id)) ?? status}
          onPick={(id) => focus(`[data-sign="${id}"]`)}
        />
        <div>
          <ul ref={list} class="signs" aria-label="Signs found">
            {signs.map(({ id, name, read, status }) => (
              <li key={id} data-sign={id} data-status={status}>
                <span title={id}>{name}</span>
                <span class="statuses" role="radiogroup" aria-label={name}>
                  {(Object.keys(statuses) as SignStatus[]).map((choice) => (
                    <label key={choice} data-status={choice}>
                      <input
                        type="radio"
                        name={id}
                        value={choice}
                        checked={choice === status}
                        onChange={() => choose(id, read, choice)}
                      />
                      {statuses[choice].label}
                    </label>
                  ))}
                </span>
              </li>
            ))}
            {signs.length === 0 && <li class="empty">No sign was found.</li>}
          </ul>
          <Phrases phrases={phrases} onAccept={accept} />
        </div>
      </div>
      <Confirm signs={signs} onEdit={onEdit} onSave={save} onDone={onDone} />
    </>
  );
}
