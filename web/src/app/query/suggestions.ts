import type { SearchRequest, Suggestion } from '../../engine/types';
import { counted } from '../format';
import type { Analysis } from '../state/analysis';
import { isPrivate } from '../state/privacy';

export interface Addition {
  field: 'diseases' | 'terms' | 'excluded' | 'genes';
  ids: string[];
}

/** One line of the search box's list. */
export interface Option {
  kind: string;
  label: string;
  detail: string;
  /** A member is listed under its family. */
  member?: boolean;
  /** What choosing it does: add to the query, unfold a family, or have the engine read the text. */
  action: Addition | { unfold: string } | 'read';
}

const membersShown = 3;

export function searchRequest(text: string, analysis: Analysis): SearchRequest {
  return { text, limit: 10, box: true, patient: isPrivate(analysis) };
}

function optionFor(hit: Suggestion, member = false): Option {
  if (hit.kind === 'text' || hit.kind === 'letter') {
    return { kind: hit.kind === 'text' ? 'As typed' : 'Letter', label: hit.label, detail: hit.detail ?? '', action: 'read' };
  }
  const also = hit.matched ? ` · “${hit.matched}”` : hit.detail ? ` · ${hit.detail}` : '';
  if (hit.kind === 'gene') {
    const detail = (hit.label === hit.id ? '' : hit.label) + also;
    return { kind: 'Gene', label: hit.id, detail, action: { field: 'genes', ids: [hit.id] } };
  }
  if (hit.kind === 'term') {
    const label = hit.absent ? `Absent: ${hit.label}` : hit.label;
    const field = hit.absent ? 'excluded' : 'terms';
    return { kind: 'Phenotype', label, detail: hit.id + also, action: { field, ids: [hit.id] } };
  }
  const genes = hit.genes ? counted(hit.genes, 'known gene') : 'no known gene';
  const ids = hit.members?.map(({ id }) => id) ?? [hit.id];
  const detail = `${hit.members ? `Use all ${ids.length} entries` : hit.id} · ${genes}${also}`;
  return { kind: member ? '' : 'Disease', label: hit.label, detail, member, action: { field: 'diseases', ids } };
}

export function optionsOf(hits: Suggestion[], unfolded?: string): Option[] {
  return hits.flatMap((hit, index) => {
    const members = hit.members ?? [];
    const room = hit.label === unfolded ? members.length : index === 0 ? membersShown : 0;
    const lines = [optionFor(hit), ...members.slice(0, room).map((member) => optionFor(member, true))];
    if (members.length > room) {
      const detail = `Show all ${members.length} entries`;
      lines.push({ kind: '', label: '', detail, member: true, action: { unfold: hit.label } });
    }
    return lines;
  });
}

/** What Enter adds, when the engine is sure of one name. */
export function sureAddition([first]: Suggestion[]): Addition | undefined {
  const action = first?.sure ? optionFor(first).action : undefined;
  return typeof action === 'object' && 'ids' in action ? action : undefined;
}
