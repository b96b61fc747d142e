// The user's files of allele frequencies, which are added to each VCF that is opened.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useTask, type Controls } from '../hooks/useTask';
import { useSession } from '../session';
import { editCase, sequence } from '../state/edits';
import { TaskStatus } from '../ui/Awaited';
import { FileButton } from '../ui/FileButton';
import { Check, Notes } from '../ui/parts';
import { Problem } from '../ui/Problem';
import { callsetsOf, keepCallsets } from './store';
import { forgetTable, keepTable, keptTables, type Table } from './tables';

/** They outlast a case, since they are of no patient. Undefined until the browser's storage has been read. */
let lasting: Table[] | undefined;

function useTables(): [Table[], (change: (tables: Table[]) => Table[]) => void] {
  const [tables, setTables] = useState(lasting ?? []);
  const change = (changed: (tables: Table[]) => Table[]) => setTables((lasting = changed(lasting ?? [])));
  useEffect(() => {
    // A browser that allows no storage has kept none.
    if (!lasting) keptTables().then((kept) => change((added) => [...kept, ...added]), () => {});
  }, []);
  return [tables, change];
}

export function Frequencies(): VNode {
  const { host, analysis, journal } = useSession();
  const [tables, changeTables] = useTables();
  const [notes, setNotes] = useState<string[]>([]);
  const reading = useTask();
  const storing = useTask();
  const others = (file: File) => (all: Table[]) => all.filter((table) => table.file.name !== file.name);

  async function addTo(digests: string[], file: File, controls: Controls) {
    const added = await host.engine.call('addFrequencies', { name: file.name, files: digests }, { ...controls, files: [file] });
    keepCallsets(added.callsets);
    const edits = added.callsets.map(({ digest }, i) => editCase({ kind: 'replace-file', value: digests[i], values: [digest] }));
    await journal.change(sequence(...edits), 'replace', controls.signal);
    setNotes((earlier) => [...earlier, ...added.notes]);
  }

  // A file that is refused is not listed, and the case stays as it was.
  const open = (files: File[]) =>
    reading.run(async (controls) => {
      setNotes([]);
      for (const file of files) {
        await addTo(callsetsOf(journal.analysis).map(({ digest }) => digest), file, controls);
        changeTables((all) => [...others(file)(all), { file, isKept: false }]);
        if (tables.some((table) => table.isKept && table.file.name === file.name)) keep(file, true);
      }
    });

  const lacking = ({ name }: File) =>
    callsetsOf(journal.analysis).flatMap(({ digest, frequencies }) => (frequencies?.includes(name) ? [] : digest));
  const waiting = tables.filter(({ file }) => lacking(file).length > 0);
  const wanted = JSON.stringify(waiting.map(({ file }) => [file.name, lacking(file)]));
  useEffect(() => {
    if (reading.running) return;
    if (!waiting.length) return reading.reset();
    reading.run(async (controls) => {
      setNotes([]);
      // One on another assembly must not keep the next from being read.
      let refusal: Error | undefined;
      for (const { file } of waiting) await addTo(lacking(file), file, controls).catch((error: Error) => (refusal ??= error));
      if (refusal) throw refusal;
    });
  }, [wanted]);

  function keep(file: File, isKept: boolean) {
    storing.run(async () => {
      await (isKept ? keepTable : forgetTable)(file).catch((error: Error) => {
        throw new Error(`this device could not store ${file.name}: ${error.message}`);
      });
      changeTables((all) => all.map((table) => (table.file === file ? { file, isKept } : table)));
    });
  }

  function drop({ file, isKept }: Table) {
    if (isKept) keep(file, false);
    changeTables(others(file));
  }

  const inCase = new Set(callsetsOf(analysis).flatMap(({ frequencies }) => frequencies ?? []));
  const unlisted = [...inCase].filter((name) => !tables.some(({ file }) => file.name === name));
  return (
    <div id="frequencies" class="stack tight" aria-busy={reading.running}>
      {tables.map((table) => (
        <div key={table.file.name} class="stack tight">
          <span style={{ overflowWrap: 'anywhere' }}>
            {table.file.name}{' '}
            <button type="button" class="link" aria-label={`Stop adding ${table.file.name} to VCFs`} onClick={() => drop(table)}>
              Stop adding
            </button>
          </span>
          <Check name="keep-frequencies" checked={table.isKept} disabled={storing.running} onChange={(on) => keep(table.file, on)}>
            Keep on this device, for every VCF
          </Check>
        </div>
      ))}
      {unlisted.length > 0 && <p class="hint">These variants have the frequencies of {unlisted.join(', ')}, until the VCF is opened again.</p>}
      <p>
        <FileButton id="frequency-file" multiple onFiles={open}>
          Add frequencies…
        </FileButton>{' '}
        {!tables.length && <span class="hint">A sites VCF or a table: gnomAD’s, ClinVar’s or your lab’s.</span>}
      </p>
      <TaskStatus task={reading} label="Adding frequencies" />
      {storing.error && <Problem error={storing.error} />}
      <Notes notes={notes} />
    </div>
  );
}
