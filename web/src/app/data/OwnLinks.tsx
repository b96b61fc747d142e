import type { VNode } from 'preact';
import type { Info, LinkTable } from '../../engine/types';
import { counted } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { useTask } from '../hooks/useTask';
import { useSession } from '../session';
import { add, remove } from '../state/edits';
import { TaskStatus } from '../ui/Awaited';
import { takesFiles } from '../ui/drop';
import { FileButton } from '../ui/FileButton';
import { Few, Notes } from '../ui/parts';
import { linksAge } from './age';

// The notes name so many rows for each problem.
const namedInNotes = 10;

function Table({ table }: { table: LinkTable }): VNode {
  const { name, summary, notes, unused, unusedRows } = table;
  return (
    <details>
      <summary>
        {name}: {summary}
        {unused > 0 && <b>; {counted(unused, 'row')} not used</b>}
      </summary>
      <Notes notes={notes} />
      {unused > namedInNotes && (
        <Few items={unusedRows} limit={namedInNotes} class="facts">
          {({ line, text, problem }) => (
            <li key={line} class="hint">
              Line {line}, {text}: {problem}
            </li>
          )}
        </Few>
      )}
    </details>
  );
}

function Tables({ digests }: { digests: string[] }): VNode {
  const { update } = useSession();
  const held = useAnswer('linkTables', {}).result;
  return (
    <>
      {digests.map((digest) => {
        const table = held?.find((table) => table.digest === digest);
        return (
          <div key={digest} class="link-table">
            {table ? <Table table={table} /> : <p class="hint">{held && 'A table that is no longer open. Add the same file again.'}</p>}
            <button type="button" class="link" onClick={() => update(remove('links', [digest]))}>
              Remove
            </button>
          </div>
        );
      })}
    </>
  );
}

export function AddLinks({ id }: { id: string }): VNode {
  const { host, update, refresh } = useSession();
  const task = useTask();

  function open(files: File[]) {
    task.run(async (controls) => {
      for (const file of files) {
        const { digest } = await host.engine.call('addLinks', { name: file.name }, { ...controls, files: [file] });
        update(add('links', [digest]));
        refresh();
      }
    });
  }

  return (
    <div {...takesFiles(open)}>
      <FileButton id={id} multiple onFiles={open}>
        Add your own links…
      </FileButton>
      <TaskStatus task={task} label="Reading the links" />
    </div>
  );
}

/** How old the data's links are, and the user's own tables, which join them. */
export function OwnLinks({ info }: { info: Info }): VNode {
  const { links } = useSession().analysis.query;
  return (
    <div id="own-links" class="stack">
      {info.linksDate && (
        <p class="hint" id="links-age">
          The links between genes and diseases are of {linksAge(info.linksDate)}. A gene found since then is ranked as a new one.
        </p>
      )}
      {links && <Tables digests={links} />}
      <AddLinks id="links-file" />
      <p class="hint">From GenCC, Gene2Phenotype, PanelApp, ClinGen or HPO, or a table of genes and diseases. It stays in this tab.</p>
    </div>
  );
}
