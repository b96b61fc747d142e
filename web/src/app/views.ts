// The page's views. Adding one takes its component, its name in state/analysis.ts, and a row here and in later.ts.
import type { FunctionComponent } from 'preact';
import type { Info, Query, Ranking } from '../engine/types';
import { held } from './cohort/held';
import { Data } from './data/Data';
import type { Answer } from './hooks/useAnswer';
import { Rebuild } from './rebuild/Rebuild';
import { Genes } from './results/Genes';
import { hasStart, isPatient, type Tab } from './state/analysis';
import { lazy } from './ui/lazy';

/** What a view of the answer gets. While busy, the ranking is that of the last question. */
export interface AnswerProps {
  info: Info;
  ranking: Ranking;
  busy: boolean;
}

/** A view of the answer. It is drawn under the answer's title, with "Why this gene?" beside it. */
export interface AnswerView {
  title: string;
  /** Whether the question calls for it. The count is of the known genes in use, a disease's own included. */
  suits: (query: Query, knownGenes: number) => boolean;
  Answer: FunctionComponent<AnswerProps>;
  /** Whether the table of genes follows it. */
  withTable?: boolean;
}

/** A view of Phenoweave itself, which needs no question. */
export interface ToolView {
  title: string;
  Tool: FunctionComponent<{ info: Info; ranking: Answer<Ranking> }>;
  /** Absent, it is always offered. */
  suits?: AnswerView['suits'];
  withTable?: boolean;
}

export const views: Record<Tab, AnswerView | ToolView> = {
  ranking: { title: 'Genes', suits: () => true, Answer: Genes, withTable: true },
  diseases: {
    title: 'Diseases',
    suits: ({ terms, diseases, genes }) => (terms ?? diseases) !== undefined || genes?.length === 1,
    Answer: lazy<AnswerProps>(async () => (await import('./later')).Diseases),
  },
  shortlist: {
    title: 'Shortlist',
    suits: isPatient,
    Answer: lazy<AnswerProps>(async () => (await import('./later')).Shortlist),
  },
  loci: {
    title: 'Loci',
    suits: ({ regions = [], window }) => regions.length > 1 || !!window,
    Answer: lazy<AnswerProps>(async () => (await import('./later')).Loci),
  },
  network: {
    title: 'Network',
    suits: (query, knownGenes) => knownGenes > 0 || !isPatient(query),
    Answer: lazy<AnswerProps>(async () => (await import('./later')).Network),
    withTable: true,
  },
  enrich: {
    title: 'What they share',
    suits: (query, knownGenes) => knownGenes > 1 || !isPatient(query),
    Answer: lazy<AnswerProps>(async () => (await import('./later')).Enrichment),
  },
  trust: {
    title: 'Can I trust this?',
    suits: ({ diseases, terms }, knownGenes) => knownGenes > (diseases || terms ? 0 : 1),
    Answer: lazy<AnswerProps>(async () => (await import('./later')).Trust),
  },
  rebuild: {
    title: 'Rebuild network',
    Tool: Rebuild,
    suits: (query) => !isPatient(query) || query.network !== undefined,
    withTable: true,
  },
  cohort: {
    title: 'Cohort',
    Tool: lazy(async () => (await import('./later')).Cohort),
    suits: (query) => !hasStart(query) || held.sources !== undefined || held.works.length > 0,
  },
  accuracy: { title: 'How good is it?', Tool: lazy(async () => (await import('./accuracy/Accuracy')).Accuracy) },
  data: { title: 'Data', Tool: Data },
};
