import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Offline } from '../../host';
import { useTask } from '../hooks/useTask';
import { Problem } from '../ui/Problem';
import { Working } from '../ui/Working';

export function KeepOffline({ offline }: { offline: Offline }): VNode {
  const [kept, setKept] = useState(false);
  const task = useTask();
  useEffect(() => void offline.isKept().then(setKept, () => setKept(false)), [offline]);

  function keep() {
    task.run(async ({ onProgress }) => {
      await offline.keepEverything(onProgress);
      setKept(true);
    });
  }

  return (
    <section class="card">
      <h3>Work offline</h3>
      <p role="status" id="offline-state">
        {kept
          ? 'Everything is kept in this browser, and works with no network.'
          : 'What you have used already works with no network. Keep the rest too, before a talk or a journey.'}
      </p>
      {!kept && (
        <button id="keep-offline" type="button" disabled={task.running} onClick={keep}>
          Keep everything offline
        </button>
      )}
      {task.running && <Working label="Downloading" progress={task.progress} />}
      {task.error && <Problem error={task.error} retry={task.retry} />}
    </section>
  );
}
