// An edit changes the view or a setting at once. Of the case it only says what the engine is to do.
import type { Edit as CaseEdit, Field, Offer, Query, Seed, Settings, View } from '../../engine/types';
import { blank, type Analysis, type Change, type NetworkChoice } from './analysis';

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

type Setting = keyof Settings | 'novel' | 'assembly' | 'window' | 'upload' | 'solvedRate';

export function setQuery(change: Pick<Query, Setting> & { without?: undefined }): Edit {
  return sequence((analysis) => ({ ...analysis, query: { ...analysis.query, ...change } }), setView({}));
}

export function setNetwork(choice: NetworkChoice, before?: NetworkChoice): Edit {
  return (analysis) => {
    const unsort = !before && analysis.view.sort === 'moved' ? { sort: undefined, descending: undefined } : {};
    return sequence(setQuery(choice), set({ before }), setView(unsort))(analysis);
  };
}

export function changeCase({ edits = [], ...rest }: Change): Edit {
  return (analysis) => ({ ...analysis, pending: { ...analysis.pending, ...rest, edits: [...(analysis.pending?.edits ?? []), ...edits] } });
}

export function editCase(edit: CaseEdit): Edit {
  return changeCase({ edits: [edit] });
}

export function add(field: Field, values: string[]): Edit {
  return editCase({ kind: 'add', field, values });
}

export function remove(field: Field, values: string[]): Edit {
  return editCase({ kind: 'remove', field, values });
}

/** Removes entries, and forgets that the known genes which go with them were switched off. */
export function removeStarts(field: ListField, removed: string[], seeds: Seed[]): Edit {
  const stays = ({ symbol, given, from }: Seed) =>
    (given && !(field === 'genes' && removed.includes(symbol))) || from.some((id) => field !== 'diseases' || !removed.includes(id));
  const forgotten = seeds.filter((seed) => seed.off && !stays(seed)).map(({ symbol }) => symbol);
  return sequence(remove(field, removed), remove('without', forgotten));
}

/** Adds a result to the query. */
export function followLead(field: 'genes' | 'diseases', id: string): Edit {
  return editCase({ kind: 'follow', field, values: [id] });
}

export function makeSeed(symbol: string): Edit {
  return followLead('genes', symbol);
}

/** Takes what the user says that a text meant. */
export function accept(text: string, { field, id }: Pick<Offer, 'field' | 'id'>): Edit {
  return editCase({ kind: 'accept', field, value: text, values: [id] });
}

export function replaceCandidate(input: string, id: string): Edit {
  return accept(input, { field: 'candidates', id });
}

export const clearCandidates: Edit = editCase({ kind: 'clear-panel' });

/** How a new patient's case is first shown. */
export const freshView = { view: blank.view, tab: blank.tab, gene: undefined, before: undefined, kept: undefined, notes: undefined };

export const newPatient: Edit = sequence(set(freshView), editCase({ kind: 'new-patient' }));
