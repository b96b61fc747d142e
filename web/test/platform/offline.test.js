import assert from 'node:assert/strict';
import { it } from 'node:test';
import { failureText, rankedSymbols, retry } from '../support/app.js';
import { inBrowsers, inChromium } from '../support/browsers.js';
import { readRelease } from '../support/built.js';
import { assertRanksAndRebuilds, assertRanksFanconi, assertRebuilt, fanconi, serve, startRebuild, writeLaterRelease } from './steps.js';

// So that only the service worker can answer offline.
const headers = { 'Cache-Control': 'no-store' };

async function visit(page, address) {
  await page.goto('about:blank');
  await page.goto(address);
}

function storedKeys(page) {
  return page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });
}

/** Waits until the release's service worker is the only one, and is in charge. */
function installed(page, { id }) {
  return page.waitForFunction(
    async (release) => {
      const registration = await navigator.serviceWorker.getRegistration();
      const settled = registration?.active?.state === 'activated' && !registration.installing && !registration.waiting;
      return settled && (await caches.match(`${registration.scope}?page=${release}`)) !== undefined;
    },
    { polling: 100 },
    id,
  );
}

async function keepEverything(page) {
  await page.locator('#tab-data').click();
  await page.locator('#keep-offline').click();
  const wanted = Object.keys(readRelease().files).length;
  await page.waitForFunction(
    async (count) => (await (await caches.open((await caches.keys())[0])).keys()).length >= count + 3,
    { polling: 100 },
    wanted,
  );
  await installed(page, readRelease());
}

inBrowsers('offline', ({ newPage }) => {
  it('ranks after one visit, and rebuilds once the connection is back', async (t) => {
    const site = await serve(t, { prefix: '/lab/', headers });
    const page = await newPage(t);
    await page.goto(site.url + fanconi);
    await installed(page, readRelease());
    const paths = site.requests.map(({ url }) => url).filter((url) => /\.(bin|zst)$/.test(url));
    assert.deepEqual(paths, [...new Set(paths)], 'no large file is downloaded twice');

    site.offline = true;
    await visit(page, site.url + fanconi);
    await assertRanksFanconi(page);
    await startRebuild(page);
    assert.match(await failureText(page), /connection was lost/);
    site.offline = false;
    await retry(page);
    await assertRebuilt(page);
  });

  it('ranks and rebuilds after "keep everything offline"', async (t) => {
    const site = await serve(t, { prefix: '/lab/', headers });
    const page = await newPage(t);
    await page.goto(site.url);
    await keepEverything(page);
    site.offline = true;
    await visit(page, `${site.url}index.html${fanconi}`);
    await assertRanksAndRebuilds(page);
    assert.deepEqual(page.problems, []);

    site.offline = false;
    for (const [status, location] of [[302, '/sign-in'], [307, site.url.slice(0, -1)], [403], [404], [200]]) {
      site.intercept = (path, contents, response) => {
        response.writeHead(status, location && { Location: location }).end('Sign in');
        return true;
      };
      await visit(page, site.url);
      assert.ok(await page.$('#phenoweave-release'), `the stored app opens when the host answers ${status}`);
    }
  });

  it('says that nothing is stored when the service worker cannot load', async (t) => {
    const site = await serve(t, { headers });
    site.intercept = (path) => (path === 'service-worker.js' ? 'not a script' : undefined);
    const page = await newPage(t);
    await page.goto(`${site.url}#tab=data`);
    await page.waitForFunction(() => /^(?!Checking)./.test(document.querySelector('#offline-state')?.textContent ?? ''));
    assert.match(await page.$eval('#offline-state', (state) => state.textContent), /not stored/);
  });

  it('goes from one whole release to the next', async (t) => {
    const later = writeLaterRelease(t);
    const site = await serve(t, { headers });
    const page = await newPage(t);
    await page.goto(site.url);
    await installed(page, readRelease());

    // An upload that is half done must leave the stored release whole.
    site.folder = later;
    site.intercept = (path) => (path.endsWith('.zst') ? 'not yet uploaded' : undefined);
    await visit(page, `${site.url}#genes=BRCA1`);
    assert.match(await failureText(page), /damaged/);
    site.offline = true;
    await visit(page, site.url + fanconi);
    await assertRanksFanconi(page);

    site.offline = false;
    site.intercept = undefined;
    await visit(page, `${site.url}#genes=BRCA1`);
    assert.deepEqual(await rankedSymbols(page), ['INS', 'ALB']);
    await installed(page, readRelease(later));
    site.offline = true;
    await visit(page, `${site.url}#genes=BRCA1`);
    assert.deepEqual(await rankedSymbols(page), ['INS', 'ALB']);

    const earlierData = Object.entries(readRelease().files).filter(([path]) => path.startsWith('data/'));
    const keys = (await storedKeys(page)).join(' ');
    assert.deepEqual(earlierData.filter(([, { sha256 }]) => keys.includes(sha256)), []);
  });
});

inChromium('a stored site', ({ newPage }) => {
  it('starts from its unpacked engine, or from the packed one if that is damaged', async (t) => {
    const site = await serve(t, { headers });
    const page = await newPage(t);
    await page.evaluateOnNewDocument(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message, ...rest) {
        if (message.type === 'start') window.wasCompiled = message.engine instanceof WebAssembly.Module;
        postMessage.call(this, message, ...rest);
      };
    });
    async function startsCompiled() {
      await visit(page, site.url + fanconi);
      await assertRanksFanconi(page);
      return page.evaluate(() => window.wasCompiled);
    }
    await page.goto(site.url);
    await installed(page, readRelease());
    assert.equal(await startsCompiled(), true);

    const key = (await storedKeys(page)).find((url) => url.endsWith('unpacked'));
    await page.evaluate(async (url) => (await caches.open((await caches.keys())[0])).put(url, new Response('damaged')), key);
    assert.equal(await startsCompiled(), false);
  });
});
