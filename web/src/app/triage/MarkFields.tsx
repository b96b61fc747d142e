import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { MaxNote, type Mark } from '../../engine/types';
import { useSession } from '../session';
import { editMark, markOf, type Subject } from './marks';

const reasons = {
  shortlisted: ['Fits the signs and the inheritance', 'Known pathogenic', 'Candidate for a new disease', 'Needs confirming'],
  dismissed: ['Does not fit the signs', 'Does not fit the inheritance', 'Too common', 'Likely artefact', 'Likely benign'],
};

export function useMark(subject: Subject): Mark {
  return markOf(useSession().analysis, subject);
}

/** Each keystroke is kept. The case comes back a moment later, so it is shown only in a box that is not being typed in. */
function useTyped<Box extends HTMLInputElement | HTMLTextAreaElement>(subject: Subject, field: 'reason' | 'note') {
  const { update } = useSession();
  const value = useMark(subject)[field] ?? '';
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    if (ref.current && ref.current !== document.activeElement) ref.current.value = value;
  }, [value]);
  function onInput() {
    const text = ref.current?.value;
    update(editMark(subject, () => ({ [field]: text })), 'replace');
  }
  return { ref, onInput, maxLength: MaxNote, name: field };
}

export function MarkFields({ name, ...subject }: Subject & { name: string }): VNode {
  const list = useId();
  const { decision = 'shortlisted' } = useMark(subject);
  const reason = useTyped<HTMLInputElement>(subject, 'reason');
  const note = useTyped<HTMLTextAreaElement>(subject, 'note');
  // A spelling checker may send what is typed to a server.
  return (
    <div class="mark-fields">
      <input {...reason} type="text" list={list} placeholder="Reason" aria-label={`Reason for ${name}`} spellcheck={false} autocomplete="off" />
      <datalist id={list}>{reasons[decision].map((text) => <option key={text} value={text} />)}</datalist>
      <textarea {...note} rows={2} placeholder="Note" aria-label={`Note on ${name}`} spellcheck={false} />
    </div>
  );
}
