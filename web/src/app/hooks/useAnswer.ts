import { useLayoutEffect, useState } from 'preact/hooks';
import type { Operations } from '../../engine/client';
import type { Progress } from '../../engine/types';
import { useSession } from '../session';

export interface Answer<Result> {
  /** While busy this is the answer to an earlier question. A failure leaves none. */
  result?: Result;
  error?: Error;
  busy: boolean;
  progress?: Progress;
}

interface Outcome<Result> {
  key?: string;
  result?: Result;
  error?: Error;
}

/** Keeps the engine's answer to a question up to date. Null asks nothing. */
export function useAnswer<Op extends keyof Operations>(
  op: Op,
  args: Operations[Op]['args'] | null,
): Answer<Operations[Op]['result']> {
  const { host, epoch } = useSession();
  const key = args ? JSON.stringify([epoch, op, args]) : undefined;
  const [outcome, setOutcome] = useState<Outcome<Operations[Op]['result']>>({});
  const [report, setReport] = useState<{ key?: string; progress?: Progress }>({});

  // A layout effect asks at once, where a plain one would wait for the next paint.
  useLayoutEffect(() => {
    if (!args) return setOutcome({});
    const asking = new AbortController();
    const { signal } = asking;
    host.engine.call(op, args, { signal, onProgress: (progress) => setReport({ key, progress }) }).then(
      (result) => signal.aborted || setOutcome({ key, result }),
      (error: Error) => signal.aborted || setOutcome({ key, error }),
    );
    return () => asking.abort();
  }, [key]);

  if (!args) return { busy: false };
  if (outcome.key === key) return { result: outcome.result, error: outcome.error, busy: false };
  return { result: outcome.result, busy: true, progress: report.key === key ? report.progress : undefined };
}
