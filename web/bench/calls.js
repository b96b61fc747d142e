import { openEngine, watchWorkers } from '../test/support/workers.js';

/** Opens an engine, and returns a file chooser beside it. Files come from the disk, as a user's do. */
export async function openWithFiles(context, site, paths) {
  const page = await context.newPage();
  await watchWorkers(page);
  await openEngine(page, site);
  const chooser = await page.evaluateHandle(async () => {
    await window.engine.call('info', {});
    return document.body.appendChild(Object.assign(document.createElement('input'), { type: 'file', multiple: true }));
  });
  await chooser.uploadFile(...paths);
  return chooser;
}

/** Times each call from the page's side, so that messages and JSON count. */
export async function timeCalls(context, site, { calls }) {
  const paths = calls.flatMap(({ files = [] }) => files);
  const chooser = await openWithFiles(context, site, paths);
  return chooser.evaluate(async ({ files: [...chosen] }, calls) => {
    let helpers = [];
    window.workers[0].addEventListener('message', ({ data }) => (helpers = data.helpers ?? helpers));
    const outcomes = [];
    for (const { op, args, files = [] } of calls) {
      const start = performance.now();
      await window.engine
        .call(op, args, { files: chosen.splice(0, files.length) })
        .catch((error) => Promise.reject(new Error(`${op}: ${error.message}`)));
      const time = performance.now() - start;
      // The listeners that note memory run after the answer's.
      await new Promise((resolve) => setTimeout(resolve));
      outcomes.push({ time, memory: window.workers[0].memory / 1e6, helpersMemory: helpers.reduce((sum, bytes) => sum + bytes / 1e6, 0) });
    }
    return outcomes;
  }, calls);
}
