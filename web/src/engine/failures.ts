import type { ErrorData } from './types';

const outOfMemory = /out of memory|allocat/i;

/** Says why the worker stopped, given what the browser or Go said. */
export function describeCrash(cause: string): ErrorData {
  const message = outOfMemory.test(cause)
    ? 'the engine ran out of memory; close other tabs, or use a smaller file or fewer layers, and retry'
    : `the engine stopped unexpectedly (${cause}); a retry starts it again`;
  return { code: 'failed', message };
}

/** Says why the worker or its WebAssembly did not start. */
export function describeFailedStart(cause: string): ErrorData {
  if (outOfMemory.test(cause)) return describeCrash(cause);
  return {
    code: 'failed',
    message:
      'the engine could not start: it needs WebAssembly, and a Content-Security-Policy that allows ' +
      `worker-src blob: and script-src 'wasm-unsafe-eval' (${cause})`,
  };
}

export function describeMismatch(what: string): ErrorData {
  return {
    code: 'wrong-version',
    message: `the page and its ${what} are from different releases; reload the page to get the current one`,
  };
}
