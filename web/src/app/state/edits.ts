import type { Query, Reading, View } from '../../engine/types';
import { privateLists, type Analysis, type CandidateSource, type NetworkChoice, type PrivateField } from './analysis';

export type Edit = (analysis: Analysis) => Analysis;
export type ListField = 'diseases' | 'terms' | 'excluded' | 'genes' | 'without' | 'regions' | 'neighbours';

export function sequence(...edits: Edit[]): Edit {
  return (analysis) => edits.reduce((edited, edit) => edit(edited), analysis);
}

export function set(change: Partial<Analysis>): Edit {
  return (analysis) => ({ ...analysis, ...change });
}

export function setView(change: View): Edit {
  return (analysis) => ({ ...analysis, view: { ...analysis.view, offset: undefined, ...change } });
}

export function setQuery(change: Query): Edit {
  return sequence((analysis) => {
    const query = { ...analysis.query, ...change };
    // An assembly was stated for particular coordinates, and must not be assumed of the next ones.
    if (!query.regions) query.assembly = undefined;
    return { ...analysis, query, withheld: analysis.withheld?.filter((field) => query[field]) };
  }, setView({}));
}

function editList(field: ListField, change: (entries: string[]) => string[]): Edit {
  return (analysis) => {
    const entries = [...new Set(change(analysis.query[field] ?? []))];
    return setQuery({ [field]: entries.length ? entries : undefined })(analysis);
  };
}

export function add(field: ListField, added: string[]): Edit {
  return editList(field, (entries) => [...entries, ...added]);
}

export function remove(field: ListField, removed: string[]): Edit {
  return editList(field, (entries) => entries.filter((entry) => !removed.includes(entry)));
}

/** Puts the user's choice in the place of a name that was not understood. */
export function replace(field: ListField | 'candidates', input: string, choice: string): Edit {
  const swap = (entries: string[]) => entries.map((entry) => (entry === input ? choice : entry));
  if (field !== 'candidates') return editList(field, swap);
  return (analysis) => {
    const { source, query } = analysis;
    const variants = source?.vcf?.variants;
    const vcf = source?.vcf && {
      ...source.vcf,
      variants: variants?.[input] ? { ...variants, [choice]: [...(variants[choice] ?? []), ...variants[input]] } : (variants ?? {}),
    };
    const candidates = swap(query.candidates ?? []);
    const text = source?.text === undefined ? undefined : [...candidates, ...(source.regions ?? [])].join('\n');
    return setQuery({ candidates })({ ...analysis, source: source && { ...source, vcf, text } });
  };
}

function withhold(field: PrivateField): Edit {
  return (analysis) => ({ ...analysis, withheld: [...new Set([...(analysis.withheld ?? []), field])] });
}

/** Adds a result to the query. One taken from a patient's ranking is as private as the patient's lists. */
export function followLead(field: 'genes' | 'diseases', id: string): Edit {
  return (analysis) => {
    const added = add(field, [id])(analysis);
    return privateLists(analysis).length ? withhold(field)(added) : added;
  };
}

export function makeSeed(symbol: string): Edit {
  return sequence(followLead('genes', symbol), remove('without', [symbol]));
}

export function setNetwork(choice: NetworkChoice, before?: NetworkChoice): Edit {
  return (analysis) => {
    const unsort = !before && analysis.view.sort === 'moved' ? { sort: undefined, descending: undefined } : {};
    return sequence(setQuery(choice), set({ before }), setView(unsort))(analysis);
  };
}

/** Adds what a text or file holds to the query's starting points. */
export function startFrom(reading: Reading, fromFile: boolean): Edit {
  const edits: Edit[] = [];
  // Two patients' terms must never mix.
  if (reading.format === 'phenopacket') edits.push(setQuery({ terms: undefined, excluded: undefined }));
  for (const field of ['diseases', 'terms', 'excluded', 'genes', 'regions'] as const) {
    if (!reading[field].length) continue;
    edits.push(add(field, reading[field]));
    if (fromFile) edits.push(withhold(field));
  }
  return sequence(...edits, set({ notes: reading.notes }));
}

export const clearCandidates: Edit = (analysis) =>
  sequence(
    remove('regions', analysis.source?.regions ?? []),
    setQuery({ candidates: undefined }),
    set({ source: undefined }),
  )(analysis);

/** Makes a text or file the list of candidates, in place of any earlier one. */
export function rankAmong(reading: Reading, origin: Pick<CandidateSource, 'text' | 'name' | 'filter'>): Edit {
  const { genes, regions, column, columns, notes, vcf } = reading;
  const starts = { ...reading, genes: [], regions: [], notes: [] };
  // Filters that leave no gene give an empty list, which must not be taken for "every gene".
  const listed = genes.length > 0 || vcf !== undefined;
  return sequence(
    clearCandidates,
    startFrom(starts, true),
    setQuery({ candidates: listed ? genes : undefined }),
    ...(regions.length ? [add('regions', regions), withhold('regions')] : []),
    set({ source: { ...origin, column, columns, notes, vcf, regions } }),
  );
}
