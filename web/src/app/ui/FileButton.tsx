import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  id: string;
  onFiles: (files: File[]) => void;
  multiple?: boolean;
  folder?: boolean;
  look?: 'quiet' | 'link';
  children: ComponentChildren;
}

export function FileButton({ id, onFiles, multiple, folder, look, children }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  function choose({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = [...(currentTarget.files ?? [])];
    // Emptied, the input reports the same file when it is chosen again.
    currentTarget.value = '';
    if (files.length) onFiles(files);
  }
  return (
    <>
      <button type="button" class={look} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input ref={input} id={id} type="file" hidden multiple={multiple} {...(folder && { webkitdirectory: true })} onChange={choose} />
    </>
  );
}
