import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EngineError } from '../../engine/client';
import type { Edit as CaseEdit, Field, Reading } from '../../engine/types';
import { held } from '../cohort/held';
import { useTask, type Controls, type Task } from '../hooks/useTask';
import { useSession } from '../session';
import { split, type Analysis } from '../state/analysis';
import { add, changeCase, sequence, set } from '../state/edits';
import { dropsMarks } from '../triage/marks';
import { fetched } from '../ui/lazy';
import { codeOf } from '../ui/Problem';
import { detachCallsets } from '../variants/store';
import { searchRequest, sureAddition, type Addition } from './suggestions';

interface Given {
  field: Field;
  text?: string;
  files?: File[];
  /** Edits that may raise a question, or that say how the files are to be read. */
  edits?: CaseEdit[];
  answers?: Record<string, string>;
  /** Text that was entered in the search box before its suggestions came. */
  unsearched?: boolean;
  /** Files that the case already has. */
  again?: boolean;
  /** Kept, so that a question about the case costs no second reading. */
  reading?: Reading;
  onRead?: () => void;
}

/** Takes what users type, paste, drop and open to the engine, in turn, and its readings into the query. */
export interface Intake {
  task: Task;
  /** The texts and file names that wait their turn, or are being read. */
  waiting: string[];
  read: (text: string, field: Field, onRead?: () => void) => void;
  /** Takes the best suggestion for a text, whenever the engine is ready to give it. */
  enter: (text: string) => void;
  choose: (addition: Addition) => void;
  /** Opens files of any kind, saved analyses too. */
  open: (files: File[], field?: Field) => void;
  /** Reads the input that failed again, with the answer to the engine's question. */
  answer: (question: string, choice: string) => void;
  /** Gives up the input that failed, and goes on to the next. */
  skip: () => void;
  /** Hands the files that ask for their patient to the cohort's view. Absent unless there are such files. */
  openAsCohort?: () => void;
  /** Gives up all that waits or, given a field, what waits for that one. */
  drop: (field?: Field) => void;
  /** Reads another column of the candidates' file. Absent once the page has lost it, as on reload. */
  chooseColumn?: (column: string) => void;
  choosePatient: (sample: string) => void;
  /** Prose that waits to be looked through for phenotypes. */
  letter?: string;
  setLetter: (text: string | undefined) => void;
  /** The last file was a network, which is for another view. */
  gaveNetwork: boolean;
}

export function useIntake(): Intake {
  const { host, analysis, update, startOver, journal, refresh, sitting } = useSession();
  const task = useTask();
  const queue = useRef<Given[]>([]);
  const state = useRef<'idle' | 'reading' | 'failed'>('idle');
  /** The files behind the panel, by its name, and behind each callset, by its digest. */
  const origins = useRef(new Map<string, Given>());
  const [letter, setLetter] = useState<string>();
  const [format, setFormat] = useState<string>();
  const [, redraw] = useState({});

  function choose({ field, ids }: Addition) {
    journal.vocabulary.learn(field, ids);
    update(add(field, ids));
  }

  async function read(given: Given, controls: Controls): Promise<Reading> {
    const { field, text, files, edits, answers, again } = given;
    const change = { case: split(journal.analysis)[0], edits, answers };
    const request = { field, text, names: files?.map(({ name }) => name), change, answers, again };
    const reading = await host.engine.call('read', request, { ...controls, files });
    controls.signal.throwIfAborted();
    for (const list of ['diseases', 'genes', 'regions'] as const) journal.vocabulary.learn(list, reading[list]);
    return { ...reading, files: detachCallsets(reading.files) };
  }

  function remember(given: Given, { name, candidates, files: vcfs = [] }: Reading) {
    const { field, files = [], answers = {} } = given;
    const keep = (key: string, wanted: string) => {
      const at = files.findIndex((file) => file.name === wanted);
      // A question about a file has its place in its key.
      const own = Object.entries(answers).filter(([question]) => question.startsWith(`${at}:`));
      const renumbered = Object.fromEntries(own.map(([question, choice]) => [question.replace(/^\d+/, '0'), choice]));
      if (at >= 0) origins.current.set(key, { field, files: [files[at]], answers: renumbered, again: true });
    };
    if (name && candidates) keep(name, name);
    for (const vcf of vcfs) keep(vcf.digest, vcf.name);
  }

  async function apply(given: Given, { saved, ...reading }: Reading, { signal }: Controls) {
    setFormat(reading.format);
    if (reading.prose !== undefined) return setLetter(reading.prose);
    const opened = saved && (await fetched(import('../later'))).fromSaved(saved, reading.name ?? 'The file');
    const start = (current: Analysis) => opened ?? current;
    const isOnlySaved = opened && given.files?.length === 1;
    const edit = isOnlySaved ? start : sequence(start, changeCase({ readings: [reading], edits: given.edits, answers: given.answers }));
    const typingOn = reading.text !== undefined && journal.analysis.source?.text !== undefined;
    const isNewPatient = await journal.change(edit, typingOn ? 'replace' : 'push', signal);
    remember(given, reading);
    if (opened && !dropsMarks(journal.analysis.marks, opened.marks)) journal.savedMarks = opened.marks;
    if (isNewPatient || opened) startOver();
    // The same case may have lacked these variants.
    else if (reading.files) refresh();
  }

  async function take(given: Given, controls: Controls) {
    const { text, files, edits, answers } = given;
    if (given.unsearched && text) {
      const sure = sureAddition(await host.engine.call('search', searchRequest(text, journal.analysis), controls));
      controls.signal.throwIfAborted();
      if (sure) return choose(sure);
    }
    if (text === undefined && !files) return journal.change(changeCase({ edits, answers }), 'push', controls.signal);
    given.reading ??= await read(given, controls);
    await apply(given, given.reading, controls);
    given.onRead?.();
  }

  /** Starts on a new queue, and stops whatever was being read. */
  function restart(inputs: Given[]) {
    queue.current = inputs;
    state.current = 'idle';
    if (!inputs.length) return task.reset();
    task.run(async (controls) => {
      state.current = 'reading';
      try {
        while (queue.current.length) {
          await take(queue.current[0], controls);
          controls.signal.throwIfAborted();
          queue.current.shift();
        }
        state.current = 'idle';
      } catch (error) {
        if (!controls.signal.aborted) state.current = 'failed';
        throw error;
      }
    });
  }

  function give(given: Given) {
    // Only the latest text of the candidates' box matters.
    const outdated = ({ field, files }: Given) => given.field === 'candidates' && field === 'candidates' && !files && !given.files;
    const rest = queue.current.slice(state.current === 'failed' ? 1 : 0).filter((each) => !outdated(each));
    // Files that wait for an answer are not given up for a typed word: their question comes back after it.
    const [first] = queue.current;
    const isAsked = state.current === 'failed' && task.error instanceof EngineError && task.error.question;
    if (isAsked && first.files && !given.files) return restart([...rest, given, first]);
    if (state.current !== 'reading' || rest[0] !== queue.current[0]) return restart([...rest, given]);
    queue.current = [...rest, given];
    redraw({});
  }

  function drop(field?: Field) {
    setFormat(undefined);
    restart(queue.current.filter((given) => field !== undefined && given.field !== field));
  }

  // A question or an error was about the analysis that Back, a link or another case has left.
  useLayoutEffect(() => {
    const leave = () => state.current === 'failed' && drop();
    leave();
    addEventListener('popstate', leave);
    return () => removeEventListener('popstate', leave);
  }, [sitting]);

  const needed = () => state.current === 'failed' && task.error && codeOf(task.error);

  function openAsCohort() {
    held.waiting = queue.current[0].files;
    restart(queue.current.slice(1));
    update(set({ tab: 'cohort' }));
  }

  function open(files: File[], field: Field = 'open') {
    const [failed, ...rest] = queue.current;
    // Another family's patient waits for the case's VCF, if the page has lost it.
    const isOwn = ({ name }: File) => analysis.files?.some((file) => file.name === name);
    if (needed() === 'needs-variants' && failed.edits && files.some(isOwn)) return restart([{ ...failed, files, again: true }, ...rest]);
    // A pedigree or phenopacket may answer the question of who the patient is, so it joins the files that wait for that.
    if (needed() !== 'needs-sample' || !failed.files || files.some(({ name }) => /\.vcf(\.b?gz)?$/i.test(name))) return give({ field, files });
    restart([{ ...failed, field: failed.field === field ? field : 'open', files: [...failed.files, ...files], reading: undefined }, ...rest]);
  }

  // A VCF of many samples keeps one family's calls, so another family's patient takes the file.
  function choosePatient(sample: string) {
    const lacking = analysis.files?.find(({ samples, called }) => samples.includes(sample) && !called.includes(sample));
    give({ field: 'open', ...origins.current.get(lacking?.digest ?? ''), edits: [{ kind: 'patient', value: sample }] });
  }

  const panel = origins.current.get(analysis.source?.name ?? '');
  return {
    task: { ...task, cancel: () => drop() },
    waiting: queue.current.flatMap(({ text, files }) => files?.map(({ name }) => name) ?? [text ?? '']),
    read: (text, field, onRead) => give({ field, text, onRead }),
    enter: (text) => give({ field: 'start', text, unsearched: true }),
    choose,
    open,
    answer: (question, choice) => restart(queue.current.map((given, at) => (at ? given : { ...given, answers: { ...given.answers, [question]: choice } }))),
    skip: () => restart(queue.current.slice(1)),
    openAsCohort: needed() === 'needs-sample' && queue.current[0].files ? openAsCohort : undefined,
    drop,
    chooseColumn: panel && ((column) => give({ ...panel, answers: { ...panel.answers, '0:needs-column': column } })),
    choosePatient,
    letter,
    setLetter,
    gaveNetwork: format === 'network',
  };
}
