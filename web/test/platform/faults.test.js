import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { failureText, press, rankedSymbols, retry } from '../support/app.js';
import { inBrowsers, inChromium } from '../support/browsers.js';
import { partPath, readRelease, smallFile } from '../support/built.js';
import { openEngine, watchWorkers } from '../support/workers.js';
import { assertRanksFanconi, assertRebuilt, click, commandSymbols, enterTerm, fanconi, hurryTimers, serve, startRebuild } from './steps.js';
import { engineOfAnotherRelease, engineWithMemoryLimit } from './wasm-edits.js';

const half = (contents) => contents.subarray(0, contents.length >> 1);
const flipped = (contents) => contents.map((byte, i) => (i === contents.length >> 1 ? byte ^ 1 : byte));

function missing(_, response) {
  response.writeHead(404).end();
  return true;
}

function stalled(contents, response) {
  response.writeHead(200).write(half(contents));
  return true;
}

function dropped(contents, response) {
  response.writeHead(200, { 'Content-Length': contents.length }).write(half(contents), () => response.destroy());
  return true;
}

const { engine, files } = readRelease();
const network = partPath('gene-network');

/** Opens Fanconi anemia on a site that spoils one file, until its intercept is taken away. */
async function openSpoilt(t, newPage, spoiltPath, spoil, prepare) {
  // A bad copy that the browser may cache must not come back on a retry.
  const site = await serve(t, { headers: { 'Cache-Control': 'max-age=3600' } });
  site.intercept = (path, contents, response) => (path === spoiltPath ? spoil(contents, response) : undefined);
  const page = await newPage(t);
  await prepare?.(page);
  await page.goto(site.url + fanconi);
  return { site, page };
}

function itRecoversFrom(newPage, name, path, spoil, message) {
  it(`tells of ${name}, and ranks on a retry`, async (t) => {
    const { site, page } = await openSpoilt(t, newPage, path, spoil);
    assert.match(await failureText(page), message);
    assert.equal(await page.$('table#results tbody tr, [role=progressbar]'), null);
    site.intercept = undefined;
    await retry(page);
    await assertRanksFanconi(page);
    // Firefox logs a stream's failure even when it is handled.
    assert.deepEqual(page.problems.filter((problem) => !problem.startsWith('Failed to read data from the ReadableStream')), []);
  });
}

inChromium('faults that Phenoweave detects itself', ({ newPage }) => {
  const newerManifest = (text) => JSON.stringify({ ...JSON.parse(text), format: 99 });
  itRecoversFrom(newPage, 'a cut part', partPath('catalog'), half, /catalog.*damaged/);
  itRecoversFrom(newPage, 'a corrupt part', network, flipped, /gene-network.*damaged/);
  itRecoversFrom(newPage, 'a bundle from a newer version', 'data/manifest.json', newerManifest, /newer/);
  itRecoversFrom(newPage, 'an engine of another release', engine, engineOfAnotherRelease, /different releases/);

  it('tells of a corrupt layer, and rebuilds on a retry', async (t) => {
    const { site, page } = await openSpoilt(t, newPage, partPath('layer-pfam'), flipped);
    await assertRanksFanconi(page);
    await startRebuild(page);
    assert.match(await failureText(page), /layer-pfam.*damaged/);
    site.intercept = undefined;
    await retry(page);
    await assertRebuilt(page);
  });

  it('notices a worker that dies in silence, and ranks on a retry with the input kept', async (t) => {
    const { page } = await openSpoilt(t, newPage, undefined, undefined, (blank) => Promise.all([watchWorkers(blank), hurryTimers(blank, 1)]));
    await assertRanksFanconi(page);
    await page.evaluate(() => {
      window.workers[0].terminate();
      window.timerSpeed = 45;
    });
    await startRebuild(page);
    assert.match(await failureText(page), /stopped unexpectedly/);
    await page.evaluate(() => (window.timerSpeed = 1));
    await retry(page);
    await assertRebuilt(page);
  });

  it('restores the uploaded layer in a new worker after one has died', async (t) => {
    const page = await newPage(t);
    await watchWorkers(page);
    await openEngine(page, await serve(t));
    const outcome = await page.evaluate(async () => {
      const files = [new Blob(['BRCA1\tINS\nINS\tALB\n'])];
      const { layer } = await window.engine.call('addLayer', { name: 'mine.tsv' }, { files });
      const network = { weights: {}, alone: 'upload', upload: layer.digest };
      const rank = () => window.engine.call('rank', { query: { genes: ['BRCA1'], method: 'vs', network }, view: { limit: 1 } });
      const interrupted = rank().catch((error) => error.message);
      await Promise.resolve();
      window.workers[0].dispatchEvent(new ErrorEvent('error', { message: 'killed' }));
      return { message: await interrupted, first: (await rank()).rows[0].symbol, workers: window.workers.length };
    });
    assert.match(outcome.message, /stopped unexpectedly \(killed\)/);
    assert.deepEqual([outcome.first, outcome.workers], ['INS', 2]);
  });
});

inBrowsers('faults that each browser reports in its own way', ({ newPage }) => {
  itRecoversFrom(newPage, 'a missing part', network, missing, /gene-network.*missing/);
  itRecoversFrom(newPage, 'a corrupt engine', engine, flipped, /engine's file is cut short or corrupt/);
  itRecoversFrom(newPage, 'an engine that runs out of memory', engine, () => engineWithMemoryLimit(20e6), /out of memory/);
  itRecoversFrom(newPage, 'a lost connection', network, dropped, /connection was lost/);

  it('gives up on a download that stalls, and ranks on a retry', async (t) => {
    const { site, page } = await openSpoilt(t, newPage, engine, stalled, (blank) => hurryTimers(blank, 10));
    assert.match(await failureText(page), /stalled/);
    site.intercept = undefined;
    await page.evaluate(() => (window.timerSpeed = 1));
    await retry(page);
    await assertRanksFanconi(page);
  });

  it("tells of the app's missing script, and ranks on a retry", async (t) => {
    const script = Object.keys(files).find((path) => /main-.*\.js$/.test(path));
    const { site, page } = await openSpoilt(t, newPage, script, missing);
    assert.match(await failureText(page), /could not start/);
    site.intercept = undefined;
    await Promise.all([page.waitForNavigation(), page.click('button')]);
    await assertRanksFanconi(page);
  });

  it('tells of a single file that is cut short', async (t) => {
    const host = await serve(t, { folder: null });
    host.pages['index.html'] = half(readFileSync(smallFile));
    const page = await newPage(t);
    await page.goto(host.url + fanconi);
    assert.match(await failureText(page), /cut short.*download it again/);
  });

  it('ranks when storage throws, and says so when asked to keep everything', async (t) => {
    const { page } = await openSpoilt(t, newPage, undefined, undefined, (blank) =>
      blank.evaluateOnNewDocument(() => {
        const refuse = () => {
          throw new DOMException('Access is denied', 'SecurityError');
        };
        for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) Object.defineProperty(window, name, { get: refuse });
        CacheStorage.prototype.open = ServiceWorkerContainer.prototype.register = refuse;
      }),
    );
    await assertRanksFanconi(page);
    await page.locator('#tab-data').click();
    await press(page, 'Keep everything offline');
    assert.match(await failureText(page), /would not store/);
    assert.deepEqual(page.problems, []);
  });

  it("runs out of memory in a rebuild, and goes on with the patient's terms and the network as they were", async (t) => {
    const { page } = await openSpoilt(t, newPage, engine, () => engineWithMemoryLimit(200e6));
    await enterTerm(page, 'HP:0009778');
    const expected = commandSymbols('--disease', 'ORPHA:84', '--hpo', 'HP:0009778', '--top', '100');
    await page.$eval('#to-rebuild', (button) => button.click());
    await click(page, 'button#rebuild');
    assert.match(await failureText(page), /out of memory/);
    await click(page, '#tab-ranking');
    assert.deepEqual(await rankedSymbols(page), expected);
  });
});
