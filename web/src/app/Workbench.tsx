import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { EngineStatus } from '../engine/client';
import { held, keepChanges } from './cohort/held';
import { Header } from './Header';
import { useAnswer } from './hooks/useAnswer';
import { useSingleClicks } from './hooks/useSingleClicks';
import { useTitle } from './hooks/useTitle';
import { Notices } from './Notices';
import { Search } from './query/Search';
import { Sidebar } from './query/Sidebar';
import { useIntake } from './query/useIntake';
import { inputsOf, rankRequest } from './results/request';
import { useSession } from './session';
import { hasStart } from './state/analysis';
import { Tabs } from './Tabs';
import { UnsavedMarks } from './triage/UnsavedMarks';
import { takesFiles } from './ui/drop';
import { lazy } from './ui/lazy';
import { Problem } from './ui/Problem';
import { Working } from './ui/Working';
import { View } from './View';
import { Welcome } from './Welcome';

const Letter = lazy(async () => (await import('./later')).Letter);

/** The whole page: the query on the left, and views of its answer on the right. */
export function Workbench(): VNode {
  const { host, analysis, refresh, journal, sitting } = useSession();
  const [status, setStatus] = useState<EngineStatus>({ state: 'loading' });
  useLayoutEffect(() => host.engine.onStatus(setStatus), [host]);

  const asked = hasStart(analysis.query);
  const info = useAnswer('info', {});
  const ranking = useAnswer('rank', asked ? rankRequest(analysis) : null);
  const intake = useIntake();
  const inputs = inputsOf(ranking);
  useTitle(ranking);
  useSingleClicks();
  useLayoutEffect(() => {
    journal.vocabulary.learnReports(inputs);
    journal.refreshAddress();
  }, [ranking.result, ranking.error]);
  useLayoutEffect(() => keepChanges(analysis), [analysis]);
  const loading = !info.error && (status.state === 'loading' || !info.result);

  return (
    <div class="app" data-tab={analysis.tab} {...takesFiles((files, dropped) => (held.take ? held.take(dropped) : intake.open(files)))}>
      <Header info={info.result} ranking={ranking} intake={intake} />
      <Sidebar key={sitting} info={info.result} ranking={ranking} intake={intake} />
      {/* Here Tab leads from the search box straight to the answer. */}
      <Search intake={intake} sitting={sitting} />
      <main id="main" tabIndex={-1}>
        <Tabs ranking={ranking.result} />
        <div id="view" role="tabpanel" aria-labelledby={`tab-${analysis.tab}`} class="stack">
          {loading && <Working label="Loading the gene network" progress={status.progress} />}
          {info.error && <Problem error={info.error} retry={refresh} />}
          <Notices info={info.result} inputs={inputs} intake={intake} />
          {!asked && analysis.tab === 'ranking' ? (
            <Welcome info={info.result} intake={intake} />
          ) : (
            info.result && <View info={info.result} ranking={ranking} />
          )}
        </div>
      </main>
      {intake.letter !== undefined && <Letter text={intake.letter} onClose={() => intake.setLetter(undefined)} />}
      <UnsavedMarks />
      <footer>
        A research tool: its rankings are leads to follow up, and no diagnosis. Nothing you enter leaves this page.
      </footer>
    </div>
  );
}
