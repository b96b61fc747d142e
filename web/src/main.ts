// The site's entry.
import { WorkerEngine } from './engine/worker-engine';
import { downloadFrom } from './files/download';
import { readPageRelease } from './files/release';
import { canWorkOffline, OfflineSite } from './offline/offline';
import { embedSnippets } from './snippets';
import { startApp } from './start';

/** Storing the page waits, so that it takes no bandwidth from the first ranking. */
const installDelayMilliseconds = 1000;

const release = readPageRelease();
const folder = new URL('.', location.href).href;
const download = downloadFrom(folder);
const offline = canWorkOffline() ? new OfflineSite(release, folder, download) : undefined;
const engine = new WorkerEngine(release, offline?.read ?? download, offline?.findUnpackedEngine);
engine.warmUp();

const stopWaiting = engine.onStatus(({ state }) => {
  if (state !== 'ready') return;
  stopWaiting();
  // Unasked for, this may fail in silence; "keep everything offline" reports its failures.
  setTimeout(() => void offline?.install().catch(() => undefined), installDelayMilliseconds);
});

startApp({ engine, edition: 'site', offline, embedSnippets: (fragment) => embedSnippets(fragment, folder) });
