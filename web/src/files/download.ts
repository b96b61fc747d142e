import { EngineError } from '../engine/client';
import type { Bytes } from '../engine/messages';
import { Watchdog } from '../watchdog';
import type { ReadFile } from './reader';

const longestStallSeconds = 20;

/** Reads a release's files from its folder on a host. */
export function downloadFrom(folder: string): ReadFile {
  const tried = new Set<string>();
  // A host may serve one file at a time, so bytes of any download show that the connection lives.
  const watchdogs = new Set<Watchdog>();

  return async (path, onBytes) => {
    // A second try is most likely after a bad copy, which the browser's cache would give again.
    const cache = tried.has(path) ? 'reload' : path.endsWith('.json') ? 'no-cache' : 'default';
    tried.add(path);
    const stall = new AbortController();
    const watchdog = new Watchdog(longestStallSeconds, () => stall.abort());
    watchdogs.add(watchdog);
    try {
      const response = await fetch(new URL(path, folder), { cache, signal: stall.signal, referrerPolicy: 'no-referrer' });
      if (!response.ok) throw refusal(path, response.status);
      return await readBody(response, (received) => {
        for (const each of watchdogs) each.feed();
        onBytes(received);
      });
    } catch (error) {
      throw error instanceof EngineError ? error : lostConnection(path, folder, stall.signal.aborted);
    } finally {
      watchdog.stop();
      watchdogs.delete(watchdog);
    }
  };
}

async function readBody(response: Response, onBytes: (received: number) => void): Promise<Bytes> {
  let received = 0;
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, controller) {
      onBytes((received += chunk.length));
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

function refusal(path: string, status: number): EngineError {
  const message =
    status === 404
      ? `the site's file ${path} is missing; if the site has been updated, reload the page`
      : `the host answered with error ${status} for ${path}`;
  return new EngineError({ code: 'damaged', message });
}

function lostConnection(path: string, folder: string, stalled: boolean): EngineError {
  // The browser does not tell a refusal under CORS or a Content-Security-Policy from a lost connection.
  const embedded = !stalled && new URL(folder).origin !== self.origin;
  const cause = stalled ? 'the connection stalled' : 'the connection was lost';
  const otherCause = embedded ? ", or this page may not read from the site (see the site's CORS and the page's CSP)" : '';
  return new EngineError({ code: 'failed', message: `${path} could not be downloaded: ${cause}${otherCause}` });
}
