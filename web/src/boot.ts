// Inlined in the page, to speak up when the app's own code cannot load or run.
import { refetch } from './files/refetch';
import { readPageRelease } from './files/release';

const patienceMilliseconds = 30_000;
const refetchMilliseconds = 3000;

async function reloadAfresh(): Promise<void> {
  const code = Object.keys(readPageRelease().files).filter((path) => /\.(js|css)$/.test(path));
  await Promise.race([Promise.all(code.map(refetch)), new Promise((resolve) => setTimeout(resolve, refetchMilliseconds))]);
  location.reload();
}

function showFailure(message: string): void {
  const notice = document.getElementById('starting');
  if (!notice) return;
  const retry = document.createElement('button');
  retry.textContent = 'Retry';
  retry.onclick = () => void reloadAfresh();
  notice.setAttribute('role', 'alert');
  notice.replaceChildren(`${message} `, retry);
}

function likelyCause(): string {
  if (document.querySelector('script[data-path]') || !document.querySelector('script[src]')) {
    return 'This HTML file is damaged, or the browser is too old for it.';
  }
  if (location.protocol === 'file:') return 'This folder needs a web server; phenoweave.html opens without one.';
  if (self.origin === 'null') return 'In a sandboxed frame its host must send CORS headers; phenoweave.html needs none.';
  return 'The connection was lost, or one of its files is missing or damaged.';
}

// The app removes the notice as it starts.
addEventListener('load', () => showFailure(`Phenoweave could not start. ${likelyCause()}`));
setTimeout(() => showFailure('Phenoweave is taking very long to load. Check the connection.'), patienceMilliseconds);
