import { useLayoutEffect, useState } from 'preact/hooks';
import type { Progress } from '../../engine/types';

export interface Controls {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

type Job = (controls: Controls) => Promise<unknown>;

/** Work that the user started. A new run cancels the one before. */
export interface Task {
  running: boolean;
  cancelled: boolean;
  progress?: Progress;
  error?: Error;
  run: (job: Job) => void;
  retry: () => void;
  cancel: () => void;
  reset: () => void;
}

type State = Pick<Task, 'running' | 'cancelled' | 'progress' | 'error'>;

const idle: State = { running: false, cancelled: false };

/** Holds a task apart from the components that show it. */
export class TaskRunner {
  state = idle;
  readonly watchers = new Set<(state: State) => void>();
  private last?: { job: Job; abort: AbortController };

  run(job: Job): void {
    this.stop();
    const abort = new AbortController();
    const { signal } = abort;
    const show = (next: Partial<State>) => signal.aborted || this.show(next);
    this.last = { job, abort };
    show({ running: true });
    job({ signal, onProgress: (progress) => show({ running: true, progress }) }).then(
      () => show({}),
      (error: Error) => show({ error }),
    );
  }

  retry(): void {
    if (this.last) this.run(this.last.job);
  }

  stop(cancelled = false): void {
    this.last?.abort.abort();
    this.show({ cancelled });
  }

  private show(next: Partial<State>): void {
    this.state = { ...idle, ...next };
    for (const watch of this.watchers) watch(this.state);
  }
}

/** The task ends with its component, unless the caller gives a runner that lasts. */
export function useTask(lasting?: TaskRunner): Task {
  const [runner] = useState(() => lasting ?? new TaskRunner());
  const [state, setState] = useState(runner.state);
  useLayoutEffect(() => {
    runner.watchers.add(setState);
    return () => {
      runner.watchers.delete(setState);
      if (!lasting) runner.stop();
    };
  }, []);
  return { ...state, run: (job) => runner.run(job), retry: () => runner.retry(), cancel: () => runner.stop(true), reset: () => runner.stop() };
}
