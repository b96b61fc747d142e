import type { Case, Decision, Mark } from '../../engine/types';
import { editCase, type Edit } from '../state/edits';

export type Subject = Pick<Mark, 'gene' | 'variant'>;

export const decisionKeys: Record<string, Decision | undefined> = { s: 'shortlisted', d: 'dismissed' };

export function marksOf({ marks = [], query }: Case): Mark[] {
  return marks.filter(({ patient }) => patient === query.exome?.sample);
}

export function markOf(held: Case, { gene, variant }: Subject): Mark {
  return marksOf(held).find((mark) => mark.gene === gene && mark.variant === variant) ?? { gene, variant };
}

/** A gene shows as shortlisted when any of its variants is. */
export function decisionsOf(held: Case): Map<string, Decision> {
  const marks = marksOf(held);
  const ofGenes = marks.filter(({ variant, decision }) => !variant && decision);
  const shortlisted = marks.filter(({ decision }) => decision === 'shortlisted');
  return new Map([...ofGenes, ...shortlisted].map(({ gene, decision }) => [gene, decision!]));
}

/** Changes the mark as it is when the edit's turn comes, so that two quick changes both hold. */
export function editMark(subject: Subject, change: (mark: Mark) => Partial<Mark>): Edit {
  return (analysis) => {
    const mark = markOf(analysis, subject);
    return editCase({ kind: 'mark', mark: { ...mark, ...change(mark) } })(analysis);
  };
}

export function toggle(subject: Subject, decision: Decision): Edit {
  return editMark(subject, (mark) => ({ decision: mark.decision === decision ? undefined : decision }));
}

/** Whether some of the marks are not among the others, whoever the patient is called. */
export function dropsMarks(marks: Mark[] = [], others: Mark[] = []): boolean {
  const said = (mark: Mark) => JSON.stringify({ ...mark, patient: undefined });
  const kept = new Set(others.map(said));
  return marks !== others && marks.some((mark) => !kept.has(said(mark)));
}

/** For two entries of the history. Without variants, only the same signs show it. */
export function isSamePatient({ query: a }: Case, { query: b }: Case): boolean {
  if (a.exome && b.exome) return a.exome.files?.some((digest) => b.exome?.files?.includes(digest)) ?? false;
  return a.terms !== undefined && String(a.terms) === String(b.terms);
}
