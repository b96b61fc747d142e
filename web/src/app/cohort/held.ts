// A cohort is too large for the history, so the page holds its files, and the history only what the user did to its families.
// Nothing here enters an address.
import type { Mark, Query } from '../../engine/types';
import type { Analysis } from '../state/analysis';
import { marksOf } from '../triage/marks';

const signLists = ['terms', 'excluded'] as const;
type Signs = Pick<Query, (typeof signLists)[number]>;

/** What a cohort is read from. */
export interface Sources {
  files: File[];
  /** Those of the files that are tables of allele frequencies. */
  frequencies: File[];
  /** What every patient has. */
  signs: string;
}

/** A cohort that could be read, with the user's changes by family. */
export interface Work {
  key: number;
  /** Absent after a reload. In Chromium, Back loses a history entry that holds a file. */
  sources?: Sources;
  /** These tell its files when they are opened again. */
  stamps: string[];
  marks: Record<string, Mark[]>;
  signs: Record<string, { added: Signs; removed: Signs } | undefined>;
}

/** Says which family of which cohort an analysis is, and what the cohort's files say of it. */
export interface Origin {
  work: number;
  id: string;
  sample?: string;
  signs: Signs;
}

interface Held {
  /** The latest, whether they could be read or not. */
  sources?: Sources;
  /** The latest first. */
  works: Work[];
  /** Files that the view is to read as soon as it is shown. */
  waiting?: File[];
  /** Takes what is dropped on the page, while the view is shown. */
  take?: (dropped: DataTransfer) => void;
}

export const held: Held = { works: [] };

const stampOf = ({ name, size, lastModified }: File) => `${name} ${size} ${lastModified}`;

/** Goes on with the work that these sources add to, or that has half of its files among them. Other work is set aside. */
export function noteRead(sources: Sources): void {
  // Frequencies, or a trio's pedigree, may serve many cohorts.
  const files = new Set(sources.files.filter((file) => !sources.frequencies.includes(file) && !/\.ped$/i.test(file.name)));
  const stamps = new Set([...files].map(stampOf));
  const earlier =
    held.works.find((work) => work.sources?.files.some((file) => files.has(file))) ??
    held.works.find((work) => 2 * work.stamps.filter((stamp) => stamps.has(stamp)).length >= work.stamps.length);
  const work = Object.assign(earlier ?? { key: Math.random(), marks: {}, signs: {} }, { sources, stamps: [...stamps] });
  held.works = [work, ...held.works.filter((other) => other !== work)];
}

function eachList(list: (name: keyof Signs) => string[]): Signs {
  return Object.fromEntries(signLists.map((name) => [name, list(name).length ? list(name) : undefined]));
}

const without = (signs: Signs, others: Signs) =>
  eachList((name) => signs[name]?.filter((id) => !others[name]?.includes(id)) ?? []);

/** Makes the user's changes again, on top of what the files say now. */
export function changedSigns(signs: Signs, { added, removed }: NonNullable<Work['signs'][string]>): Signs {
  const left = without(without(signs, removed), added);
  return eachList((name) => [...(left[name] ?? []), ...(added[name] ?? [])]);
}

function workOf({ origin, query }: Analysis): Work | undefined {
  return origin?.sample === query.exome?.sample ? held.works.find(({ key }) => key === origin?.work) : undefined;
}

/** Takes the marks and signs of a family that was opened from a cohort. The case behind the cohort's own view may be older. */
export function keepChanges(analysis: Analysis): void {
  const { origin, query, tab } = analysis;
  const work = workOf(analysis);
  if (!origin || !work || tab === 'cohort') return;
  const [added, removed] = [without(query, origin.signs), without(origin.signs, query)];
  work.marks = { ...work.marks, [origin.id]: marksOf(analysis) };
  work.signs[origin.id] = signLists.some((name) => added[name] ?? removed[name]) ? { added, removed } : undefined;
}

/** Says that leaving the analysis loses none of its marks. */
export const isKeptByCohort = (analysis: Analysis): boolean =>
  workOf(analysis) !== undefined && marksOf(analysis).length === analysis.marks?.length;

export const hasCohortWork = (): boolean =>
  held.works.some(({ marks, signs }) => Object.values(marks).flat().length > 0 || Object.values(signs).some(Boolean));
