import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

export function CopyBox({ id, label, text, rows = 3 }: { id: string; label: string; text: string; rows?: number }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState({ text: '', message: '' });
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: 'Copied.' });
    } catch {
      box.current?.focus();
      box.current?.select();
      setOutcome({ text, message: 'Selected: press Ctrl+C or ⌘C to copy.' });
    }
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea ref={box} id={id} readOnly rows={rows} value={text} />
      <div class="row">
        <button type="button" aria-label={`Copy ${label.toLowerCase()}`} onClick={() => void copy()}>
          Copy
        </button>
        <span role="status" class="hint">
          {outcome.text === text && outcome.message}
        </span>
      </div>
    </div>
  );
}
