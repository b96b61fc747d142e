import type { VNode } from 'preact';
import { useCallback, useMemo, useRef, useState } from 'preact/hooks';
import type { Host } from '../host';
import { SessionContext, type Session } from './session';
import { useJournal, type Update } from './state/history';
import { withVariants } from './variants/store';
import { Workbench } from './Workbench';

export function App({ host: given }: { host: Host }): VNode {
  const [analysis, journal] = useJournal(given.engine);
  const host = useMemo(() => withVariants(given, () => journal.analysis), [given]);
  const [epoch, setEpoch] = useState(0);
  const [sitting, setSitting] = useState(0);
  const ownBundle = useRef<string | undefined>(undefined);
  // Whatever is asked of a user's bundle names it, so that a link can say that it is needed.
  const update = useCallback<Update>(
    (edit, entry) =>
      journal.update((current) => {
        const edited = edit(current);
        return { ...edited, bundle: edited.bundle ?? ownBundle.current };
      }, entry),
    [journal],
  );
  const session = useMemo<Session>(
    () => ({
      host,
      analysis,
      update,
      journal,
      sitting,
      startOver: (edit) => {
        setSitting((last) => last + 1);
        if (edit) update(edit);
      },
      epoch,
      refresh: () => setEpoch((last) => last + 1),
      ownBundle: ownBundle.current,
      setOwnBundle: (digest) => (ownBundle.current = digest),
    }),
    [host, analysis, epoch, sitting],
  );
  return (
    <SessionContext.Provider value={session}>
      <Workbench />
    </SessionContext.Provider>
  );
}
