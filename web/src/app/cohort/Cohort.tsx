import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { CohortView, Cohort as Result } from '../../engine/types';
import { count, counted } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { TaskRunner, useTask } from '../hooks/useTask';
import { useSession } from '../session';
import { blank, settingsOf } from '../state/analysis';
import { Awaited, TaskStatus } from '../ui/Awaited';
import { FileButton } from '../ui/FileButton';
import { Check, Few, Notes } from '../ui/parts';
import { codeOf, Problem } from '../ui/Problem';
import { detachCallsets } from '../variants/store';
import { firstChoices, useChoices, type Choices, type Choose } from './choices';
import { SaveCohort } from './CohortExport';
import { droppedFiles } from './dropped';
import { exampleCohort } from './example';
import { Families, familiesAtOnce } from './Families';
import { RecurrentGenes } from './Genes';
import { changedSigns, held, noteRead, type Sources } from './held';

/** A reading goes on while another view is shown. */
const reader = new TaskRunner();

const wayBack = 'The Cohort tab returns to it, and keeps your marks and changes to signs. To keep other changes, save the case.';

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

function Tools({ result, choices, choose }: Shown): VNode {
  const { show } = choices;
  const titles = { families: `Families (${count(result.allFamilies)})`, genes: `Genes that recur (${count(result.allGenes)})` };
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
        <SaveCohort {...choices} />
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
  const { host, analysis, journal, startOver, refresh } = useSession();
  const [reading, opening] = [useTask(reader), useTask()];
  const [choices, choose] = useChoices();
  const { sources, works } = held;
  const [signs, setSigns] = useState(sources?.signs ?? '');
  const { novel, search, offset, top } = choices;
  const view = { novel, search, offset, top, limit: familiesAtOnce, marks: works[0]?.marks };
  const isRead = sources !== undefined && !held.waiting && !reading.running && !reading.error && !reading.cancelled;
  const answer = useAnswer('cohort', isRead ? view : null);
  const last = works.find((work) => work.sources && work.sources !== sources)?.sources;

  function read(next: Sources) {
    held.sources = next;
    setSigns(next.signs);
    const { files } = next;
    const query = { ...settingsOf(analysis.query), method: undefined, preset: undefined, links: analysis.query.links };
    const request = { names: files.map(nameOf), frequencies: next.frequencies.map(nameOf), query, signs: next.signs.trim() };
    reading.run(async (controls) => {
      await host.engine.call('readCohort', request, { ...controls, files });
      noteRead(next);
      journal.rewrite();
    });
  }

  function readAnother(next: Sources) {
    held.waiting = undefined;
    choose(firstChoices);
    read(next);
  }

  const begin = (files: File[]) => readAnother({ files, frequencies: [], signs: sources ? '' : signs });

  function add(files: File[], frequencies: File[] = []) {
    const names = new Set(files.map(nameOf));
    // Frequencies that were refused would refuse the cohort again.
    const wasTaken = (file: File) => !sources!.frequencies.includes(file) || works[0]?.sources?.files.includes(file);
    const stays = (file: File) => !names.has(nameOf(file)) && wasTaken(file);
    read({
      files: [...sources!.files.filter(stays), ...files],
      frequencies: [...sources!.frequencies.filter(stays), ...frequencies],
      signs,
    });
  }

  function open(id: string, gene?: string) {
    opening.run(async (controls) => {
      const family = await host.engine.call('cohortCase', { id, view }, controls);
      controls.signal.throwIfAborted();
      const { terms, excluded, exome } = family.query;
      const origin = { work: works[0].key, id, sample: exome?.sample, signs: { terms, excluded } };
      const changes = works[0].signs[id];
      const notes = [`This is ${id} of the cohort. ${wayBack}`];
      if (changes) notes.push('Its signs have your changes, which the cohort’s own figures do not use.');
      const query = { ...family.query, ...(changes && changedSigns(origin.signs, changes)) };
      startOver(() => ({ ...blank, ...family, query, files: detachCallsets(family.files), origin, gene, notes }));
      document.getElementById('main')?.focus();
    });
  }

  useLayoutEffect(() => {
    held.take = (dropped) => opening.run(async () => (reading.error ? add : begin)(await droppedFiles(dropped)));
    return () => (held.take = undefined);
  });
  useLayoutEffect(() => held.waiting && begin(held.waiting), [held.waiting]);
  useLayoutEffect(() => {
    if (codeOf(answer.error) === 'needs-upload') read(sources!);
  }, [answer.error]);

  return (
    <section id="cohort" class="stack">
      <div class="spread">
        <h2>{answer.result?.isSince ? 'What is new in the cohort' : 'Cohort'}</h2>
        <div class="row tools">
          <FileButton id="cohort-files" multiple onFiles={begin}>
            Open files
          </FileButton>
          <FileButton id="cohort-folder" folder onFiles={begin}>
            Open a folder
          </FileButton>
          {sources && (
            <>
              <FileButton id="cohort-more" multiple onFiles={add}>
                Add files
              </FileButton>
              <FileButton id="cohort-frequencies" multiple onFiles={(files) => add(files, files)}>
                Add frequencies
              </FileButton>
            </>
          )}
        </div>
      </div>
      {!sources && works.length > 0 && (
        <p class="notice" id="cohort-reloaded">
          The page was reloaded, so open the cohort’s files again. Your marks, notes and changes to signs are kept.
        </p>
      )}
      {!isRead && !reading.running && <Introduction onExample={() => begin(exampleCohort())} />}
      <details class="tools" open={!sources || undefined}>
        <summary>Signs that every patient has{signs && `: ${signs}`}</summary>
        <input
          id="cohort-signs"
          type="text"
          aria-label="Signs that every patient has"
          placeholder="Optional: global developmental delay, HP:0001250"
          value={signs}
          onInput={({ currentTarget }) => setSigns(currentTarget.value)}
          onChange={({ currentTarget }) => sources && read({ ...sources, signs: currentTarget.value })}
        />
      </details>
      <TaskStatus task={reading} label="Reading the cohort" />
      {last && !reading.running && (
        <p class="tools">
          <button type="button" id="cohort-back" class="link" onClick={() => readAnother(last)}>
            Back to the last cohort
          </button>
        </p>
      )}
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
