import assert from 'node:assert/strict';
import { it } from 'node:test';
import { vcf } from './inputs.js';
import { onWorkbench } from './workbench.js';

onWorkbench('a user in a hurry', (app) => {
  const names = (field) => app.page.$$eval(`[data-field=${field}] .name`, (found) => found.map((each) => each.firstChild.textContent));

  it('has each Enter count while the engine loads', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    app.server.intercept = (path) => (path.includes('engine') ? held : undefined);
    await app.page.goto(app.server.url, { waitUntil: 'domcontentloaded' });
    await app.page.locator('#search').click();
    await app.page.keyboard.type('arachnodactyly\nectopia lentis\nscoliosis, myopia\nno seizures\n');
    assert.match(await app.text('main'), /Loading/);
    release();
    await app.settle();
    assert.deepEqual(await names('terms'), ['Arachnodactyly', 'Ectopia lentis', 'Scoliosis', 'Myopia']);
    assert.deepEqual(await names('excluded'), ['Seizure']);
  });

  it('has a double click count once', async () => {
    await app.open('hpo=HP:0001166,HP:0001083,HP:0002650,HP:0000545');
    await app.doubleClick('[data-field=terms] .close');
    await app.doubleClick('[data-field=terms] .flip');
    assert.deepEqual([await names('terms'), await names('excluded')], [['Scoliosis', 'Myopia'], ['Ectopia lentis']]);
    await app.open('genes=FBN1');
    await app.doubleClick('#results .act button');
    assert.equal((await names('genes')).length, 2);
    await app.doubleClick('#share');
    assert.ok(await app.page.$('dialog[open]'));
  });

  it('closes an explanation with Back on a phone, and undoes an edit only after that', async (t) => {
    await app.look(390, 800, 'light');
    t.after(() => app.look(1280, 900, 'light'));
    await app.open('genes=FBN1');
    await app.search('TGFBR2');
    await app.click('#results tbody button.gene');
    await app.back();
    assert.deepEqual([await app.page.$('#why'), await app.fragment()], [null, 'genes=FBN1,TGFBR2']);
    await app.click('#results tbody button.gene');
    await app.click('#why .close');
    await app.back();
    assert.equal(await app.fragment(), 'genes=FBN1');
  });

  it('starts clean after Clear and after New', async () => {
    await app.open('disease=OMIM:154700&genes=BBS1,BBS2');
    await app.click('[data-seed=BBS1] input');
    await app.click('[aria-label="Clear known genes"]');
    assert.equal(await app.fragment(), 'disease=OMIM:154700');
    await app.click('#paste-starts');
    for (const box of ['#starts', '#region', '#filter', '#search']) await app.fill(box, 'Mrs Smith');
    await app.page.type('#candidates', 'FB');
    await app.click('#new');
    await app.search('OMIM:154700');
    await app.click('#paste-starts');
    assert.deepEqual(await app.texts('#starts, #region, #filter, #search, #candidates'), ['', '', '', '', '']);
  });

  it('can change a VCF’s filters after Back', async () => {
    await app.open('disease=OMIM:154700');
    await app.upload('#candidate-file', app.file('exome.vcf', vcf));
    await app.answer('child');
    await app.search('arachnodactyly');
    await app.back();
    await app.click('[name=step-frequency]');
    assert.ok((await app.symbols()).includes('USH2A'));
  });

  it('is told where a gene is that the table hides', async () => {
    await app.open('disease=OMIM:154700&region=15q21&known=1');
    await app.fill('#filter', 'cftr');
    assert.match(await app.text('#whereabouts'), /CFTR.*7q31.*outside your regions/);
    await app.fill('#filter', 'CTXN2');
    assert.match(await app.text('#whereabouts'), /CTXN2 has rank \d+/);
    await app.press('Show all genes');
    assert.deepEqual(await app.symbols(), ['CTXN2']);
  });

  it('has the table’s search in exports, and in a link only with consent', async () => {
    await app.open('disease=OMIM:154700');
    await app.fill('#filter', 'collagen');
    const shown = await app.symbols();
    await app.click('#export');
    assert.match(await app.text('#methods-text'), /collagen/);
    await app.key('Escape');
    await app.click('#share');
    assert.match(await app.text('#link'), /#disease=OMIM:154700$/);
    await app.click('[name=include-private]');
    await app.open((await app.text('#link')).split('#')[1]);
    assert.deepEqual(await app.symbols(), shown);
  });

  it('reads a table with whole symbols, whole diseases and one scale', async () => {
    await app.open('genes=FBN1&candidates=TGFBR2,ADAMTS10,ANKHD1-EIF4EBP3,OR2A4');
    assert.match(await app.text('tr[data-symbol=TGFBR2] .diseases'), /Loeys|Marfan|aortic/);
    const cut = await app.page.$$eval('#results tbody :is(.symbol, .diseases)', (cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent));
    assert.deepEqual(cut, []);
    assert.deepEqual(await app.page.$$eval('#results tbody .gene', (genes) => [...new Set(genes.map((gene) => gene.offsetHeight))].length), 1);
    const bar = () => app.page.$eval('tr[data-symbol=OR2A4] .bar', ({ style }) => parseInt(style.backgroundSize));
    const amongOthers = await bar();
    await app.fill('#filter', 'OR2A4');
    assert.ok(amongOthers < 25 && (await bar()) === amongOthers);
  });

  it('gets a snippet that ranks, or the reason why none can', async () => {
    await app.open('disease=OMIM:154700&tab=data');
    await app.click('#embed');
    assert.match(await app.text('#iframe-snippet'), /#disease=OMIM:154700"/);
    await app.open('hpo=HP:0001166');
    await app.click('#embed');
    assert.match(await app.text('#no-snippet'), /is private/);
    await app.click('[name=include-private]');
    assert.match(await app.text('#element-snippet'), /hpo="HP:0001166"/);

    await app.open('genes=FBN1&tab=rebuild');
    await app.upload('#layer-file', app.file('mine.tsv', 'FBN1\tCFTR\nCFTR\tTP53\n'));
    await app.click('summary::-p-text(neighbours)');
    await app.click('[name=neighbours-upload]');
    assert.deepEqual(await app.symbols(), ['CFTR']);
    assert.match(await app.fragment(), /neighbours=upload&upload=\w{8}/);
    await app.click('#embed');
    assert.match(await app.text('#no-snippet'), /network file stays on this computer/);
    await app.press('Rank without my network');
    assert.match(await app.text('#element-snippet'), /genes="FBN1">/);
  });
});
