import type { VNode } from 'preact';
import { useTask } from '../hooks/useTask';
import { useSession } from '../session';
import { sequence, set, setNetwork } from '../state/edits';
import { takesFiles } from '../ui/drop';
import { FileButton } from '../ui/FileButton';
import { Problem } from '../ui/Problem';
import { Working } from '../ui/Working';

export function OwnBundle(): VNode {
  const { host, update, refresh, ownBundle, setOwnBundle } = useSession();
  const task = useTask();

  function open(files: File[] | null) {
    task.run(async () => {
      await host.engine.openBundle(files);
      const { digest } = await host.engine.call('info', {});
      setOwnBundle(files ? digest : undefined);
      // A recipe names one bundle's layers, so it stays only if the analysis was made with this bundle.
      const forget = sequence(setNetwork({ network: undefined, preset: undefined }), set({ bundle: undefined }));
      update((analysis) => (analysis.bundle === digest ? analysis : forget(analysis)), 'replace');
      refresh();
    });
  }

  return (
    <section class="card" {...takesFiles(open)}>
      <h3>Your own bundle</h3>
      <p>
        Open the folder that <code>phenoweave pack</code> or <code>build</code> wrote. It stays in this tab.
      </p>
      <div class="row">
        <FileButton id="bundle-folder" folder onFiles={open}>
          Open a folder…
        </FileButton>
        <FileButton id="bundle-files" multiple look="quiet" onFiles={open}>
          or its files…
        </FileButton>
        {ownBundle && (
          <button id="shipped-bundle" type="button" onClick={() => open(null)}>
            Go back to the standard data
          </button>
        )}
      </div>
      {task.running && <Working label="Opening the bundle" />}
      {task.error && <Problem error={task.error} retry={task.retry} />}
    </section>
  );
}
