import type { ComponentChildren, VNode } from 'preact';
import type { Progress } from '../../engine/types';

interface Props {
  label: string;
  progress?: Progress;
  children?: ComponentChildren;
}

/** A progress bar. It fades in after a moment, so that quick answers do not flicker. */
export function Working({ label, progress, children }: Props): VNode {
  const stage = progress?.stage || label;
  const done = progress?.total ? Math.min(100, Math.round((100 * progress.done) / progress.total)) : undefined;
  return (
    <div class="working">
      <span class="stage">
        {stage}…{done !== undefined && ` ${done}%`}
      </span>
      <div role="progressbar" aria-label={label} aria-valuenow={done} class={done === undefined ? 'track unknown' : 'track'}>
        <div style={{ width: `${done ?? 30}%` }} />
      </div>
      {children}
    </div>
  );
}
