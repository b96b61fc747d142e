// What may enter the address, a link or a snippet. Anything that this file does not let out stays in.
import type { InputReport, Query } from '../../engine/types';
import { settingsOf, type Analysis } from './analysis';

/** The lists of a query that can hold something private. */
const privateFields = ['diseases', 'terms', 'excluded', 'candidates', 'genes', 'without', 'regions', 'regionGenes'] as const;
type PrivateField = (typeof privateFields)[number];

/** The lists that hold no secret of their own, unless the case withholds them. */
const openLists = ['diseases', 'genes', 'without', 'regions'] as const;

/** The names that the engine has looked up. Until it has found one, a name may be anyone's free text. */
export class Vocabulary {
  private readonly found = new Map<string, boolean>();

  learn(field: string, names: string[], found = true): void {
    for (const name of names) this.found.set(`${field} ${name}`, found);
  }

  learnReports(inputs: InputReport[]): void {
    for (const { field, items } of inputs) {
      if (openLists.some((open) => open === field)) for (const { input, status } of items) this.learn(field, [input], status === 'found');
    }
  }

  /** Undefined for a name that was never looked up. A disease's id is no free text, and need not wait. */
  has(field: string, name: string): boolean | undefined {
    return this.found.get(`${field} ${name}`) ?? (field === 'diseases' && /^(OMIM|ORPHA):\d{1,6}$/.test(name) ? true : undefined);
  }
}

/** The lists in use that are private as a whole. */
export function privateLists({ query, withheld = [] }: Analysis): PrivateField[] {
  const isOpen = (field: PrivateField) => openLists.some((open) => open === field) && !withheld.includes(field);
  return privateFields.filter((field) => !isOpen(field) && query[field] !== undefined);
}

/** Whether the ranking itself would give something private away. */
export function isPrivate(analysis: Analysis): boolean {
  const { exome, sex, links } = analysis.query;
  return (exome ?? sex ?? links) !== undefined || privateLists(analysis).length > 0;
}

export interface Secret {
  kind: PrivateField | 'unread' | 'unchecked' | 'sex' | 'search';
  entries: string[];
}

/** An analysis as others may see it. */
export interface Disclosure {
  analysis: Analysis;
  /** Whether it lacks something that the ranking rests on. */
  partial: boolean;
}

/** What only the user's consent puts into a link. */
export function secretsOf(analysis: Analysis, vocabulary: Vocabulary): Secret[] {
  const { query, view } = analysis;
  const hidden = privateLists(analysis);
  const named = (found?: false) => openLists.flatMap((field) => (hidden.includes(field) ? [] : (query[field] ?? []).filter((name) => vocabulary.has(field, name) === found)));
  const others: Secret[] = [
    { kind: 'unread', entries: [...named(false), ...(query.unread ?? []).map(({ text }) => text)] },
    { kind: 'unchecked', entries: named(undefined) },
    { kind: 'sex', entries: query.sex ? [query.sex] : [] },
    { kind: 'search', entries: view.search ? [view.search] : [] },
  ];
  return [...hidden.map((kind) => ({ kind, entries: query[kind] ?? [] })), ...others.filter(({ entries }) => entries.length)];
}

/** What may go out with no consent. */
export function withoutSecrets(analysis: Analysis, vocabulary: Vocabulary): Disclosure {
  const { query, view, tab, gene, bundle } = analysis;
  const { neighbours, upload, novel, assembly, window } = query;
  const open: Query = { ...settingsOf(query), neighbours, upload, novel };
  const hidden = privateLists(analysis);
  const secret = isPrivate(analysis);
  let partial = secret;
  for (const field of openLists.filter((each) => !hidden.includes(each))) {
    const names = query[field] ?? [];
    const found = names.filter((name) => vocabulary.has(field, name));
    if (found.length) open[field] = found;
    // A name that was not found counts for nothing, but a region that was not found stops the ranking.
    partial ||= names.some((name) => (field === 'regions' ? !vocabulary.has(field, name) : vocabulary.has(field, name) === undefined));
  }
  // These would tell of regions that are left out.
  if (open.regions) Object.assign(open, { assembly, window });
  // The gene that someone is looking at would give a private list away.
  return { analysis: { query: open, view: { ...view, search: undefined }, tab, gene: secret ? undefined : gene, bundle }, partial };
}

/** What goes out once the user has seen the secrets and agreed. Variants, the family and the user's links never do. */
export function withConsent({ query, view, tab, gene, bundle }: Analysis): Disclosure {
  const { exome, links, ...shared } = query;
  return { analysis: { query: shared, view, tab, gene, bundle }, partial: (exome ?? links) !== undefined };
}
