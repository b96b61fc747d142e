import { useKept } from '../hooks/useKept';
import { useSession } from '../session';
import type { NetworkState } from './kept';

/** Lists are of one set when half of the longer is in both. */
function isSameSet(before: string[], now: string[]): boolean {
  const kept = new Set(before);
  return 2 * now.filter((entry) => kept.has(entry)).length >= Math.max(before.length, now.length);
}

/** How the user has set the figure, with a way to change a part. The choices outlive an edit of the set, but not a new set. */
export function useChoices(): [NetworkState, (part: NetworkState) => void] {
  const { diseases = [], terms = [], genes = [], regions = [] } = useSession().analysis.query;
  const [kept = {}, keep] = useKept('network');
  const named = [...diseases, ...terms, ...genes];
  const starts = named.length ? named : regions;
  const state = isSameSet(kept.starts ?? starts, starts) ? kept : {};
  return [state, (part) => keep({ ...state, ...part, starts })];
}
