import type { VNode } from 'preact';
import type { Info } from '../engine/types';
import { IntakeStatus } from './query/IntakeStatus';
import type { Intake } from './query/useIntake';
import { useSession } from './session';
import { set } from './state/edits';
import { CloseButton } from './ui/Dialog';
import { Notes } from './ui/parts';

/** What the user should know about the link or file that was just opened. */
export function Notices({ info, intake }: { info?: Info; intake: Intake }): VNode {
  const { analysis, update } = useSession();
  const otherData = info && analysis.bundle && analysis.bundle !== info.digest;
  return (
    <>
      <IntakeStatus intake={intake} />
      {!!analysis.notes?.length && (
        <div class="notice spread" role="status">
          <Notes notes={analysis.notes} />
          <CloseButton label="Dismiss" onClick={() => update(set({ notes: undefined }), 'replace')} />
        </div>
      )}
      {otherData && (
        <div class="notice question spread" role="status">
          <p>
            This analysis was made with other data (bundle {analysis.bundle?.slice(0, 12)}), so its ranks may differ
            here. If you have that bundle, open it under Data.
          </p>
          <CloseButton label="Dismiss" onClick={() => update(set({ bundle: undefined }), 'replace')} />
        </div>
      )}
    </>
  );
}
