import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Host } from '../host';
import type { Analysis } from './state/analysis';
import type { Edit } from './state/edits';
import type { Journal, Update } from './state/history';

/** What every part of the page shares. */
export interface Session {
  host: Host;
  analysis: Analysis;
  update: Update;
  journal: Journal;
  /** Begins another analysis, and empties every box of what was typed for the last. */
  startOver: (edit?: Edit) => void;
  /** Rises at each such beginning. */
  sitting: number;
  /** Rises when the engine's answers may have changed, so that they are asked for again. */
  epoch: number;
  refresh: () => void;
  /** The digest of the user's own bundle, while one is open. */
  ownBundle?: string;
  setOwnBundle: (digest: string | undefined) => void;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  return useContext(SessionContext)!;
}
