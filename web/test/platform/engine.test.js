import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { inBrowsers, inChromium } from '../support/browsers.js';
import { readRelease, siteFolder } from '../support/built.js';
import { openEngine, watchWorkers } from '../support/workers.js';
import { pretendCores, startWorkersWith } from './engine-steps.js';
import { commandRows, serve } from './steps.js';
import { engineWithMemoryLimit } from './wasm-edits.js';

const rankingBudget = 200e6;
const rebuildBudget = 1e9;

async function open(t, newPage, prepareSite, prelude = '') {
  const page = await newPage(t);
  await startWorkersWith(page, prelude);
  const site = await serve(t);
  prepareSite?.(site);
  await watchWorkers(page);
  await openEngine(page, site);
  return page;
}

inBrowsers('the engine in a worker', ({ newPage }) => {
  it("gives the command's top 100 for Fanconi anemia with both methods", async (t) => {
    const page = await open(t, newPage);
    for (const method of ['rwrb', 'vs']) {
      const request = { query: { diseases: ['ORPHA:84'], method }, view: { limit: 100 } };
      const { rows } = await page.evaluate((args) => window.engine.call('rank', args), request);
      const expected = commandRows('--disease', 'ORPHA:84', '--method', method, '--top', '100');
      assert.equal(rows.length, 100);
      assert.deepEqual(rows.map(({ rank, symbol }) => `${rank} ${symbol}`), expected.map(({ rank, symbol }) => `${rank} ${symbol}`));
      rows.forEach(({ score }, i) => assert.ok(Math.abs(score / expected[i].score - 1) < 1e-3, `${score} for ${expected[i].score}`));
    }
  });

  it('stops a rebuild midway when cancelled, and answers other calls meanwhile', async (t) => {
    const page = await open(t, newPage);
    const outcome = await page.evaluate(async () => {
      const { network } = await window.engine.call('info', {});
      const replies = [];
      window.workers[0].addEventListener('message', ({ data }) => data.type === 'fail' && replies.push(JSON.parse(data.json).code));
      const stop = new AbortController();
      let found;
      const onProgress = ({ stage }) => {
        if (!stage.startsWith('Loading')) found ??= window.engine.call('search', { text: 'BRCA1' }).finally(() => stop.abort());
      };
      const fusing = window.engine.call('fuse', { ...network.fusion, rounds: 10 }, { signal: stop.signal, onProgress });
      const code = await fusing.then(() => 'finished', (error) => error.code);
      // One fusion runs at a time, so this one ends after the other.
      await window.engine.call('fuse', { weights: {}, alone: 'pfam' });
      return { code, replies, found: (await found)[0].id };
    });
    assert.deepEqual(outcome, { code: 'cancelled', replies: ['cancelled'], found: 'BRCA1' });
  });

  it('keeps the earlier upload when its replacement is cancelled just as it is answered', async (t) => {
    const page = await open(t, newPage);
    const outcome = await page.evaluate(async () => {
      const add = (name, edges, signal) => window.engine.call('addLayer', { name }, { files: [new Blob([edges])], signal });
      await add('first.tsv', 'BRCA1\tINS\n');
      const [worker, stop] = [window.workers[0], new AbortController()];
      const hear = worker.onmessage;
      worker.onmessage = (event) => {
        if (event.data.type === 'answer') stop.abort();
        hear(event);
      };
      const code = await add('second.tsv', 'BRCA1\tALB\n', stop.signal).catch((error) => error.code);
      const query = { genes: ['BRCA1'], method: 'vs', network: { weights: {}, alone: 'upload' } };
      const { network, rows } = await window.engine.call('rank', { query, view: { limit: 1 } });
      return [code, network.name, rows[0].symbol];
    });
    assert.deepEqual(outcome, ['cancelled', 'first.tsv alone', 'INS']);
  });
});

inBrowsers("a site's light engine", ({ newPage }) => {
  it('gives way to the whole one for a file, and goes on ranking if that cannot be had', async (t) => {
    const { engine, wholeEngine } = readRelease();
    const page = await open(t, newPage, (site) => {
      site.pages[engine] = readFileSync(join(siteFolder, engine));
      let tries = 0;
      site.intercept = (path) => (path === wholeEngine && tries++ === 0 ? 'cut short' : undefined);
    });
    const outcome = await page.evaluate(async () => {
      const best = async (query) => (await window.engine.call('rank', { query, view: { limit: 1 } })).rows.length;
      const add = () => window.engine.call('addLayer', { name: 'a.tsv' }, { files: [new Blob(['BRCA1\tINS\n'])] });
      const ended = () => window.workers.map(({ terminated }) => terminated);
      const refused = [await add().catch(({ code }) => code), await best({ genes: ['FBN1'] }), ended()];
      // Both ask for the whole engine, which starts once.
      const [, , rows] = await Promise.all([add(), add(), best({ genes: ['BRCA2'] })]);
      return [refused, rows, ended()];
    });
    assert.deepEqual(outcome, [['damaged', 1, [false, true]], 1, [true, true, false]]);
  });
});

inChromium("the worker's memory", ({ newPage }) => {
  const memory = (page) => page.evaluate(() => window.workers[0].memory);

  it('stays within its budgets for ranking and for rebuilding on many cores', async (t) => {
    const page = await open(t, newPage, undefined, pretendCores(16));
    await page.evaluate(async () => {
      await window.engine.call('search', { text: 'fanconi anemia' });
      for (let i = 0; i < 10; i++) {
        for (const query of [{ diseases: ['ORPHA:84'] }, { diseases: ['ORPHA:84'], method: 'vs' }, { terms: ['HP:0001903', 'HP:0009778'] }]) {
          await window.engine.call('rank', { query, view: { limit: 100 } });
        }
      }
    });
    const ranking = await memory(page);
    const rebuilding = await page.evaluate(async () => {
      const { network } = await window.engine.call('info', {});
      const answered = new Promise((resolve) => window.workers[0].addEventListener('message', ({ data }) => data.helpers && resolve(data)));
      await window.engine.call('fuse', network.fusion);
      const { memory, helpers } = await answered;
      return helpers.reduce((sum, bytes) => sum + bytes, memory);
    });
    t.diagnostic(`${Math.round(ranking / 1e6)} MB for ranking, ${Math.round(rebuilding / 1e6)} MB for rebuilding`);
    assert.ok(ranking <= rankingBudget && rebuilding <= rebuildBudget);
  });

  it('does not grow over twenty rebuilds in a row', async (t) => {
    const page = await open(t, newPage);
    const sizes = await page.evaluate(async () => {
      const { network } = await window.engine.call('info', {});
      const seen = [];
      for (let i = 1; i <= 24; i++) {
        const weights = { bp: 1, mf: 1, cc: 1, seq: 1, lit: 1, pfam: 1 + i / 100 };
        await window.engine.call('fuse', { ...network.fusion, weights, direct: 0, k: 20, neighbours: 30 });
        seen.push(window.workers[0].memory);
      }
      return seen;
    });
    // The first few fill the engine's cache of networks.
    t.diagnostic(`MB after each: ${sizes.map((size) => Math.round(size / 1e6)).join(' ')}`);
    assert.ok(sizes.at(-1) <= sizes[3] * 1.05);
  });

  it('refuses oversized input under a cap, and goes on ranking', async (t) => {
    const capped = await engineWithMemoryLimit(rankingBudget);
    const page = await open(t, newPage, (site) => (site.pages[readRelease().engine] = capped));
    const outcome = await page.evaluate(async () => {
      const repeated = (text, times) => new Blob(Array(times).fill(new Blob([text])));
      const refusal = (call) => call.then(() => 'accepted', (error) => error.code);
      const names = Array.from({ length: 60_000 }, (_, i) => `GENE${i}\n`).join('');
      const megabyte = 'A'.repeat(1 << 20);
      return [
        await refusal(window.engine.call('read', { name: 'list.txt' }, { files: [repeated(names, 500)] })),
        await refusal(window.engine.call('read', { name: 'line.txt' }, { files: [repeated(megabyte, 300)] })),
        await refusal(window.engine.call('addLayer', { name: 'line.tsv' }, { files: [repeated(megabyte, 300)] })),
        await refusal(window.engine.call('rank', { query: { terms: Array(501).fill('HP:0001903') }, view: {} })),
        await refusal(window.engine.call('rank', { query: { diseases: ['ORPHA:84'] }, view: { limit: 1 } })),
        window.workers.length,
      ];
    });
    assert.deepEqual(outcome, ['too-large', 'too-large', 'too-large', 'too-large', 'accepted', 1]);
  });
});
