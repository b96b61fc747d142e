import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { vcf } from './inputs.js';
import { onWorkbench } from './workbench.js';

const cell = (symbol) => `#results [data-symbol=${symbol}] .genotype`;

onWorkbench('an exome', (app) => {
  async function openExample() {
    await app.open();
    await app.press('Which variant explains my patient?');
    await app.page.waitForSelector('#exome');
    await app.settle();
  }

  async function trace(gene) {
    await app.fill('#traced-gene', gene);
    await app.key('Enter');
    return app.text('#where-is-my-gene .fate');
  }

  it('solves the example trio, and says what became of other genes', async () => {
    await openExample();
    assert.equal((await app.symbols())[0], 'SYNGAP1');
    assert.match(await app.text(cell('SYNGAP1')), /De novo.*p\.Gln874Ter.*father 0\/0 mother 0\/0/);
    assert.match(await app.text('#removed-pathogenic'), /HFE.*frequency step: too common \(5\.7%\)/);
    assert.match(await trace('DEPDC5'), /pass step: failed the caller's filter LowQual/);
    await app.fill('#filter', 'KCNQ2');
    assert.match(await app.text('#sought-gene'), /impact step/);
    assert.deepEqual(await app.seriousViolations(), []);
    await app.fill('#filter', '');
    await app.select('#inheritance', 'de-novo');
    assert.deepEqual(await app.symbols(), ['SYNGAP1']);
    assert.doesNotMatch(await app.fragment(), /SYNGAP1|child|trio/);
  });

  it('exports what the command does, and ranks the same once saved, reloaded and opened', async () => {
    await openExample();
    const table = await app.text('#results tbody');
    await app.click('#export');
    assert.match(String(await app.download('[data-save="ranking.tsv"]', 'phenoweave-ranking.tsv')), /chr6:33443172 C>T.*De novo.*Variants: 33/);
    const saved = await app.download('[data-save=analysis]', 'analysis.phenoweave.json');
    await app.page.reload();
    await app.settle();
    assert.equal(await app.text('#results tbody'), table);
    await app.open();
    await app.page.reload();
    await app.settle();
    await app.upload('#open-file', app.file('trio.phenoweave.json', saved));
    assert.equal(await app.text('#results tbody'), table);
    assert.match(await trace('SCN2A'), /too common \(3\.4%\)/);
  });

  it('goes on to another family’s patient once the VCF that a reload lost is opened again', async () => {
    const samples = Array.from({ length: 20 }, (_, at) => `s${at}`);
    const record = (place, gene, carrier) =>
      [place, '.', 'C', 'T', '.', '.', `BCSQ=stop_gained|${gene}`, 'GT', ...samples.map((id) => (id === carrier ? '0/1' : '0/0'))].join('\t');
    const heading = ['#CHROM', 'POS', 'ID', 'REF', 'ALT', 'QUAL', 'FILTER', 'INFO', 'FORMAT', ...samples].join('\t');
    const lines = ['##fileformat=VCFv4.2', '##reference=GRCh38', heading, record('7\t116700000', 'MET', 's2'), record('15\t48500000', 'FBN1', 's1')];
    const joint = app.file('joint.vcf', `${lines.join('\n')}\n`);
    await app.open('hpo=HP:0001166');
    await app.upload('#candidate-file', joint);
    await app.answer('s1');
    assert.deepEqual(await app.symbols(), ['FBN1']);
    await app.page.reload();
    await app.settle();
    await app.select('#sample', 's2');
    assert.match(await app.text('[role=alert]'), /open joint\.vcf again/);
    await app.upload('#open-file', joint);
    assert.deepEqual(await app.symbols(), ['MET']);
    assert.deepEqual(await app.texts('.file span'), ['joint.vcf']);
  });

  it('takes the family from the sidebar, and keeps the analysis when a file is malformed', async () => {
    await app.open('hpo=HP:0001166,HP:0001083');
    await app.upload('#candidate-file', app.file('duo.vcf', vcf));
    await app.answer('child');
    await app.select('[data-sample=mother] select', 'mother');
    assert.match(await app.text(cell('FBN1')), /not from the mother/);
    await app.select('[data-sample=mother] select + select', 'affected');
    await app.click('[name=step-frequency]');
    assert.match(await app.text(cell('USH2A')), /from the affected mother/);
    const symbols = await app.symbols();
    await app.upload('#candidate-file', app.file('bad.vcf', vcf.replace('48500000', '4.85E+07')));
    assert.match(await app.text('[role=alert]'), /bad\.vcf, line 8/);
    assert.deepEqual(await app.symbols(), symbols);
  });

  it('opens an earlier release’s analysis whole, and saves it without the other family', async () => {
    await app.open();
    await app.upload('#open-file', join(import.meta.dirname, 'samples/analysis-v2.phenoweave.json'));
    assert.match(await app.text(cell('FBN1')), /De novo/);
    await app.click('#export');
    assert.doesNotMatch(String(await app.download('[data-save=analysis]', 'analysis.phenoweave.json')), /"A[123]"/);
    assert.match(await app.text('dialog'), /leaves out 3 other individuals/);
  });

  it('keeps whatever is added to a patient out of the address, and names it when asking for consent', async () => {
    await app.open('disease=OMIM:154700');
    for (const text of ['HP:0001166', 'TGFBR2', 'chr15:48500000 (GRCh37)']) await app.search(text);
    assert.equal(await app.fragment(), 'disease=OMIM:154700&partial=1');
    await app.click('#share');
    assert.match(await app.text('#private-lists'), /Arachnodactyly.*TGFBR2.*chr15/);
  });
});
