import type { ComponentChildren, VNode } from 'preact';
import { EngineError } from '../../engine/client';
import type { Code } from '../../engine/types';
import { messageOf } from '../format';

export function codeOf(error: Error | undefined): Code | undefined {
  return error instanceof EngineError ? error.code : undefined;
}

interface Props {
  error: Error;
  retry: () => void;
  /** Ways out that are particular to this failure. */
  children?: ComponentChildren;
}

export function Problem({ error, retry, children }: Props): VNode {
  // A question is not a fault: it needs its answer, and asking again would change nothing.
  const question = codeOf(error)?.startsWith('needs-');
  return (
    <div role="alert" class={question ? 'notice question' : 'notice fault'}>
      <p>{messageOf(error)}</p>
      <div class="row">
        {children}
        {!question && (
          <button type="button" onClick={retry}>
            Retry
          </button>
        )}
      </div>
    </div>
  );
}
