import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Info, Ranking } from '../engine/types';
import { held } from './cohort/held';
import type { Answer } from './hooks/useAnswer';
import type { Intake } from './query/useIntake';
import { inputsOf } from './results/request';
import { useSession } from './session';
import { ExportDialog } from './share/ExportDialog';
import { ShareDialog } from './share/ShareDialog';
import { blank } from './state/analysis';
import { FileButton } from './ui/FileButton';
import { lazy } from './ui/lazy';

const CohortExport = lazy(async () => (await import('./later')).CohortExport);

const focusSearch = () => document.getElementById('search')?.focus();

export function Header({ info, ranking, intake }: { info?: Info; ranking: Answer<Ranking>; intake: Intake }): VNode {
  const { analysis, startOver } = useSession();
  const isCohort = analysis.tab === 'cohort' && held.sources !== undefined;
  const [dialog, setDialog] = useState<'export' | 'share' | 'embed'>();
  const close = () => setDialog(undefined);

  function startAfresh() {
    intake.drop();
    startOver(() => blank);
    focusSearch();
  }

  return (
    <header>
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 6c8 0 8 12 16 12M4 18c8 0 8-12 16-12" />
          {[[4, 6], [4, 18], [20, 18]].map(([x, y]) => (
            <circle key={`${x} ${y}`} cx={x} cy={y} r="2.6" />
          ))}
          <circle class="found" cx="20" cy="6" r="3.4" />
        </svg>
        Phenoweave
      </h1>
      <button type="button" class="skip" onClick={focusSearch}>
        Skip to the search box
      </button>
      <div class="actions">
        <button id="new" type="button" class="quiet" onClick={startAfresh}>
          New
        </button>
        <FileButton id="open-file" look="quiet" multiple onFiles={(files) => intake.open(files)}>
          Open
        </FileButton>
        <button id="share" type="button" class="quiet" onClick={() => setDialog('share')}>
          Share
        </button>
        <button id="embed" type="button" class="quiet" onClick={() => setDialog('embed')}>
          Embed
        </button>
        <button id="export" type="button" disabled={!info} onClick={() => setDialog('export')}>
          Export
        </button>
      </div>
      {dialog === 'export' && isCohort && <CohortExport onClose={close} />}
      {dialog === 'export' && !isCohort && info && <ExportDialog info={info} ranking={ranking.result} onClose={close} />}
      {(dialog === 'share' || dialog === 'embed') && <ShareDialog what={dialog === 'share' ? 'link' : 'snippet'} inputs={inputsOf(ranking)} onClose={close} />}
    </header>
  );
}
