import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { useSession } from '../session';
import { optionsOf, searchRequest, type Option } from './suggestions';
import type { Intake } from './useIntake';

/** The one box that takes diseases, phenotypes and known genes, by name or as a pasted list. */
export function Search({ intake, sitting }: { intake: Intake; sitting: number }): VNode {
  const { analysis } = useSession();
  const [typed, setTyped] = useState('');
  const [open, setOpen] = useState(false);
  const [isAsked, setAsked] = useState(false);
  const [pointed, setPointed] = useState<number>();
  const [unfolded, setUnfolded] = useState<string>();

  const text = typed.trim();
  const hits = useAnswer('search', text ? searchRequest(text, analysis) : null);
  const options = optionsOf(hits.result ?? [], unfolded);
  const isSure = hits.result?.[0]?.sure === true;
  const active = pointed ?? (isSure ? 0 : -1);
  const showing = open && text !== '';

  function type(value: string) {
    setTyped(value);
    setOpen(true);
    setAsked(false);
    setPointed(undefined);
    setUnfolded(undefined);
  }

  function choose({ action }: Option) {
    if (action === 'read') intake.read(text, 'start');
    else if ('ids' in action) intake.choose(action);
    else return setUnfolded(action.unfold);
    type('');
  }

  // Enter may come before the suggestions do. The text then waits its turn, and the box is free for the next.
  function enter(box: HTMLInputElement) {
    const entered = box.value.trim();
    if (!entered) return;
    if (entered !== text || hits.busy || hits.error) {
      intake.enter(entered);
      type('');
    } else if (options[active]) {
      choose(options[active]);
    } else {
      setOpen(true);
      setAsked(true);
    }
  }

  useLayoutEffect(() => type(''), [sitting]);
  // The empty page is ready for typing, except where that would scroll a wiki or raise a phone's keyboard.
  useLayoutEffect(() => {
    if (!location.hash && window === parent && matchMedia('(pointer: fine)').matches) document.getElementById('search')?.focus();
  }, []);
  useLayoutEffect(() => document.getElementById(`option-${active}`)?.scrollIntoView({ block: 'nearest' }), [active]);

  function press(event: KeyboardEvent) {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && options.length) {
      event.preventDefault();
      if (open) setPointed(active < 0 ? 0 : (active + step + options.length) % options.length);
      setOpen(true);
    } else if (event.key === 'Enter') {
      enter(event.currentTarget as HTMLInputElement);
    } else if (event.key === 'Escape') {
      if (showing) setOpen(false);
      else type('');
    }
  }

  // A one-line box would run a pasted column together.
  function paste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (!pasted.trim().includes('\n')) return;
    event.preventDefault();
    intake.read(pasted, 'start');
  }

  return (
    <div class="search" role="search">
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="8.5" cy="8.5" r="5.5" />
        <path d="m13 13 4.5 4.5" />
      </svg>
      <input
        id="search"
        type="text"
        role="combobox"
        aria-label="Search for a disease, phenotype or known gene"
        aria-autocomplete="list"
        aria-expanded={showing}
        aria-controls="suggestions"
        aria-activedescendant={showing && options[active] ? `option-${active}` : undefined}
        placeholder="Add a disease, phenotypes or known genes"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={press}
        onPaste={paste}
        onFocus={() => setOpen(true)}
        onBlur={() => setOpen(false)}
      />
      <div class="suggestions" hidden={!showing} onMouseDown={(event) => event.preventDefault()}>
        {!options.length && (
          <p class="hint">{hits.error ? `${messageOf(hits.error)} Press Enter to try again.` : 'Searching…'}</p>
        )}
        <p class="hint" role="status" hidden={!isAsked}>
          {isAsked && `“${text}” is no sure match for one name. Choose from the list.`}
        </p>
        <ul id="suggestions" role="listbox" aria-label="Suggestions" aria-busy={hits.busy} tabIndex={-1}>
          {options.map((option, index) => (
            <li
              key={index}
              id={`option-${index}`}
              role="option"
              aria-selected={index === active}
              class={option.member ? 'member' : undefined}
              onClick={() => choose(option)}
              onMouseMove={() => setPointed(index)}
            >
              <span class="kind" data-kind={option.kind}>
                {option.kind}
              </span>
              <span>
                {option.label && <span class="label">{option.label}</span>} <span class="hint">{option.detail}</span>
              </span>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
