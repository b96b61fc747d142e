// A cohort is too large for the history, so it lies beside the analysis and lasts as long as the page. Nothing here enters an address.
import type { Case, Mark } from '../../engine/types';
import type { Analysis } from '../state/analysis';
import { marksOf } from '../triage/marks';

interface Held {
  files?: File[];
  /** Those of the files that are tables of allele frequencies. */
  frequencies: WeakSet<File>;
  /** Files that the view is to read as soon as it is shown. */
  waiting?: File[];
  /** The ids of the families that were opened, by what tells their cases apart. */
  opened: Map<string, string>;
  marks: Record<string, Mark[]>;
  /** The files that the marks are about. */
  marked: File[];
  /** The last files that could be read. */
  lastRead?: File[];
}

export const held: Held = { frequencies: new WeakSet(), opened: new Map(), marks: {}, marked: [] };

/** Marks last while their files do, so that opening a wrong file loses none. */
export function noteRead(files: File[]): void {
  const stamp = ({ name, size, lastModified }: File) => `${name} ${size} ${lastModified}`;
  const stamps = new Set(files.map(stamp));
  if (!held.marked.every((file) => stamps.has(stamp(file)))) Object.assign(held, { marks: {}, opened: new Map() });
  held.marked = held.lastRead = files;
}

export function identityOf({ query: { exome, terms }, subjects }: Case): string {
  return JSON.stringify(exome ? [exome.sample, exome.files] : [subjects ?? terms]);
}

/** Takes the marks of a family that was opened from the cohort. The case behind the cohort's own view may be an older one. */
export function keepMarks(analysis: Analysis): void {
  const id = analysis.tab === 'cohort' ? undefined : held.opened.get(identityOf(analysis));
  if (id !== undefined) held.marks = { ...held.marks, [id]: marksOf(analysis) };
}
