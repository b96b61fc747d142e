import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { EngineError } from '../../engine/client';
import { TaskStatus } from '../ui/Awaited';
import type { Intake } from './useIntake';

const longestShown = 30;

/** The answers to the question that an error asks. */
export function Choices({ error, onChoose }: { error: Error; onChoose: (id: string) => void }): VNode {
  return (
    <>
      {(error instanceof EngineError ? error.choices : []).map(({ id, label }) => (
        <button key={id} type="button" data-choice={id} onClick={() => onChoose(id)}>
          {label || id}
        </button>
      ))}
    </>
  );
}

/** The progress of reading an input, or what the engine has to ask or say about it. */
export function IntakeStatus({ intake }: { intake: Intake }): VNode {
  const { task, waiting } = intake;
  const place = useRef<HTMLDivElement>(null);
  const question = task.error instanceof EngineError ? task.error.question : undefined;
  useLayoutEffect(() => {
    if (task.error && document.activeElement?.id !== 'candidates') place.current?.scrollIntoView({ block: 'nearest' });
  }, [task.error]);
  const what = waiting.every((text) => text.length <= longestShown) ? waiting.map((text) => ` “${text}”`).join(',') : '';
  return (
    <div ref={place} class={task.error ? undefined : 'floating'}>
      <TaskStatus task={task} label={`Reading${what}`}>
        {question && task.error && <Choices error={task.error} onChoose={(id) => intake.answer(question, id)} />}
        {intake.openAsCohort && (
          <button id="as-cohort" type="button" class="quiet" onClick={intake.openAsCohort}>
            These are many families: open as a cohort
          </button>
        )}
        <button type="button" class="quiet" onClick={intake.skip}>
          Leave the query as it was
        </button>
      </TaskStatus>
    </div>
  );
}
