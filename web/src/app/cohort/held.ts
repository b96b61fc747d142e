// A cohort's variants are too large for the history, so the page holds its files and what the user did to its families.
// Nothing here enters an address.
import type { Mark, Query } from '../../engine/types';
import type { Analysis } from '../state/analysis';
import { marksOf } from '../triage/marks';

type Signs = Pick<Query, 'terms' | 'excluded'>;

/** What a cohort is read from. */
export interface Sources {
  files: File[];
  /** Those of the files that are tables of allele frequencies. */
  frequencies: File[];
  /** What every patient has. */
  signs: string;
}

/** A cohort that could be read, with the user's changes by family. */
interface Work {
  key: number;
  sources: Sources;
  marks: Record<string, Mark[]>;
  signs: Record<string, Signs | undefined>;
}

/** Says which family of which cohort an analysis is, and how it was opened. */
export interface Origin {
  work: number;
  id: string;
  sample?: string;
  signs: string;
}

export interface Held {
  /** The latest, whether they could be read or not. */
  sources?: Sources;
  /** The latest first. */
  works: Work[];
  /** Files that the view is to read as soon as it is shown. */
  waiting?: File[];
}

export const held: Held = { works: [] };

const stamp = ({ name, size, lastModified }: File) => `${name} ${size} ${lastModified}`;

/** Goes on with the work that these sources add to, or that had the same files. Another cohort's is set aside, not lost. */
export function noteRead(sources: Sources): void {
  const [files, stamps] = [new Set(sources.files), new Set(sources.files.map(stamp))];
  const earlier =
    held.works.find((work) => work.sources.files.some((file) => files.has(file))) ??
    held.works.find((work) => work.sources.files.every((file) => stamps.has(stamp(file))));
  const work = Object.assign(earlier ?? { key: Math.random(), marks: {}, signs: {} }, { sources });
  held.works = [work, ...held.works.filter((other) => other !== work)];
}

export const signsText = ({ terms, excluded }: Signs): string => JSON.stringify([terms, excluded]);

/** Takes the marks and signs of a family that was opened from a cohort. The case behind the cohort's own view may be older. */
export function keepChanges(analysis: Analysis): void {
  const { origin, query, tab } = analysis;
  const work = held.works.find(({ key }) => key === origin?.work);
  if (!origin || !work || tab === 'cohort' || origin.sample !== query.exome?.sample) return;
  work.marks = { ...work.marks, [origin.id]: marksOf(analysis) };
  work.signs[origin.id] = signsText(query) === origin.signs ? undefined : { terms: query.terms, excluded: query.excluded };
}

export const hasCohortMarks = (): boolean => held.works.some(({ marks }) => Object.values(marks).some((own) => own.length > 0));
