import type { ComponentChildren, VNode } from 'preact';
import type { Answer } from '../hooks/useAnswer';
import type { Task } from '../hooks/useTask';
import { useSession } from '../session';
import { Problem } from './Problem';
import { Working } from './Working';

interface Props<Result> {
  answer: Answer<Result>;
  label: string;
  children: (result: Result) => ComponentChildren;
}

/** Shows an answer, its progress or its failure. An answer that is out of date is dimmed. */
export function Awaited<Result>({ answer, label, children }: Props<Result>): VNode {
  const { refresh } = useSession();
  if (answer.error) return <Problem error={answer.error} retry={refresh} />;
  return (
    <div class="awaited">
      {answer.busy && <Working label={label} progress={answer.progress} />}
      {answer.result && (
        <div class={answer.busy ? 'stack stale' : 'stack'} aria-busy={answer.busy}>
          {children(answer.result)}
        </div>
      )}
    </div>
  );
}

/** Shows a task's progress, with a way to cancel it, or its failure. */
export function TaskStatus({ task, label, children }: { task: Task; label: string; children?: ComponentChildren }): VNode | null {
  if (task.error) {
    return (
      <Problem error={task.error} retry={task.retry}>
        {children}
      </Problem>
    );
  }
  if (!task.running) return null;
  return (
    <Working label={label} progress={task.progress}>
      <button type="button" onClick={task.cancel}>
        Cancel
      </button>
    </Working>
  );
}
