// The Chromium half of tools/bench, which gives its plan as JSON and reads the figures from stdout.
import { readFileSync } from 'node:fs';
import { rankedSymbols } from '../test/support/app.js';
import { launchBrowser } from '../test/support/browsers.js';
import { siteFolder } from '../test/support/built.js';
import { serveFolder } from '../test/support/server.js';
import { openEngine, watchWorkers } from '../test/support/workers.js';

const plan = JSON.parse(process.argv[2]);
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

/** Times each call from the page's side, so that messages and JSON count. */
function timeCalls(page, op, requests, text) {
  return page.evaluate(
    async (op, requests, text) => {
      const times = [];
      for (const request of requests) {
        const start = performance.now();
        await window.engine.call(op, request, { files: text && [new Blob([text])] });
        times.push(performance.now() - start);
      }
      return times;
    },
    op,
    requests,
    text,
  );
}

async function timeEngine(page, site) {
  await watchWorkers(page);
  await openEngine(page, site);
  const memory = () => page.evaluate(() => window.workers[0].memory);
  const figures = { times: {}, uploads: [] };
  for (const [name, queries] of Object.entries(plan.queries)) {
    const requests = Array(plan.repeats).fill(queries).flat().map((query) => ({ query, view: { limit: 1 } }));
    figures.times[name] = median(await timeCalls(page, 'rank', requests));
  }
  figures.rankingMemory = await memory();
  // This loads the layers, which natively are not timed either.
  await timeCalls(page, 'overlap', [{}]);
  for (const [name, recipe] of Object.entries(plan.recipes)) [figures.times[name]] = await timeCalls(page, 'fuse', [recipe]);
  figures.fusionMemory = await memory();
  for (const path of plan.uploads) {
    const [adding] = await timeCalls(page, 'addLayer', [{ name: 'edges.tsv' }], readFileSync(path, 'utf8'));
    const [fusing] = await timeCalls(page, 'fuse', [plan.uploadRecipe]);
    figures.uploads.push(adding + fusing);
  }
  return figures;
}

async function timePaint(page, site) {
  const diseases = Object.values(plan.queries).flat().flatMap((query) => query.diseases ?? []);
  await page.goto(`${site.url}#disease=${diseases.at(-1)}`);
  await rankedSymbols(page);
  const times = await page.evaluate(async (diseases) => {
    const firstRow = () => document.querySelector('table#results:not([aria-busy="true"]) tbody tr[data-symbol]')?.dataset.symbol;
    const times = [];
    for (const disease of diseases) {
      await new Promise((resolve) => setTimeout(resolve, 300));
      const [before, start] = [firstRow(), performance.now()];
      location.hash = `disease=${disease}`;
      do await new Promise(requestAnimationFrame);
      while ((firstRow() ?? before) === before);
      // A task queued in a frame's callback runs once that frame is painted.
      await new Promise((resolve) => setTimeout(resolve));
      times.push(performance.now() - start);
    }
    return times;
  }, Array(5).fill(diseases).flat());
  return median(times);
}

const site = await serveFolder(siteFolder);
const browser = await launchBrowser('chromium');
try {
  const page = await browser.newPage();
  const figures = await timeEngine(page, site);
  console.log(JSON.stringify({ ...figures, paint: await timePaint(page, site), browser: await browser.version() }));
} finally {
  await browser.close();
  site.close();
}
