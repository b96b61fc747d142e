import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inBrowsers } from '../support/browsers.js';
import { watchWorkers } from '../support/workers.js';
import { assertRanksFanconi, commandSymbols, cors, fanconi, serve, writeLaterRelease } from './steps.js';

const hostileStyles = `
  html { font-size: 3px; direction: rtl; }
  * { color: red !important; font: italic 40px/3 cursive !important; letter-spacing: 9px !important;
      text-transform: uppercase !important; --ink: red !important; }
  table, tr, td, th, a, p, div, .card { display: none !important; }`;

/** Opens a page of another origin than the site's, with the headers that the docs ask for and no more. */
async function openWiki(t, page, site, body, styles = '') {
  const policy = `default-src 'none'; img-src data:; style-src 'self'; script-src ${site.origin} 'wasm-unsafe-eval'; connect-src ${site.origin}; worker-src blob:`;
  const wiki = await serve(t, { folder: null, headers: { 'Content-Security-Policy': policy } });
  wiki.pages['index.html'] = `<!doctype html><link rel="icon" href="data:,"><link rel="stylesheet" href="wiki.css">${body}`;
  wiki.pages['wiki.css'] = styles;
  await watchWorkers(page);
  await page.evaluateOnNewDocument(() => {
    window.heard = [];
    for (const type of ['phenoweave-ranked', 'phenoweave-diseases', 'phenoweave-loci', 'phenoweave-error', 'phenoweave-select']) {
      addEventListener(type, (event) => {
        event.preventDefault();
        window.heard.push({ type, id: event.target.id, detail: structuredClone(event.detail) });
      });
    }
  });
  await page.goto(`${wiki.url}#section-2`);
  return wiki;
}

const scriptOf = (site) => `<script src="${site.url}phenoweave.js" defer></script>`;

async function heard(page, count) {
  await page.waitForFunction((wanted) => window.heard.length >= wanted, { polling: 50 }, count);
  return page.evaluate(() => window.heard);
}

function shownSymbols(page, selector) {
  return page.$eval(selector, (element) => Array.from(element.shadowRoot.querySelectorAll('tbody tr'), (row) => row.dataset.symbol));
}

function shownText(page, selector) {
  return page.$eval(selector, (element) => element.shadowRoot.textContent);
}

inBrowsers('the element', ({ newPage }) => {
  it('shows loci apart, and a known gene that lies in the region, as the page does', async (t) => {
    const site = await serve(t, { headers: cors });
    const page = await newPage(t);
    const leads = 'region=chr1:55040000&region=chr19:11100000&assembly=GRCh38';
    const elements = `${scriptOf(site)}<phenoweave-ranking id="a" link="${leads}&window=500000&tab=loci" top="1"></phenoweave-ranking>
      <phenoweave-ranking id="b" link="${leads}" show="loci" top="1"></phenoweave-ranking>
      <phenoweave-ranking id="c" disease="OMIM:154700" region="15q21"></phenoweave-ranking>`;
    await openWiki(t, page, site, elements);
    assert.deepEqual((await heard(page, 3)).map(({ type }) => type).sort(), ['phenoweave-loci', 'phenoweave-loci', 'phenoweave-ranked']);
    for (const id of ['#a', '#b']) assert.deepEqual((await shownSymbols(page, id)).filter(Boolean), ['PCSK9', 'LDLR']);
    assert.match(await shownText(page, '#b'), /1p32\.3 \(55\.0 Mb\).*spans it/);
    assert.equal((await shownSymbols(page, '#c'))[0], 'FBN1');
  });

  it('ranks twice with one worker under hostile CSS, leaves the host alone, and is disposed of', async (t) => {
    const site = await serve(t, { prefix: '/tools/', headers: cors });
    const page = await newPage(t);
    const elements = `${scriptOf(site)}<phenoweave-ranking id="a" disease="ORPHA:84"></phenoweave-ranking>
      ${scriptOf(site)}<phenoweave-ranking id="b" genes="BRCA1,BRCA2" method="vs" top="5"></phenoweave-ranking>`;
    const wiki = await openWiki(t, page, site, elements, hostileStyles);

    assert.deepEqual((await heard(page, 2)).map(({ type }) => type), ['phenoweave-ranked', 'phenoweave-ranked']);
    assert.deepEqual(await shownSymbols(page, '#a'), commandSymbols('--disease', 'ORPHA:84', '--top', '10'));
    assert.deepEqual(await shownSymbols(page, '#b'), commandSymbols('--genes', 'BRCA1,BRCA2', '--method', 'vs', '--top', '5'));
    const look = await page.$eval('#a', (element) => {
      const cell = element.shadowRoot.querySelector('tbody td');
      const { color, fontSize, fontStyle, letterSpacing, textTransform, direction } = getComputedStyle(cell);
      return [color, fontSize, fontStyle, letterSpacing, textTransform, direction, cell.offsetHeight > 0];
    });
    assert.deepEqual(look, ['rgb(27, 36, 40)', '14px', 'normal', 'normal', 'none', 'ltr', true]);

    const fitsAPhone = await page.$eval('#a', (element) => {
      element.style.width = '300px';
      const card = element.shadowRoot.querySelector('.card');
      return card.offsetWidth === 300 && card.scrollWidth === card.clientWidth;
    });
    assert.ok(fitsAPhone);

    const host = await page.evaluate(async () => ({
      address: location.href,
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      stored: localStorage.length + (await caches.keys()).length,
      workers: window.workers.length,
    }));
    assert.deepEqual(host, { address: `${wiki.url}#section-2`, sheets: 1, stored: 0, workers: 1 });

    const stoppedAfterRemoving = (selector) =>
      page.$eval(selector, async (element) => {
        element.remove();
        await new Promise((resolve) => setTimeout(resolve, 20));
        return window.workers[0].terminated;
      });
    assert.equal(await stoppedAfterRemoving('#a'), false);
    assert.equal(await stoppedAfterRemoving('#b'), true);
    assert.deepEqual(page.problems, []);
  });

  it('follows its attributes and query, tells of clicks and errors, and keeps markup as text', async (t) => {
    const site = await serve(t, { headers: cors });
    const page = await newPage(t);
    await openWiki(t, page, site, `${scriptOf(site)}<phenoweave-ranking id="a" genes="<img src=x>"></phenoweave-ranking>`);
    assert.equal((await heard(page, 1))[0].detail.code, 'bad-input');
    assert.match(await shownText(page, '#a'), /<img src=x>/);

    await page.$eval('#a', (element) => {
      element.setAttribute('genes', 'BRCA1,NOTAGENE');
      element.setAttribute('top', '3');
    });
    assert.equal((await heard(page, 2))[1].detail.rows.length, 3);
    assert.match(await shownText(page, '#a'), /NOTAGENE/);

    await page.$eval('#a', (element) => (element.query = { terms: ['HP:0001903', 'HP:0009778'] }));
    await heard(page, 3);
    const expected = commandSymbols('--hpo', 'HP:0001903,HP:0009778', '--top', '3');
    assert.deepEqual(await page.$eval('#a', (element) => element.ranking.rows.map((row) => row.symbol)), expected);
    assert.equal(await page.$eval('#a', (element) => element.shadowRoot.querySelector('.foot a').hash), '', "a patient's terms stay out of links");

    await page.$eval('#a', (element) => element.shadowRoot.querySelector('tbody a').click());
    assert.equal((await heard(page, 4))[3].detail.symbol, expected[0]);

    await page.$eval('#a', (element) => (element.query = { gene: ['BRCA1'] }));
    assert.match((await heard(page, 5))[4].detail.message, /unknown field "gene"/);

    await page.$eval('#a', (element) => {
      element.query = { terms: ['HP:0001166', 'HP:0001083', 'HP:0002616'] };
      element.setAttribute('show', 'diseases');
    });
    assert.equal((await heard(page, 6))[5].detail.rows.length, 3);
    assert.match(await shownText(page, '#a'), /Marfan syndrome.*FBN1/);

    await page.$eval('#a', (element) => {
      element.removeAttribute('show');
      element.query = { diseases: ['OMIM:163950', 'OMIM:609942', 'OMIM:610733'], novel: true, network: { weights: {}, direct: 0, k: 1, rounds: 1, rule: 'neighbours', neighbours: 1, threshold: 0, alone: 'pfam' } };
    });
    const { network } = (await heard(page, 7))[6].detail;
    const named = await shownText(page, '#a');
    assert.match(named, /Noonan syndrome \(3 entries\).*only genes with no known disease/);
    assert.ok(named.includes(network.name));
  });

  it('names CORS when the site sends none, and ranks on a retry', async (t) => {
    const headers = {};
    const site = await serve(t, { headers });
    const page = await newPage(t);
    await openWiki(t, page, site, `${scriptOf(site)}<phenoweave-ranking id="a" disease="ORPHA:84"></phenoweave-ranking>`);
    assert.match((await heard(page, 1))[0].detail.message, /CORS/);
    Object.assign(headers, cors);
    await page.$eval('#a', (element) => element.shadowRoot.querySelector('button').click());
    assert.equal((await heard(page, 2))[1].type, 'phenoweave-ranked');
  });

  it('gets the new release on a reload, when the browser has cached the script of the old', async (t) => {
    const site = await serve(t, { headers: { ...cors, 'Cache-Control': 'max-age=3600' } });
    const page = await newPage(t);
    await openWiki(t, page, site, `${scriptOf(site)}<phenoweave-ranking id="a"></phenoweave-ranking>`);
    site.folder = writeLaterRelease(t);
    const rankBrca1 = () => page.$eval('#a', (element) => element.setAttribute('genes', 'BRCA1'));
    await rankBrca1();
    assert.match((await heard(page, 1))[0].detail.message, /reload the page/);
    await page.waitForFunction(() => performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).length > 1, { polling: 50 });
    await page.reload();
    await rankBrca1();
    await heard(page, 1);
    assert.deepEqual(await shownSymbols(page, '#a'), ['INS', 'ALB']);
  });

  it('ranks from both snippets that the Embed button writes', async (t) => {
    const site = await serve(t, { prefix: '/tools/', headers: cors });
    const page = await newPage(t);
    await page.goto(`${site.url}?token=secret${fanconi}`);
    await assertRanksFanconi(page);
    await page.locator('#embed').click();
    await page.waitForSelector('dialog textarea');
    const snippets = (await page.$$eval('dialog textarea', (boxes) => boxes.map((box) => box.value))).join('\n');
    assert.match(snippets, /<phenoweave-ranking disease="ORPHA:84">/);
    assert.doesNotMatch(snippets, /secret/);

    site.pages['pasted.html'] = `<!doctype html>${snippets}`;
    await page.goto(`${site.url}pasted.html`);
    await assertRanksFanconi(await (await page.$('iframe')).contentFrame());
    await page.waitForFunction(() => document.querySelector('phenoweave-ranking').ranking, { polling: 50 });
    assert.deepEqual(await shownSymbols(page, 'phenoweave-ranking'), commandSymbols('--disease', 'ORPHA:84', '--top', '10'));
  });
});
