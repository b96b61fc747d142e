/** Makes an element take dropped files, ahead of any element around it. */
export function takesFiles(onFiles: (files: File[]) => void): Record<'onDragOver' | 'onDragLeave' | 'onDrop', (event: DragEvent) => void> {
  const handle = (over: boolean, then?: (files: File[]) => void) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    (event.currentTarget as HTMLElement).toggleAttribute('data-drop', over);
    then?.([...event.dataTransfer.files]);
  };
  return { onDragOver: handle(true), onDragLeave: handle(false), onDrop: handle(false, onFiles) };
}
