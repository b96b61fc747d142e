import type { VNode } from 'preact';
import type { Info, InputReport } from '../engine/types';
import { IntakeStatus } from './query/IntakeStatus';
import { NotUnderstood } from './query/NotUnderstood';
import type { Intake } from './query/useIntake';
import { useSession } from './session';
import { set } from './state/edits';
import { CloseButton } from './ui/Dialog';
import { Notes } from './ui/parts';

/** What the user should know about the link or file that was just opened. */
export function Notices({ info, inputs, intake }: { info?: Info; inputs: InputReport[]; intake: Intake }): VNode {
  const { analysis, update } = useSession();
  const otherData = info && analysis.bundle && analysis.bundle !== info.digest;
  const isBehindCohort = analysis.tab === 'cohort' && analysis.origin;
  return (
    <>
      <IntakeStatus intake={intake} />
      {!!analysis.notes?.length && !isBehindCohort && (
        <div class="notice spread" role="status">
          <div class="row">
            <Notes notes={analysis.notes} />
            {intake.gaveNetwork && analysis.tab !== 'rebuild' && (
              <button type="button" onClick={() => update(set({ tab: 'rebuild', notes: undefined }))}>
                Go to Rebuild network
              </button>
            )}
          </div>
          <CloseButton label="Dismiss" onClick={() => update(set({ notes: undefined }), 'replace')} />
        </div>
      )}
      <NotUnderstood inputs={inputs} />
      {otherData && (
        <div class="notice question spread" role="status">
          <p>
            This analysis was made with another release of the data ({analysis.bundle?.slice(0, 12)}), so its ranks may
            differ here. If you have that release, open it under Data.
          </p>
          <CloseButton label="Dismiss" onClick={() => update(set({ bundle: undefined }), 'replace')} />
        </div>
      )}
    </>
  );
}
