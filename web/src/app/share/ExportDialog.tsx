import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Info, Ranking } from '../../engine/types';
import { download } from '../download';
import { counted } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { useTask } from '../hooks/useTask';
import { rankRequest } from '../results/request';
import { useSession } from '../session';
import { isPatient } from '../state/analysis';
import { isPrivate } from '../state/privacy';
import { Awaited, TaskStatus } from '../ui/Awaited';
import { CopyBox } from '../ui/CopyBox';
import { Dialog } from '../ui/Dialog';
import { fetched, lazy } from '../ui/lazy';
import { Check, Notes } from '../ui/parts';
import { SaveTable } from './SaveTable';

const Handover = lazy(async () => (await import('../later')).Handover);
const RankingFigure = lazy(async () => (await import('../later')).RankingFigure);

export function ExportDialog({ info, ranking, onClose }: { info: Info; ranking?: Ranking; onClose: () => void }): VNode {
  const { host, analysis, journal } = useSession();
  const task = useTask();
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [findings, setFindings] = useState(false);
  const everyRow = { ...rankRequest(analysis, { offset: 0, limit: 0 }), findings };
  const methods = useAnswer('export', ranking ? { ...rankRequest(analysis), format: 'methods', findings } : null);

  function saveAnalysis() {
    task.run(async (controls) => {
      const { toSaved } = await fetched(import('../later'));
      const { text, notes = [] } = await host.engine.call('save', toSaved(analysis, info.digest), controls);
      download('analysis.phenoweave.json', text, 'application/json');
      journal.savedMarks = analysis.marks;
      setLeftOut(notes);
    });
  }

  return (
    <Dialog title="Export" onClose={onClose}>
      {ranking && isPatient(analysis.query) && <Handover findings={findings} />}
      {ranking?.exome?.findings && (
        <Check name="findings" checked={findings} onChange={setFindings}>
          Add what the calls show of homozygosity, disomy and parentage to the report and the tables
        </Check>
      )}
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
            {isPrivate(analysis) && ' It holds your phenotypes, lists, variants and marks too.'}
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
