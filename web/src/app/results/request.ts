import { EngineError } from '../../engine/client';
import type { InputReport, Ranking, RankRequest, View } from '../../engine/types';
import type { Answer } from '../hooks/useAnswer';
import { settingsOf, type Analysis } from '../state/analysis';

export const pageSize = 100;

/** Asks for the page of rows on screen or, given paging, for other rows in the same order. */
export function rankRequest({ query, view, before }: Analysis, paging?: Pick<View, 'offset' | 'limit'>): RankRequest {
  return {
    query,
    view: { ...view, limit: pageSize, ...paging },
    before: before && { ...settingsOf(query), network: before.network, preset: before.preset },
  };
}

/** What was understood of the query, whether or not it could be answered. */
export function inputsOf({ result, error }: Answer<Ranking>): InputReport[] {
  return result?.inputs ?? (error instanceof EngineError ? error.inputs : []);
}
