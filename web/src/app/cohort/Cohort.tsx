import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { CohortView, Cohort as Result } from '../../engine/types';
import { count, counted } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { TaskRunner, useTask } from '../hooks/useTask';
import { useSession } from '../session';
import { SaveTable } from '../share/SaveTable';
import { blank, settingsOf } from '../state/analysis';
import { Awaited, TaskStatus } from '../ui/Awaited';
import { takesFiles } from '../ui/drop';
import { FileButton } from '../ui/FileButton';
import { Check, Few, Notes } from '../ui/parts';
import { codeOf, Problem } from '../ui/Problem';
import { detachCallsets } from '../variants/store';
import { firstChoices, useChoices, type Choices, type Choose } from './choices';
import { exampleCohort } from './example';
import { Families, familiesAtOnce } from './Families';
import { RecurrentGenes } from './Genes';
import { held, identityOf, noteRead } from './held';

/** A reading goes on while another view is shown. */
const reader = new TaskRunner();

const nameOf = (file: File) => file.webkitRelativePath || file.name;

export interface Shown {
  result: Result;
  view: CohortView;
  choices: Choices;
  choose: Choose;
  open: (id: string, gene?: string) => void;
}

function Introduction({ onExample }: { onExample: () => void }): VNode {
  return (
    <>
      <p class="lead">
        Rank many families together, to see which to open first and which genes recur. Open or drop any of these:
      </p>
      <ul class="cohort-inputs">
        <li>A joint VCF, its pedigree, and a table with the columns id and hpo</li>
        <li>A folder of VCFs, phenopackets or saved analyses</li>
        <li>A table of de novo mutations, and one that lists all the probands</li>
      </ul>
      <p class="hint">
        Add an earlier result’s JSON to list only what is new.{' '}
        <button type="button" class="link" onClick={onExample}>
          Try an invented cohort
        </button>
      </p>
    </>
  );
}

function Tools({ result, view, choices, choose }: Shown): VNode {
  const { engine } = useSession().host;
  const { show } = choices;
  const titles = { families: `Families (${count(result.allFamilies)})`, genes: `Genes that recur (${count(result.allGenes)})` };
  const whole = { novel: view.novel, marks: view.marks };
  return (
    <div class="row tools">
      <div class="segments" role="group" aria-label="What to list">
        {(['families', 'genes'] as const).map((each) => (
          <button key={each} type="button" data-show={each} aria-pressed={each === show} onClick={() => choose({ show: each })}>
            {titles[each]}
          </button>
        ))}
      </div>
      <Check name="cohort-novel" checked={choices.novel} onChange={(novel) => choose({ novel, offset: 0 })}>
        Only genes with no known disease
      </Check>
      <div class="push">
        <SaveTable
          name={show}
          write={(format, controls) => engine.call('exportCohort', { view: whole, show, format }, controls)}
        />
      </div>
    </div>
  );
}

function Problems({ result: { problems } }: Shown): VNode | null {
  if (!problems.length) return null;
  return (
    <div class="notice question" id="cohort-problems">
      <p>{counted(problems.length, 'family is', 'families are')} left out. The others are ranked.</p>
      <Few items={problems} limit={3} class="notes">
        {({ text }) => <li>{text}.</li>}
      </Few>
    </div>
  );
}

/** Many families at once: which to open, and which genes recur. */
export function Cohort(): VNode {
  const { host, analysis, startOver, refresh } = useSession();
  const [reading, opening] = [useTask(reader), useTask()];
  const [choices, choose] = useChoices();
  const { novel, search, offset, top, signs } = choices;
  const view = { novel, search, offset, top, limit: familiesAtOnce, marks: held.marks };
  const isRead = held.files !== undefined && !held.waiting && !reading.running && !reading.error && !reading.cancelled;
  const answer = useAnswer('cohort', isRead ? view : null);

  function read(files: File[], shared = signs) {
    held.files = files;
    const query = { ...settingsOf(analysis.query), method: undefined, preset: undefined, links: analysis.query.links };
    const frequencies = files.filter((file) => held.frequencies.has(file)).map(nameOf);
    const request = { names: files.map(nameOf), frequencies, query, signs: shared.trim() };
    reading.run(async (controls) => {
      await host.engine.call('readCohort', request, { ...controls, files });
      noteRead(files);
    });
  }

  function begin(files: File[]) {
    held.waiting = undefined;
    const shared = held.files ? '' : signs;
    choose({ ...firstChoices, signs: shared });
    read(files, shared);
  }

  function add(files: File[]) {
    const names = new Set(files.map(nameOf));
    const stays = (file: File) => !names.has(nameOf(file));
    // Frequencies that were refused would refuse the cohort again.
    const wasTaken = (file: File) => !held.frequencies.has(file) || held.marked.includes(file);
    const kept = held.files!.filter(stays).filter(wasTaken);
    held.marked = held.marked.filter(stays);
    read([...kept, ...files]);
  }

  function addFrequencies(files: File[]) {
    for (const file of files) held.frequencies.add(file);
    add(files);
  }

  function open(id: string, gene?: string) {
    opening.run(async (controls) => {
      const family = await host.engine.call('cohortCase', { id, view }, controls);
      controls.signal.throwIfAborted();
      held.opened.set(identityOf(family), id);
      const notes = [`This is ${id} of the cohort. Back returns to it.`];
      startOver(() => ({ ...blank, ...family, files: detachCallsets(family.files), gene, notes }));
      document.getElementById('main')?.focus();
    });
  }

  useLayoutEffect(() => held.waiting && begin(held.waiting), []);
  useLayoutEffect(() => {
    if (codeOf(answer.error) === 'needs-upload') read(held.files!);
  }, [answer.error]);

  return (
    <section id="cohort" class="stack" {...takesFiles(reading.error ? add : begin)}>
      <div class="spread">
        <h2>{answer.result?.isSince ? 'What is new in the cohort' : 'Cohort'}</h2>
        <div class="row tools">
          <FileButton id="cohort-files" multiple onFiles={begin}>
            Open files
          </FileButton>
          <FileButton id="cohort-folder" folder onFiles={begin}>
            Open a folder
          </FileButton>
          {held.files && (
            <>
              <FileButton id="cohort-more" multiple onFiles={add}>
                Add files
              </FileButton>
              <FileButton id="cohort-frequencies" multiple onFiles={addFrequencies}>
                Add frequencies
              </FileButton>
            </>
          )}
        </div>
      </div>
      {!isRead && !reading.running && <Introduction onExample={() => begin(exampleCohort())} />}
      <details class="tools" open={!held.files || undefined}>
        <summary>Signs that every patient has{signs && `: ${signs}`}</summary>
        <input
          id="cohort-signs"
          type="text"
          aria-label="Signs that every patient has"
          placeholder="Optional: global developmental delay, HP:0001250"
          value={signs}
          onInput={({ currentTarget }) => choose({ signs: currentTarget.value })}
          onChange={({ currentTarget }) => held.files && read(held.files, currentTarget.value)}
        />
      </details>
      <TaskStatus task={reading} label="Reading the cohort">
        {held.lastRead && held.lastRead !== held.files && (
          <button type="button" id="cohort-back" onClick={() => read(held.lastRead!)}>
            Back to the last cohort
          </button>
        )}
      </TaskStatus>
      {opening.error && <Problem error={opening.error} retry={refresh} />}
      {isRead && (
        <Awaited answer={answer} label="Joining the families">
          {(result) => {
            const shown = { result, view, choices, choose, open };
            return (
              <>
                <p id="cohort-summary">{result.summary}</p>
                <Problems {...shown} />
                <Notes notes={result.notes} />
                <Tools {...shown} />
                {choices.show === 'families' ? <Families {...shown} /> : <RecurrentGenes {...shown} />}
              </>
            );
          }}
        </Awaited>
      )}
    </section>
  );
}
