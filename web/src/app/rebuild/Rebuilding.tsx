import type { VNode } from 'preact';
import { TaskRunner, useTask } from '../hooks/useTask';
import { TaskStatus } from '../ui/Awaited';

/** Outlives the form, so that a rebuild goes on while the user looks at another tab. */
export const rebuilding = new TaskRunner();

/** The progress or failure of a rebuild, for any tab. */
export function Rebuilding(): VNode {
  return <TaskStatus task={useTask(rebuilding)} label="Rebuilding the network" />;
}
