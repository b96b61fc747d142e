import type { Suggestion } from '../../engine/types';
import { counted } from '../format';
import { add, remove, sequence, type Edit } from '../state/edits';

/** One line of the search box's list. */
export interface Option {
  kind: string;
  label: string;
  detail: string;
  /** A member is listed under its family. */
  member?: boolean;
  /** What choosing it does: change the query, unfold a family, or read the text as a list. */
  action: { edit: Edit } | { unfold: string } | 'read';
}

const membersShown = 3;
/** This only orders the options. What the text means is for the engine to say. */
const regionLike = /^(chr)?(\d{1,2}|[xy])([pq][\d.]*(\s?[-–]\s?\d*[pq]?[\d.]*)?|:\d.*)$/i;

function optionFor(hit: Suggestion, member = false): Option {
  const also = hit.matched ? ` · “${hit.matched}”` : '';
  if (hit.kind === 'gene') {
    const edit = sequence(remove('without', [hit.id]), add('genes', [hit.id]));
    return { kind: 'Gene', label: hit.id, detail: (hit.label === hit.id ? '' : hit.label) + also, action: { edit } };
  }
  if (hit.kind === 'term') {
    const edit = sequence(remove('excluded', [hit.id]), add('terms', [hit.id]));
    return { kind: 'Phenotype', label: hit.label, detail: hit.id + also, action: { edit } };
  }
  const genes = hit.genes ? counted(hit.genes, 'known gene') : 'no known gene';
  const ids = hit.members?.map(({ id }) => id) ?? [hit.id];
  const detail = `${hit.members ? `Use all ${ids.length} entries` : hit.id} · ${genes}${also}`;
  return { kind: member ? '' : 'Disease', label: hit.label, detail, member, action: { edit: add('diseases', ids) } };
}

export function optionsFor(text: string, hits: Suggestion[], unfolded: string | undefined): Option[] {
  const options = hits.flatMap((hit, index) => {
    const members = hit.members ?? [];
    const room = hit.label === unfolded ? members.length : index === 0 ? membersShown : 0;
    const lines = [optionFor(hit), ...members.slice(0, room).map((member) => optionFor(member, true))];
    if (members.length > room) {
      lines.push({ kind: '', label: '', detail: `Show all ${members.length} entries`, member: true, action: { unfold: hit.label } });
    }
    return lines;
  });
  if (regionLike.test(text)) return [{ kind: 'Region', label: text, detail: 'Rank only the genes in it', action: 'read' }, ...options];
  const list: Option = { kind: 'List', label: `Read “${text}” as a list`, detail: 'of genes, phenotypes or diseases', action: 'read' };
  // "Seizures, microcephaly" is two phenotypes, though some disease has both words in its name.
  const named = hits.flatMap((hit) => [hit, ...(hit.members ?? [])]).some(({ label, matched }) => (matched ?? label).toLowerCase().startsWith(text.toLowerCase()));
  return /[,;]\s*[^\s,;]/.test(text) && !named ? [list, ...options] : [...options, list];
}

/** Whether the text is an alias of several genes and the symbol of none, so that only the user can choose. */
export function isAmbiguous(text: string, hits: Suggestion[]): boolean {
  const best = hits.slice(0, 2);
  return best.length === 2 && best.every(({ kind, matched }) => kind === 'gene' && matched?.toLowerCase() === text.toLowerCase());
}
