import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Info } from '../../engine/types';
import { count } from '../format';
import { useTask } from '../hooks/useTask';
import { useSession } from '../session';
import { setNetwork } from '../state/edits';
import { TaskStatus } from '../ui/Awaited';
import { takesFiles } from '../ui/drop';
import { FileButton } from '../ui/FileButton';
import { Notes } from '../ui/parts';
import { codeOf } from '../ui/Problem';

const isProteinInfo = ({ name }: File) => Number(/protein\.info/i.test(name));

/** Adds the user's own network as a layer. */
export function OwnNetwork({ info, onAdded }: { info: Info; onAdded: () => void }): VNode {
  const { host, analysis, update, refresh } = useSession();
  const task = useTask();
  const [edges, setEdges] = useState<File>();
  const [notes, setNotes] = useState<string[]>([]);
  const needed = analysis.query.network?.upload;

  function add(files: File[]) {
    setEdges(files[0]);
    task.run(async (controls) => {
      const added = await host.engine.call('addLayer', { name: files[0].name }, { ...controls, files });
      setNotes(added.notes);
      onAdded();
      // Moves cannot be measured from a network whose file has just been replaced.
      const earlier = analysis.before?.network?.upload;
      if (earlier && earlier !== added.layer.digest) update(setNetwork({}), 'replace');
      refresh();
    });
  }

  const choose = (files: File[]) => add(files.toSorted((a, b) => isProteinInfo(a) - isProteinInfo(b)).slice(0, 2));

  return (
    <fieldset class="card" {...takesFiles(choose)}>
      <legend>Your own network</legend>
      {needed && needed !== info.upload?.digest && (
        <p class="notice question">
          {info.upload
            ? 'The analysis was made with another network file. Add that file, or rebuild with this one.'
            : 'This analysis needs its network file, which no link or saved analysis holds. Add the same file here.'}
        </p>
      )}
      <div class="spread">
        <span class="hint" id="upload-summary">
          {info.upload
            ? `${info.upload.label}: ${count(info.upload.edges)} edges among ${count(info.upload.genes)} genes.`
            : 'An edge list, SIF, BioGRID tab3 or STRING links. It stays in this tab.'}
        </span>
        <FileButton id="layer-file" multiple onFiles={choose}>
          {info.upload ? 'Replace…' : 'Add a file…'}
        </FileButton>
      </div>
      <TaskStatus task={task} label="Reading the network">
        {edges && codeOf(task.error) === 'needs-protein-info' && (
          <FileButton id="protein-info-file" onFiles={([proteins]) => add([edges, proteins])}>
            Add protein.info…
          </FileButton>
        )}
      </TaskStatus>
      {!task.error && !task.running && <Notes notes={notes} />}
    </fieldset>
  );
}
