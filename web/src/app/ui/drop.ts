type Taker = (files: File[], dropped: DataTransfer) => void;

/** Makes an element take dropped files, ahead of any element around it. */
export function takesFiles(onFiles: Taker): Record<'onDragOver' | 'onDragLeave' | 'onDrop', (event: DragEvent) => void> {
  const handle = (over: boolean, then?: Taker) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    (event.currentTarget as HTMLElement).toggleAttribute('data-drop', over);
    then?.([...event.dataTransfer.files], event.dataTransfer);
  };
  return { onDragOver: handle(true), onDragLeave: handle(false), onDrop: handle(false, onFiles) };
}
