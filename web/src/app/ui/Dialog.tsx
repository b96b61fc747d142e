import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export function CloseButton({ label, onClick }: { label: string; onClick: () => void }): VNode {
  return (
    <button type="button" class="close" aria-label={label} title={label} onClick={onClick}>
      ×
    </button>
  );
}

interface Props {
  title: string;
  onClose: () => void;
  /** Is called in place of closing, by a dialog that holds work which would be lost. */
  onLeave?: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, onLeave, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = onLeave ?? (() => dialog.current?.close());

  // Browsers let a dialog refuse only the first Escape, unless the key itself is stopped.
  function press(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !onLeave) return;
    event.preventDefault();
    onLeave();
  }

  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onCancel={(event) => onLeave && (event.preventDefault(), onLeave())}
      onKeyDown={press}
      onMouseDown={(event) => event.target === dialog.current && close()}
    >
      <div class="stack">
        <div class="spread">
          <h2>{title}</h2>
          <CloseButton label="Close" onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
