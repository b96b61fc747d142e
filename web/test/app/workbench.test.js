import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { workbook } from './inputs.js';
import { onWorkbench } from './workbench.js';

const { experiments } = JSON.parse(readFileSync(join(import.meta.dirname, '../../../docs/accuracy/results.json'), 'utf8'));

onWorkbench('the workbench', (app) => {
  it('ranks every example, with nothing left unused', async () => {
    await app.open();
    const examples = (await app.texts('.welcome button')).length;
    assert.equal(examples, 15);
    for (let index = 0; index < examples; index++) {
      await (await app.page.$$('.welcome button'))[index].click();
      await app.settle();
      assert.ok((await app.symbols()).length > 5, `example ${index}`);
      assert.equal(await app.text('[role=alert], .unused'), '');
      await app.click('#new');
    }
  });

  it('goes back and forward, and pages, sorts and finds among all genes', async () => {
    await app.open('disease=ORPHA:84');
    const walk = await app.symbols();
    await app.select('#method', 'vs');
    const similarity = await app.symbols();
    assert.equal(await app.fragment(), 'disease=ORPHA:84&method=vs');
    assert.notDeepEqual(similarity, walk);
    await app.page.goBack();
    await app.settle();
    assert.deepEqual(await app.symbols(), walk);
    await app.page.goForward();
    await app.settle();
    assert.deepEqual(await app.symbols(), similarity);

    await app.click('#next-page');
    assert.match(await app.text('.pager'), /^101–200 of 20,/);
    assert.ok((await app.symbols()).every((symbol) => !similarity.includes(symbol)));
    await app.click('[data-sort=symbol]');
    assert.equal((await app.symbols())[0], 'A1BG');
    await app.fill('#filter', 'fibrillin 1');
    assert.deepEqual(await app.symbols(), ['FBN1']);
  });

  it('shows what was not understood, and offers the choices', async () => {
    await app.open('genes=p53,MLL2,NOTAGENE');
    assert.match(await app.text('[data-report=genes]'), /1 of 3 used.*MLL2.*NOTAGENE.*TP53/);
    await app.press('KMT2D');
    assert.deepEqual(await app.texts('#seeds [data-seed]'), ['KMT2D', 'TP53']);
  });

  it('forgives a typo, and takes one member of a family', async () => {
    await app.open();
    await app.fill('#search', 'Noonan syndrom');
    assert.match((await app.texts('[role=option]'))[0], /Noonan syndrome.*Use all \d+ entries/);
    await app.key('ArrowDown');
    await app.key('Enter');
    assert.match(await app.fragment(), /^disease=\w+:\d+$/);
    await app.search('arachnodactily');
    assert.match(await app.text('[data-field=terms]'), /Arachnodactyly/);
  });

  it('asks which assembly coordinates are on, and shows no rows meanwhile', async () => {
    await app.open('disease=OMIM:154700');
    await app.fill('#region', 'chr15:48,000,000-49,000,000');
    await app.key('Enter');
    assert.deepEqual(await app.symbols(), []);
    await app.press('GRCh37');
    assert.match(await app.text('[role=alert]'), /GRCh37/);
    await app.press('Choose another assembly');
    await app.press('GRCh38');
    assert.ok((await app.symbols()).includes('SLC12A1'));
    assert.deepEqual(await app.texts('[data-pinned] .symbol'), ['FBN1']);
  });

  it('says why a method cannot answer, keeps the query, and offers a way on', async () => {
    await app.open('hpo=HP:0001166&method=vs');
    assert.match(await app.text('[role=alert]'), /gene.*Retry/);
    await app.press('Use the default method');
    assert.equal((await app.symbols()).length, 100);
  });

  it('ranks pasted candidates, and a workbook in which a gene became a date', async () => {
    await app.open('disease=OMIM:154700');
    await app.fill('#candidates', 'tgfbr2; CFTR\nFBN1');
    await app.page.waitForSelector('[data-pinned]');
    await app.settle();
    assert.deepEqual(await app.symbols(), ['TGFBR2', 'CFTR']);
    assert.equal(await app.fragment(), 'disease=OMIM:154700&partial=1');

    const rows = [['My panel'], ['Number', 'Gene symbol'], ['1', 'FBN2'], ['2', new Date(Date.UTC(2024, 8, 9))], ['3', 'CFTR']];
    await app.upload('#candidate-file', app.file('panel.xlsx', workbook(rows)));
    assert.deepEqual(await app.symbols(), ['FBN2', 'CFTR']);
    await app.press('SEPTIN9');
    assert.ok((await app.symbols()).includes('SEPTIN9'));

    await app.upload('#candidate-file', app.file('huge.xlsx', workbook(rows, ' '.repeat(101e6))));
    assert.match(await app.text('[role=alert]'), /huge.xlsx is too large/);
    await app.upload('#candidate-file', app.file('cut.xlsx', workbook(rows).slice(0, 300)));
    assert.match(await app.text('[role=alert]'), /cut.xlsx cannot be read/);
    assert.equal((await app.symbols()).length, 3);
    await app.press('Leave the query as it was');
  });

  it('keeps markup as text', async () => {
    const markup = '<img/src=x/onerror=alert(1)>';
    await app.open(`genes=FBN1,${encodeURIComponent(markup)}&why=${encodeURIComponent(markup)}&${encodeURIComponent(markup)}=1`);
    await app.upload('#candidate-file', app.file('<img>.txt', 'FBN2\nCFTR\n'));
    assert.ok((await app.text('[data-field=genes]')).includes(markup));
    assert.match(await app.text('.file'), /<img>.txt/);
    assert.equal(await app.page.$('img'), null);
    assert.deepEqual(await app.page.$$eval('a[href]', (links) => [...new Set(links.map((link) => link.rel))]), ['noreferrer noopener']);
  });

  it('works by keyboard alone', async () => {
    async function tabTo(selector) {
      for (let presses = 0; presses < 200; presses++) {
        if (await app.page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
        await app.page.keyboard.press('Tab');
      }
      assert.fail(`Tab never reached ${selector}`);
    }
    await app.open();
    await tabTo('#search');
    await app.page.keyboard.type('OMIM:154700');
    await app.key('Enter');
    await tabTo('#results tbody button.gene');
    await app.key('Enter');
    await app.key('ArrowDown');
    const [, second] = await app.symbols();
    assert.equal(await app.text('#why h2'), `Why ${second}?`);
    await app.key('Escape');
    assert.equal(await app.page.evaluate(() => document.activeElement.textContent), second);
    await app.key('Enter');
    await tabTo('#make-seed');
    await app.key('Enter');
    assert.ok((await app.texts('#seeds [data-seed]')).includes(second));
    await tabTo('#tab-ranking');
    await app.key('ArrowLeft');
    await app.key('Enter');
    assert.match(await app.text('#sources'), /Gene Ontology/);
  });

  it('draws every published experiment', async () => {
    await app.open('tab=accuracy');
    assert.equal((await app.texts('[data-experiment]')).length, experiments.length);
    for (const { id, series } of experiments) {
      await app.click(`[data-experiment="${id}"]`);
      const { top1, n } = series[0].measures;
      assert.ok((await app.text('#accuracy tbody tr:first-child')).includes(`${((top1 / n) * 100).toFixed(1)}%`), id);
      assert.doesNotMatch(await app.page.$eval('#view', (view) => view.innerHTML), /NaN|undefined/);
    }
  });

  for (const [look, width, scheme] of [['wide and light', 1440, 'light'], ['on a phone and dark', 390, 'dark']]) {
    it(`has no serious accessibility fault and no sideways scroll, ${look}`, async () => {
      await app.page.setViewport({ width, height: 900 });
      await app.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
      const query = 'disease=OMIM:154700&hpo=HP:0001166&genes=TGFBR1,MLL2&region=15q21.1';
      const check = async (where) => {
        assert.deepEqual(await app.seriousViolations(), [], where);
        assert.ok(await app.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), where);
      };
      for (const fragment of ['', ...['network', 'trust', 'rebuild', 'diagnostics', 'accuracy', 'data'].map((tab) => `${query}&tab=${tab}`), `${query}&why=DUT`, query]) {
        await app.open(fragment);
        await check(fragment);
      }
      await app.fill('#search', 'marfan');
      await check('suggestions');
      await app.fill('#search', '');
      for (const dialog of ['#share', '#export']) {
        await app.click(dialog);
        await check(dialog);
        await app.key('Escape');
      }
    });
  }
});
