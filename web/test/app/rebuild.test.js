import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { command } from '../support/built.js';
import { onWorkbench } from './workbench.js';

// Olfactory receptors have nothing to do with Marfan syndrome, but for this network.
const edges = 'FBN1\tOR2A4\t1\nFBN1\tOR5H1\t0.5\nOR2A4\tOR5H1\t0.2\nOR5H1\tCFTR\t0.1\nFBN1\tNOTAGENE\t1\n';

onWorkbench('rebuilding the network', (app) => {
  it('adds a layer, re-fuses, cancels midway and re-fuses again', async () => {
    await app.open('genes=FBN1&tab=rebuild');
    const standard = await app.symbols();
    assert.ok(!standard.includes('OR2A4'));
    await app.upload('#layer-file', app.file('mine.tsv', edges));
    assert.match(await app.text('#upload-summary'), /4 edges among 4 genes/);
    await app.fill('[name=weight-upload]', '20');
    await app.click('#rebuild');

    const first = { symbols: await app.symbols(), fragment: await app.fragment(), name: await app.text('#network-name') };
    assert.ok(first.symbols.slice(0, 10).includes('OR2A4'));
    assert.match(await app.text('tr[data-symbol=OR2A4] .moved'), /▲ [\d,]{3,}/);
    assert.match(first.fragment, /upload=20.*&upload=\w+/);

    await app.fill('[name=weight-upload]', '0');
    await app.fill('[name=k]', '12');
    await app.page.click('#rebuild');
    await app.page.waitForSelector('[role=progressbar][aria-valuenow]');
    await app.press('Cancel');
    assert.match(await app.text('#view'), /Cancelled/);
    await app.click('[data-sort=symbol]');
    await app.click('[data-sort=rank]');
    assert.deepEqual({ symbols: await app.symbols(), fragment: await app.fragment(), name: await app.text('#network-name') }, first);

    // It goes on in another tab.
    await app.page.click('#rebuild');
    await app.page.click('#tab-ranking');
    await app.page.waitForSelector('.elsewhere [role=progressbar]');
    await app.settle();
    await app.click('#tab-rebuild');
    assert.ok(!(await app.symbols()).includes('OR2A4'));
    assert.match(await app.fragment(), /&k=12&/);
    await app.click('#export');
    const { settings } = JSON.parse(await app.download('[data-save="ranking.json"]', 'phenoweave-ranking.json'));
    assert.equal(settings.network.k, 12);
    await app.key('Escape');
    await app.click('#standard-network');
    assert.deepEqual(await app.symbols(), standard);
  });

  it('holds no more memory after twenty more rebuilds', async () => {
    await app.open('genes=FBN1&tab=rebuild');
    await app.page.reload();
    await app.settle();
    await app.upload('#layer-file', app.file('mine.tsv', edges));
    for (const layer of ['bp', 'mf', 'cc', 'lit', 'pfam']) await app.click(`[name=layer-${layer}]`);
    await app.fill('[name=k]', '2');
    await app.fill('[name=neighbours]', '3');
    await app.fill('[name=rounds]', '1');
    let weight = 1;
    async function memoryAfter(rebuilds) {
      for (let done = 0; done < rebuilds; done++) {
        await app.fill('[name=weight-seq]', String(++weight));
        await app.click('#rebuild');
        assert.match(await app.fragment(), new RegExp(`seq=${weight}\\b`));
      }
      await (await app.page.createCDPSession()).send('HeapProfiler.collectGarbage');
      return { page: (await app.page.metrics()).JSHeapUsedSize, engine: await app.page.evaluate(() => window.workers.findLast(({ memory }) => memory).memory) };
    }
    // The first few fill the engine's cache of networks.
    const [early, late] = [await memoryAfter(6), await memoryAfter(20)];
    assert.ok(late.engine <= early.engine * 1.05 && late.page <= early.page + 2e6, JSON.stringify({ early, late }));
  });

  it('keeps the network when the settings are refused', async () => {
    await app.open('genes=FBN1&tab=rebuild');
    for (const weight of await app.page.$$eval('[name^=weight-]:enabled', (boxes) => boxes.map(({ name }) => name))) await app.fill(`[name=${weight}]`, '0');
    await app.click('#rebuild');
    assert.match(await app.text('[role=alert]'), /layer|weight/);
    assert.equal(await app.fragment(), 'genes=FBN1&tab=rebuild');
    assert.equal((await app.symbols()).length, 100);
  });

  it('uses a STRING network alone, and its link asks for the file', async () => {
    const links = app.file('links.txt', 'protein1 protein2 combined_score\n9606.ENSP01 9606.ENSP02 900\n9606.ENSP02 9606.ENSP03 500\n');
    const names = app.file('9606.protein.info.txt', '#string_protein_id\tpreferred_name\n9606.ENSP01\tFBN1\n9606.ENSP02\tOR2A4\n9606.ENSP03\tCFTR\n');
    await app.open('genes=FBN1&method=vs&tab=rebuild');
    await app.upload('#layer-file', links);
    assert.match(await app.text('[role=alert]'), /protein\.info/);
    await app.upload('#protein-info-file', names);
    await app.select('#alone', 'upload');
    await app.click('#rebuild');
    assert.deepEqual((await app.symbols()).slice(0, 2), ['OR2A4', 'CFTR']);

    await app.page.reload();
    await app.settle();
    assert.deepEqual(await app.symbols(), []);
    assert.match(await app.text('[role=alert]'), /file/);
    await app.upload('#layer-file', names, links);
    assert.deepEqual((await app.symbols()).slice(0, 2), ['OR2A4', 'CFTR']);
  });

  it('keeps the weight of a layer that is off, and what is typed during a rebuild', async () => {
    const value = (name) => app.page.$eval(`[name=${name}]`, (box) => box.value);
    await app.open('genes=FBN1&tab=rebuild');
    assert.equal(await app.page.$eval('[name=k]', (box) => box.max), '50');
    await app.fill('[name=weight-lit]', '7');
    await app.click('[name=layer-lit]');
    await app.fill('[name=k]', '5');
    await app.select('#rule', 'threshold');
    await app.page.click('#rebuild');
    await app.fill('[name=rounds]', '3');
    await app.settle();
    assert.match(await app.fragment(), /k=5&rounds=2.*threshold=0\.002/);
    await app.click('#tab-ranking');
    await app.click('#tab-rebuild');
    await app.click('[name=layer-lit]');
    assert.deepEqual([await value('weight-lit'), await value('rounds')], ['7', '3']);
  });

  it('shows the statistics of the network and of a layer', async () => {
    await app.open('tab=rebuild');
    await app.upload('#layer-file', app.file('plain.tsv', 'FBN1\tCFTR\nCFTR\tTP53\nTP53\tBRCA1\n'));
    await app.click('#network-statistics summary');
    assert.match(await app.text('[data-figure=degrees] text'), /Power law, R².*Gaussian, R².*Lognormal, R²/s);
    assert.match(await app.text('[data-figure=clustering] text'), /First peak/);
    assert.ok((await app.texts('#coverage tbody tr')).length >= 6);
    const fused = await app.text('.stats');
    await app.select('#diagnosed', 'pfam');
    assert.notEqual(await app.text('.stats'), fused);
    assert.doesNotMatch(String(await app.download('[data-save="degrees.svg"]', 'phenoweave-degrees.svg')), /NaN/);
    await app.select('#diagnosed', 'upload');
    assert.match(await app.text('#network-statistics'), /thresholds do not apply/);
    assert.equal(await app.page.$('[data-figure=clustering]'), null);
  });

  it('opens a bundle of the user’s own, and goes back', async () => {
    const folder = join(app.folder, 'bundle');
    command('pack', '--gene-network', app.file('packed.tsv', edges), '--out', folder);
    await app.open('genes=FBN1&tab=data');
    await app.upload('#bundle-files', ...readdirSync(folder).map((name) => join(folder, name)));
    await app.click('#tab-ranking');
    assert.ok((await app.symbols()).slice(0, 2).includes('OR2A4'));
    const fragment = await app.fragment();
    await app.click('#tab-data');
    await app.click('#shipped-bundle');
    await app.open(fragment);
    assert.match(await app.text('#view'), /made with another release of the data/);
    assert.ok(!(await app.symbols()).includes('OR2A4'));
  });
});
