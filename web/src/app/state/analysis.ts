import type { Case, Edit, Query, Reading, Settings, View } from '../../engine/types';
import type { Origin } from '../cohort/held';
import type { Kept } from './kept';

export const tabs = ['ranking', 'diseases', 'shortlist', 'loci', 'network', 'enrich', 'trust', 'rebuild', 'cohort', 'accuracy', 'data'] as const;
export type Tab = (typeof tabs)[number];

/** Where the views that older links and saved analyses name are now. */
export const movedTabs = new Map<unknown, Tab>([['diagnostics', 'rebuild']]);

export type NetworkChoice = Pick<Settings, 'network' | 'preset'>;

/** Everything that back, forward, reload and a saved file bring back: a case, and how it is shown. */
export interface Analysis extends Case {
  view: View;
  tab: Tab;
  /** The gene that is being explained. */
  gene?: string;
  /** The network in use before the last rebuild. */
  before?: NetworkChoice;
  kept?: Kept;
  /** The digest of a bundle that the analysis was made with. */
  bundle?: string;
  /** Set for a family that was opened from a cohort. */
  origin?: Origin;
  /** What the user should know about the link or file that was last read. */
  notes?: string[];
  /** What the engine is yet to apply to the case. An analysis that is shown has none. */
  pending?: Change;
}

export interface Change {
  edits?: Edit[];
  readings?: Reading[];
  answers?: Record<string, string>;
}

/** Parts an analysis into what only the engine changes, and the rest. */
export function split({ view, tab, gene, before, kept, bundle, origin, notes, pending, ...rest }: Analysis): [Case, Omit<Analysis, keyof Case>] {
  return [rest, { view, tab, gene, before, kept, bundle, origin, notes, pending }];
}

export const blank: Analysis = { query: {}, view: {}, tab: 'ranking' };

/** Whether there is something to ask. Absent phenotypes count, so that the engine can say why they are not enough. */
export function hasStart({ diseases, terms, excluded, genes, exome, regions = [], window }: Query): boolean {
  const hasLoci = regions.length > 1 || (regions.length > 0 && !!window);
  return hasLoci || exome !== undefined || [diseases, terms, excluded, genes].some((list) => list?.length);
}

export function isPatient({ terms, exome }: Query): boolean {
  return (terms ?? exome) !== undefined;
}

export function settingsOf({ method, preset, restart, stay, geneShare, network }: Query): Settings {
  return { method, preset, restart, stay, geneShare, network };
}
