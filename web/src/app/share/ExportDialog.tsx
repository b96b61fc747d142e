import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Info, Ranking } from '../../engine/types';
import { download } from '../download';
import { counted } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { useTask } from '../hooks/useTask';
import { rankRequest } from '../results/request';
import { useSession } from '../session';
import { isPrivate } from '../state/privacy';
import { Awaited, TaskStatus } from '../ui/Awaited';
import { CopyBox } from '../ui/CopyBox';
import { Dialog } from '../ui/Dialog';
import { fetched, lazy } from '../ui/lazy';
import { Notes } from '../ui/parts';
import { SaveTable } from './SaveTable';

const RankingFigure = lazy(async () => (await import('../later')).RankingFigure);

export function ExportDialog({ info, ranking, onClose }: { info: Info; ranking?: Ranking; onClose: () => void }): VNode {
  const { host, analysis } = useSession();
  const task = useTask();
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const everyRow = rankRequest(analysis, { offset: 0, limit: 0 });
  const methods = useAnswer('export', ranking ? { ...rankRequest(analysis), format: 'methods' } : null);

  function saveAnalysis() {
    task.run(async (controls) => {
      const { toSaved } = await fetched(import('../later'));
      const { text, notes = [] } = await host.engine.call('save', toSaved(analysis, info.digest), controls);
      download('analysis.phenoweave.json', text, 'application/json');
      setLeftOut(notes);
    });
  }

  return (
    <Dialog title="Export" onClose={onClose}>
      {ranking && (
        <section class="spread option">
          <div>
            <h3>Table of genes</h3>
            <p class="hint">{counted(ranking.matching, 'row')}, filtered and sorted as on screen.</p>
          </div>
          <SaveTable name="ranking" write={(format, controls) => host.engine.call('export', { ...everyRow, format }, controls)} />
        </section>
      )}
      <section class="spread option">
        <div>
          <h3>Analysis</h3>
          <p class="hint">
            The query and its settings, to reopen with Open.
            {isPrivate(analysis) && ' It holds your phenotypes, lists and variants too.'}
          </p>
        </div>
        <button type="button" data-save="analysis" onClick={saveAnalysis}>
          Save
        </button>
      </section>
      <Notes notes={leftOut} />
      <TaskStatus task={task} label="Writing the file" />
      {ranking && (
        <>
          <section class="spread option">
            <div>
              <h3>Figure</h3>
              <p class="hint">The table’s first rows as a chart. Other views’ figures and tables have their own buttons.</p>
            </div>
            <div class="row fixed">{ranking.rows.length > 0 && <RankingFigure ranking={ranking} />}</div>
          </section>
          <Awaited answer={methods} label="Writing the methods">
            {({ text }) => <CopyBox id="methods-text" label="Methods paragraph" rows={10} text={text} />}
          </Awaited>
        </>
      )}
    </Dialog>
  );
}
