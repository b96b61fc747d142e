import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export function CloseButton({ label, onClick }: { label: string; onClick: () => void }): VNode {
  return (
    <button type="button" class="close" aria-label={label} title={label} onClick={onClick}>
      ×
    </button>
  );
}

export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose} onMouseDown={(event) => event.target === dialog.current && close()}>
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
