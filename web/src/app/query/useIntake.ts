import { useRef, useState } from 'preact/hooks';
import { EngineError } from '../../engine/client';
import type { ReadRequest } from '../../engine/types';
import { useTask, type Controls, type Task } from '../hooks/useTask';
import { useSession } from '../session';
import type { CandidateSource } from '../state/analysis';
import { rankAmong, sequence, setQuery, startFrom } from '../state/edits';
import { fetched } from '../ui/lazy';

/** Whether genes are the known ones to start from, or the candidates to rank. */
export type Role = 'start' | 'candidates';
export type ReadOptions = Pick<ReadRequest, 'column' | 'assembly' | 'variants'>;

interface Given {
  input: File | string;
  role: Role;
  options: ReadOptions;
}

/** Takes what users paste, drop and open to the engine, and its reading into the query. */
export interface Intake {
  task: Task;
  /** The role of what was last given. */
  role?: Role;
  read: (input: File | string, role: Role) => void;
  /** Opens files of any kind. Their genes become candidates, unless the role says otherwise. */
  open: (files: File[], role?: Role) => void;
  /** Reads the last input again, with the answer to the engine's question. */
  answer: (options: ReadOptions) => void;
  /** Reads the candidates' file again in another way. Absent once the page has lost the file, as on reload. */
  reread?: (options: ReadOptions) => void;
}

async function isSavedAnalysis(file: File): Promise<boolean> {
  return /\.phenoweave.*\.json$/i.test(file.name) || (await file.slice(0, 200).text()).includes('"phenoweave-analysis"');
}

export function useIntake(): Intake {
  const { host, analysis, update } = useSession();
  const task = useTask();
  const [last, setLast] = useState<Given>();
  const origins = useRef(new WeakMap<CandidateSource, Given>());
  const waiting = useRef<Given[]>([]);

  async function describe(input: File | string): Promise<[ReadRequest, File[]]> {
    if (typeof input === 'string') return [{ text: input }, []];
    if (!/\.xls[xm]$/i.test(input.name)) return [{ name: input.name }, [input]];
    if (host.edition === 'small') {
      throw new EngineError({ code: 'not-included', message: 'reading xlsx is not in this edition: save the sheet as CSV, or paste its genes' });
    }
    const { readWorkbook } = await fetched(import('../workbook'));
    return [{ name: input.name, sheets: await readWorkbook(input) }, []];
  }

  async function take(given: Given, controls: Controls) {
    const { input, role, options } = given;
    const fromFile = typeof input !== 'string';
    setLast(given);
    if (fromFile && (await isSavedAnalysis(input))) {
      const saved = await (await fetched(import('../state/saved'))).readAnalysis(input);
      return update(() => saved);
    }
    const [request, files] = await describe(input);
    const reading = await host.engine.call('read', { ...request, ...options }, { ...controls, files });
    controls.signal.throwIfAborted();
    const assembly = reading.regions.length && options.assembly ? [setQuery({ assembly: options.assembly })] : [];
    const onlyStarts = !reading.genes.length && !reading.regions.length && !reading.vcf;
    if (!reading.vcf && (role === 'start' || (fromFile && onlyStarts))) {
      return update(sequence(startFrom(reading, fromFile), ...assembly));
    }
    const origin = fromFile ? { name: input.name, filter: options.variants } : { text: input };
    const typingOn = !fromFile && analysis.source?.text !== undefined;
    update(
      (current) => {
        const edited = sequence(rankAmong(reading, origin), ...assembly)(current);
        origins.current.set(edited.source!, given);
        return edited;
      },
      typingOn ? 'replace' : 'push',
    );
  }

  /** Reads inputs in turn. Those behind one that needs an answer wait for it. */
  function run(inputs: Given[]) {
    waiting.current = inputs;
    task.run(async (controls) => {
      for (const given of waiting.current) {
        await take(given, controls);
        waiting.current = waiting.current.slice(1);
      }
    });
  }

  const amended = (given: Given, options: ReadOptions) => ({ ...given, options: { ...given.options, ...options } });
  const origin = analysis.source && origins.current.get(analysis.source);
  return {
    task,
    role: last?.role,
    read: (input, role) => run([{ input, role, options: {} }]),
    open: (files, role = 'candidates') => run(files.map((input) => ({ input, role, options: {} }))),
    answer: (options) => last && run([amended(last, options), ...waiting.current.slice(1)]),
    reread: origin && ((options) => run([amended(origin, options)])),
  };
}
