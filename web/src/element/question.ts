import { analysisFromFragment, fragmentFromQuery } from '../app/state/link';
import { EngineError } from '../engine/client';
import type { Query, RankRequest } from '../engine/types';
import { fragmentFromAttributes } from './attributes';

const defaultRows = 10;
const mostRows = 1000;

export interface Question {
  request: RankRequest;
  /** Opens the same analysis in the app. Absent when that would put a patient's data in a URL. */
  fragment?: string;
  notes: string[];
}

/** Reads what an element is to rank, which may be nothing yet. Throws an EngineError for a bad attribute. */
export function readQuestion(element: Element, query: Query | undefined, bundleDigest: string): Question | undefined {
  const limit = Number(element.getAttribute('top') ?? defaultRows);
  if (!Number.isInteger(limit) || limit < 1 || limit > mostRows) throw badInput(`top must be a whole number from 1 to ${mostRows}`);
  if (query) {
    const { diseases, terms, excluded, genes, without, candidates, regions } = query;
    const isPrivate = [terms, excluded, genes, without, candidates, regions].some((list) => list?.length);
    return { request: { query, view: { limit } }, fragment: diseases && !isPrivate ? fragmentFromQuery(query) : undefined, notes: [] };
  }
  const fragment = fragmentFromAttributes(element);
  if (!fragment) return undefined;
  try {
    const analysis = analysisFromFragment(fragment);
    if (analysis.bundle && analysis.bundle !== bundleDigest) throw new Error('this analysis was made with another bundle than the site has');
    const view = { known: analysis.view.known, limit };
    return { request: { query: analysis.query, view }, fragment, notes: analysis.notes ?? [] };
  } catch (error) {
    throw badInput((error as Error).message);
  }
}

function badInput(message: string): EngineError {
  return new EngineError({ code: 'bad-input', message });
}
