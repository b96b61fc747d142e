import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useAnswer } from '../hooks/useAnswer';
import { Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Problem';
import { Working } from '../ui/Working';
import { noCorrections } from './corrections';
import { exampleLetter } from './example';
import { Review } from './Review';

/** Takes the user to the answer. On a phone it is under the signs, whose list grows as they arrive, so the page follows it. */
function goToAnswer() {
  const main = document.getElementById('main');
  if (!main) return;
  main.focus({ preventScroll: true });
  const following = new ResizeObserver(() => main.offsetTop > innerHeight / 4 && main.scrollIntoView());
  following.observe(main.parentElement!);
  for (const input of ['keydown', 'pointerdown', 'wheel']) addEventListener(input, () => following.disconnect(), { once: true });
}

/** From a letter to confirmed signs. The text lives only here, and goes when the dialog closes. */
export function Letter({ text: pasted, onClose }: { text: string; onClose: () => void }): VNode {
  const [text, setText] = useState(pasted);
  const [editing, setEditing] = useState(!pasted.trim());
  const [corrections, setCorrections] = useState(noCorrections);
  const [isLeaving, setLeaving] = useState(false);
  const { result, error, busy } = useAnswer('extract', editing ? null : { text, suggest: true });
  const box = useRef<HTMLTextAreaElement>(null);
  const keep = useRef<HTMLButtonElement>(null);
  const isUsed = useRef(false);
  useLayoutEffect(() => box.current?.focus(), [editing, error]);
  useLayoutEffect(() => keep.current?.focus(), [isLeaving]);
  // Nothing behind the dialog can take the focus until it has gone.
  useLayoutEffect(() => () => void (isUsed.current && setTimeout(goToAnswer)), []);

  function edit(value: string) {
    setText(value);
    setEditing(true);
  }

  function finish() {
    isUsed.current = true;
    onClose();
  }

  function stay() {
    setLeaving(false);
    keep.current?.closest('dialog')?.querySelector<HTMLElement>('textarea, .marked')?.focus();
  }

  const isReady = editing && text.trim() !== '';
  const hasWork = corrections !== noCorrections || (text.trim() !== '' && text !== exampleLetter);
  return (
    <Dialog title="Signs from a letter" onClose={onClose} onLeave={hasWork ? () => setLeaving(true) : undefined}>
      <div class="letter stack">
        {isLeaving && (
          <div class="notice question row" role="alert">
            <span>Close without using the signs? The letter and your changes are not kept.</span>
            <button ref={keep} type="button" class="primary" onClick={stay}>
              Keep working
            </button>
            <button id="discard-letter" type="button" onClick={onClose}>
              Discard the letter
            </button>
          </div>
        )}
        {busy && <Working label="Reading the letter" />}
        {error && <Problem error={error} />}
        {result && !busy && (
          <Review
            text={text}
            extraction={result}
            corrections={corrections}
            onCorrect={setCorrections}
            onEdit={() => setEditing(true)}
            onDone={finish}
          />
        )}
        {(editing || error) && (
          <>
            {/* Some browsers send what they spell-check to a server, and keep what they may complete. */}
            <textarea
              ref={box}
              id="letter"
              rows={12}
              aria-label="The letter"
              placeholder="Paste a clinic letter or notes, in English"
              spellcheck={false}
              autocomplete="off"
              value={text}
              onInput={(event) => edit(event.currentTarget.value)}
            />
            <div class="row">
              <button id="find-signs" type="button" class="primary" disabled={!isReady} onClick={() => setEditing(false)}>
                Find the signs
              </button>
              <span class="hint">The text is read on this device, and is neither stored nor put in a link.</span>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
