import { useLayoutEffect, useRef, useState } from 'preact/hooks';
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

const idle = { running: false, cancelled: false };

export function useTask(): Task {
  const [state, setState] = useState<Pick<Task, 'running' | 'cancelled' | 'progress' | 'error'>>(idle);
  const last = useRef<{ job: Job; abort: AbortController } | null>(null);
  const stop = () => last.current?.abort.abort();
  useLayoutEffect(() => stop, []);

  function run(job: Job) {
    stop();
    const abort = new AbortController();
    const { signal } = abort;
    const show = (next: Partial<typeof state>) => signal.aborted || setState({ ...idle, ...next });
    last.current = { job, abort };
    show({ running: true });
    job({ signal, onProgress: (progress) => show({ running: true, progress }) }).then(
      () => show({}),
      (error: Error) => show({ error }),
    );
  }

  function end(cancelled: boolean) {
    stop();
    setState({ ...idle, cancelled });
  }

  return { ...state, run, retry: () => last.current && run(last.current.job), cancel: () => end(true), reset: () => end(false) };
}
