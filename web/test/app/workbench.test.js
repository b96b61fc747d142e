import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { command } from '../support/built.js';
import { onWorkbench } from './workbench.js';

const { experiments } = JSON.parse(readFileSync(join(import.meta.dirname, '../../../docs/accuracy/results.json'), 'utf8'));

onWorkbench('the workbench', (app) => {
  it('shows the command’s top 100 for Fanconi anemia, by both methods', async () => {
    for (const method of ['rwrb', 'vs']) {
      await app.open(`disease=ORPHA:84&method=${method}`);
      const { rows } = JSON.parse(command('rank', '--disease', 'ORPHA:84', '--method', method, '--top', '100', '--format', 'json'));
      assert.equal(rows.length, 100);
      assert.deepEqual(await app.symbols(), rows.map(({ symbol }) => symbol));
      assert.deepEqual(await app.texts('#results td.rank'), rows.map(({ rank }) => String(rank)));
      assert.equal(await app.page.$$eval('#results tr[data-symbol]', (found) => found.filter((row) => row.checkVisibility()).length), 100);
    }
  });

  it('opens the version 1 samples of a link and of a saved analysis', async () => {
    const sample = (name) => join(import.meta.dirname, 'samples', name);
    await app.open(readFileSync(sample('link-v1.txt'), 'utf8').trim().slice(1));
    assert.deepEqual(await app.symbols(), ['USP1']);
    assert.equal(await app.text('#why h2'), 'Why USP1?');
    await app.upload('#open-file', sample('analysis-v1.phenoweave.json'));
    assert.deepEqual(await app.symbols(), ['CFTR', 'FBN1']);
    assert.match(await app.text('#variants'), /heterozygous/i);
  });

  it('ranks every example, with nothing left unused', async () => {
    await app.open();
    const examples = await app.texts('.welcome button');
    assert.ok(examples.length > 15);
    for (const [index, example] of examples.entries()) {
      // A cohort has no one ranking, and a test of its own.
      if (example.includes('unsolved families')) continue;
      await (await app.page.$$('.welcome button'))[index].click();
      await app.settle();
      if (example.includes('letter')) await app.click('dialog .primary');
      await app.click('#tab-ranking');
      assert.ok((await app.symbols()).length > 5, example);
      assert.equal(await app.text('[role=alert], #not-understood, [data-report]'), '', example);
      if (example === 'Fanconi anemia') assert.match(await app.fragment(), /method=vs&alone=ppi/);
      await app.click('#new');
    }
  });

  it('lets the question decide what shows, in plain words', async () => {
    const cases = {
      'hpo=HP:0001166,HP:0001083': ['Genes', 'Diseases', 'Shortlist'],
      'genes=BBS1,BBS2,BBS4': ['Genes', 'Network', 'What they share', 'Can I trust this?', 'Rebuild network'],
      'hpo=HP:0001166&region=6p22&region=15q21': ['Genes', 'Diseases', 'Shortlist', 'Loci'],
      '': ['Genes', 'Rebuild network', 'Cohort'],
    };
    for (const [fragment, views] of Object.entries(cases)) {
      await app.open(fragment);
      assert.deepEqual(await app.texts('[role=tab]'), [...views, 'How good is it?', 'Data']);
      assert.equal(await app.page.$eval('.app', ({ innerText }) => innerText.match(/.*(bundle|\b(RWRB|VS|SNF|HPO|BED)\b).*/)?.[0]), undefined);
    }
  });

  it('opens a link with a retired phenotype and a retired disease, with a note for each', async () => {
    await app.open('hpo=HP:0005491&disease=OMIM:107500,OMIM:154700');
    assert.equal((await app.symbols()).length, 100);
    assert.match(await app.text('.notes'), /HP:0005491.*HP:0000256/);
    assert.match(await app.text('#not-understood'), /OMIM:107500.*retired/);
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
    await app.click('[data-sort=rank]');
    await app.fill('#filter', 'met');
    assert.equal((await app.symbols())[0], 'MET', 'a gene’s own symbol comes before the names that hold it');
  });

  it('says why a method cannot answer, keeps the query, and offers a way on', async () => {
    await app.open('hpo=HP:0001166&method=vs');
    assert.match(await app.text('[role=alert]'), /needs at least one known gene/);
    await app.press('Use the default method');
    assert.equal((await app.symbols()).length, 100);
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
});
