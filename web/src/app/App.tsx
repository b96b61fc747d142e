import type { VNode } from 'preact';
import { useCallback, useMemo, useRef, useState } from 'preact/hooks';
import type { Host } from '../host';
import { SessionContext, type Session } from './session';
import { useAnalysis, type Update } from './state/history';
import { Workbench } from './Workbench';

export function App({ host }: { host: Host }): VNode {
  const [analysis, change] = useAnalysis();
  const [epoch, setEpoch] = useState(0);
  const ownBundle = useRef<string | undefined>(undefined);
  // Whatever is asked of a user's bundle names it, so that a link can say that it is needed.
  const update = useCallback<Update>(
    (edit, entry) =>
      change((current) => {
        const edited = edit(current);
        return { ...edited, bundle: edited.bundle ?? ownBundle.current };
      }, entry),
    [change],
  );
  const session = useMemo<Session>(
    () => ({
      host,
      analysis,
      update,
      epoch,
      refresh: () => setEpoch((last) => last + 1),
      ownBundle: ownBundle.current,
      setOwnBundle: (digest) => (ownBundle.current = digest),
    }),
    [host, analysis, epoch],
  );
  return (
    <SessionContext.Provider value={session}>
      <Workbench />
    </SessionContext.Provider>
  );
}
