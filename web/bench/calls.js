import { openEngine, watchWorkers } from '../test/support/workers.js';

/** Times each call from the page's side, so that messages and JSON count. Files come from the disk, as a user's do. */
export async function timeCalls(context, site, { calls }) {
  const page = await context.newPage();
  await watchWorkers(page);
  await openEngine(page, site);
  const paths = calls.flatMap(({ files = [] }) => files);
  const chooser = await page.evaluateHandle(() => document.body.appendChild(Object.assign(document.createElement('input'), { type: 'file', multiple: true })));
  await chooser.uploadFile(...paths);
  return chooser.evaluate(async ({ files: [...chosen] }, calls) => {
    let helpers = [];
    await window.engine.call('info', {});
    window.workers[0].addEventListener('message', ({ data }) => (helpers = data.helpers ?? helpers));
    const outcomes = [];
    let vcf;
    for (const { op, args, files = [] } of calls) {
      // A request may name the VCF that was read last, and its sample.
      const request = JSON.parse(JSON.stringify(args).replace('LAST_VCF', vcf?.digest).replace('LAST_SAMPLE', vcf?.samples[0]));
      const start = performance.now();
      const answer = await window.engine
        .call(op, request, { files: chosen.splice(0, files.length) })
        .catch((error) => Promise.reject(new Error(`${op}: ${error.message}`)));
      // The page hands a VCF's variants back to the engine, which is part of the wait.
      if (answer.files?.length) await window.engine.call('addVariants', (vcf = answer.files[0]).callset);
      const time = performance.now() - start;
      // The listeners that note memory run after the answer's.
      await new Promise((resolve) => setTimeout(resolve));
      outcomes.push({ time, memory: window.workers[0].memory / 1e6, helpersMemory: helpers.reduce((sum, bytes) => sum + bytes / 1e6, 0) });
    }
    return outcomes;
  }, calls);
}
