import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { hasCohortWork } from '../cohort/held';
import { useSession } from '../session';
import { Dialog } from '../ui/Dialog';

/** Asks before marks that were never saved are lost. The browser's own confirm does not work in a sandboxed frame. */
export function UnsavedMarks(): VNode | null {
  const { journal } = useSession();
  const [question, setQuestion] = useState<{ answer: (mayLose: boolean) => void }>();
  useLayoutEffect(() => {
    journal.mayLoseMarks = () => new Promise((answer) => setQuestion({ answer }));
    const warn = (event: Event) => (journal.hasUnsavedMarks || hasCohortWork()) && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [journal]);
  if (!question) return null;

  function answer(mayLose: boolean) {
    question?.answer(mayLose);
    setQuestion(undefined);
  }

  return (
    <Dialog title="Your marks are not saved" onClose={() => answer(false)}>
      <p>This leaves the case, with its shortlist and notes. To keep them, go back and choose Export, then Save.</p>
      <div class="row">
        <button id="keep-marks" type="button" class="primary" onClick={() => answer(false)}>
          Go back
        </button>
        <button id="lose-marks" type="button" onClick={() => answer(true)}>
          Leave without saving
        </button>
      </div>
    </Dialog>
  );
}
