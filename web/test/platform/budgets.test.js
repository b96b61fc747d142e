import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { rankedSymbols } from '../support/app.js';
import { inChromium } from '../support/browsers.js';
import { readRelease, singleFile, siteFolder, smallFile } from '../support/built.js';
import { commandSymbols, fanconi, serve } from './steps.js';

function assertWithin(t, bytes, megabytes) {
  t.diagnostic(`${(bytes / 1e6).toFixed(2)} MB of ${megabytes}`);
  assert.ok(bytes > 0 && bytes <= megabytes * 1e6, `${bytes} bytes, where ${megabytes} MB are allowed`);
}

const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);

describe('size budgets', () => {
  const entries = readdirSync(siteFolder, { recursive: true }).map((path) => statSync(join(siteFolder, path)));
  const sizes = entries.filter((entry) => entry.isFile()).map((entry) => entry.size);

  it('the site', (t) => assertWithin(t, sum(sizes), 28));
  it("the site's largest file", (t) => assertWithin(t, Math.max(...sizes), 10));
  it('the single file', (t) => assertWithin(t, statSync(singleFile).size, 36));
  it('the small file', (t) => assertWithin(t, statSync(smallFile).size, 10));
});

inChromium('the first ranking', ({ newPage }) => {
  it('stays within its transfer budget on a host that compresses nothing', async (t) => {
    const site = await serve(t);
    const page = await newPage(t);
    // These load in the first lull. They are never answered here, so the ranking cannot be waiting for them.
    const { first } = readRelease();
    site.intercept = (path) => path === 'service-worker.js' || (/\.(zst|bin)$/.test(path) && !first.includes(path)) || undefined;
    await page.goto(site.url + fanconi);
    await rankedSymbols(page);
    assertWithin(t, sum(site.requests.map(({ bytes }) => bytes)), 5);
    assertWithin(t, sum(site.requests.filter(({ url }) => !url.startsWith('/data/')).map(({ bytes }) => bytes)), 2.5);
  });

  for (const method of ['rwrb', 'vs']) {
    it(`shows the command's top 100 with ${method}`, async (t) => {
      const site = await serve(t);
      const page = await newPage(t);
      await page.goto(`${site.url}${fanconi}&method=${method}`);
      assert.deepEqual(await rankedSymbols(page), commandSymbols('--disease', 'ORPHA:84', '--method', method, '--top', '100'));
    });
  }
});
