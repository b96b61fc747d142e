import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { EngineError } from '../../engine/client';
import type { Choice, Code } from '../../engine/types';
import { TaskStatus } from '../ui/Awaited';
import { codeOf } from '../ui/Problem';
import type { Intake, ReadOptions } from './useIntake';

const answers: Partial<Record<Code, (id: string) => ReadOptions>> = {
  'needs-column': (column) => ({ column }),
  'needs-sample': (sample) => ({ variants: { sample } }),
  'needs-assembly': (assembly) => ({ assembly }),
};

const assemblies: Choice[] = [
  { id: 'GRCh38', label: 'GRCh38 (hg38)' },
  { id: 'GRCh37', label: 'GRCh37 (hg19)' },
];

/** The answers to the question that an error asks. */
export function Choices({ error, onChoose }: { error: Error; onChoose: (id: string) => void }): VNode {
  const offered = error instanceof EngineError ? error.choices : [];
  return (
    <>
      {(codeOf(error) === 'needs-assembly' ? assemblies : offered).map(({ id, label }) => (
        <button key={id} type="button" onClick={() => onChoose(id)}>
          {label || id}
        </button>
      ))}
    </>
  );
}

/** The progress of reading an input, or what the engine has to ask or say about it. */
export function IntakeStatus({ intake }: { intake: Intake }): VNode {
  const { task } = intake;
  const place = useRef<HTMLDivElement>(null);
  const code = codeOf(task.error);
  const answer = code && answers[code];
  useLayoutEffect(() => {
    if (task.error && document.activeElement?.id !== 'candidates') place.current?.scrollIntoView({ block: 'nearest' });
  }, [task.error]);
  return (
    <div ref={place} class={task.error ? undefined : 'floating'}>
      <TaskStatus task={task} label="Reading">
        {answer && task.error && <Choices error={task.error} onChoose={(id) => intake.answer(answer(id))} />}
        <button type="button" class="quiet" onClick={task.reset}>
          Leave the query as it was
        </button>
      </TaskStatus>
    </div>
  );
}
