import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ciliaGenes, phenopacket, vcf } from './inputs.js';
import { onWorkbench } from './workbench.js';

onWorkbench('the four jobs', (app) => {
  it('finds the next gene of a disease in a linked region', async () => {
    await app.open();
    await app.search('Fanconi anemia');
    assert.match(await app.text('#seeds'), /FANCA.*FANCE/);
    await app.fill('#region', '6p22-p21');
    await app.key('Enter');
    assert.match(await app.fragment(), /ORPHA:84.*&region=6p22-p21$/);

    const bands = await app.texts('#results tr[data-symbol] .position');
    assert.equal(bands.length, 100);
    assert.ok(bands.every((band) => band.startsWith('6p2')));
    assert.deepEqual(await app.texts('#results [data-pinned] .symbol'), ['FANCE']);
    const [best] = await app.symbols();
    assert.ok((await app.texts('[data-figure=region] text')).includes(best));

    await app.click('[aria-label="Use FANCE as a known gene"]');
    assert.equal((await app.symbols())[0], 'FANCE', 'switched off, a known gene is found again');

    await app.click('#scope-novel');
    assert.ok((await app.texts('#results tr[data-symbol] .diseases')).every((diseases) => diseases === ''));
  });

  it('orders a patient’s exome genes, says why, and keeps the patient out of the address', async () => {
    await app.open();
    await app.upload('#open-file', app.file('patient.json', phenopacket), app.file('exome.vcf', vcf));
    assert.match(await app.text('[data-field=terms]'), /Ectopia lentis/);
    assert.match(await app.text('[data-field=excluded]'), /Intellectual disability/);
    assert.deepEqual((await app.symbols()).toSorted(), ['CFTR', 'FBN1', 'TTN']);
    assert.equal((await app.symbols())[0], 'FBN1');
    assert.match(await app.text('tr[data-symbol=FBN1]'), /stop gained.*Marfan/is);

    await app.click('[name=step-frequency]');
    assert.ok((await app.symbols()).includes('USH2A'));

    await app.click('tr[data-symbol=FBN1] button.gene');
    assert.match(await app.text('#matches [data-kind=exact]'), /Ectopia lentis/);
    assert.match(await app.text('#variants'), /48,500,000 C>T/);

    assert.equal(await app.fragment(), 'partial=1');
    assert.doesNotMatch(await app.page.title(), /FBN1|lentis/);
    await app.click('#embed');
    assert.doesNotMatch(await app.text('dialog textarea'), /HP:|FBN1/);
    await app.key('Escape');

    const shown = await app.symbols();
    await app.page.reload();
    await app.settle();
    assert.deepEqual(await app.symbols(), shown);
    assert.match(await app.text('#variants'), /C>T/);

    await app.click('#share');
    assert.match(await app.text('#private-lists'), /Ectopia lentis.*FBN1/);
    await app.click('[name=include-private]');
    await app.open((await app.text('#link')).split('#')[1]);
    assert.deepEqual((await app.symbols()).toSorted(), shown.toSorted());
    assert.match(await app.text('.notice'), /leaves out private parts/);
  });

  it('finds what belongs with fifteen genes, and offers a gene set’s views', async () => {
    await app.open();
    await app.search(ciliaGenes.join(', '));
    assert.deepEqual((await app.texts('#seeds [data-seed]')).toSorted(), ciliaGenes.toSorted());
    const best = (await app.symbols()).slice(0, 30);
    assert.ok(best.some((symbol) => ['BBS10', 'BBS12', 'BBIP1', 'LZTFL1'].includes(symbol)));

    assert.deepEqual((await app.texts('[role=tab]')).slice(0, 5), ['Genes', 'Network', 'What they share', 'Can I trust this?', 'Rebuild network']);
    await app.click(`tr[data-symbol="${best[1]}"] button.gene`);
    assert.ok((await app.texts('#paths .evidence [data-layer] a')).length > 0, 'the strongest path shows its evidence');
    await app.click('#make-seed');
    assert.ok((await app.fragment()).includes(`NPHP1,${best[1]}`));
  });

  it('gives the table, its chart and the methods for a paper, and reopens the analysis', async () => {
    await app.open('disease=ORPHA:912&sort=symbol&known=1');
    assert.match(await app.page.title(), /^Zellweger/);
    await app.fill('#filter', 'peroxi');
    const shown = await app.symbols();
    await app.click('#export');
    assert.match(await app.text('#methods-text'), /Tian.*\d{4}-\d\d-\d\d|\d{4}-\d\d-\d\d.*Tian/s);
    for (const [format, separator] of [['tsv', '\t'], ['csv', ',']]) {
      const text = String(await app.download(`[data-save="ranking.${format}"]`, `phenoweave-ranking.${format}`));
      const [header, ...rows] = text.trim().split(/\r?\n/).filter((line) => !/^"?#/.test(line)).map((line) => line.split(separator));
      assert.deepEqual(rows.filter(([rank]) => Number(rank) > 0).map((row) => row[header.indexOf('symbol')]), shown);
    }
    const chart = String(await app.download('[data-save="ranking.svg"]', 'phenoweave-ranking.svg'));
    assert.deepEqual([...chart.matchAll(/>[\d,]+\. ([^<]+)</g)].map(([, symbol]) => symbol), shown.slice(0, 20));
    const json = JSON.parse(await app.download('[data-save="ranking.json"]', 'phenoweave-ranking.json'));
    assert.deepEqual(json.rows.map(({ symbol }) => symbol), shown);

    const saved = await app.download('[data-save=analysis]', 'analysis.phenoweave.json');
    await app.open();
    await app.upload('#open-file', app.file('renamed.json', saved));
    assert.deepEqual(await app.symbols(), shown);
  });
});
