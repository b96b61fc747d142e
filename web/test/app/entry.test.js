import assert from 'node:assert/strict';
import { it } from 'node:test';
import { phenopacket, vcf, workbook } from './inputs.js';
import { onWorkbench } from './workbench.js';

onWorkbench('entering a query', (app) => {
  it('shows what was not understood, and offers the choices', async () => {
    await app.open('genes=p53,MLL2,NOTAGENE');
    assert.match(await app.text('#not-understood'), /1 of 3 used.*MLL2.*NOTAGENE/);
    assert.match(await app.text('.notes'), /p53.*TP53/);
    await app.press('KMT2D');
    assert.deepEqual(await app.texts('#seeds [data-seed]'), ['KMT2D', 'TP53']);
    assert.equal(await app.fragment(), 'genes=p53,KMT2D');
  });

  it('lists unmatched text under no kind, and keeps it out of the address and the link', async () => {
    await app.open();
    await app.search('Mrs Ravensworth');
    await app.click('#paste-starts');
    await app.fill('#starts', 'FBN1\nseen on Tuesday');
    await app.click('#add-starts');
    assert.match(await app.text('#not-understood'), /Ravensworth.*Tuesday/);
    assert.doesNotMatch(await app.text('.sidebar'), /Ravensworth|Tuesday/);
    await app.click('#share');
    assert.match(await app.text('#link'), /#genes=FBN1$/);
    assert.equal(await app.fragment(), 'genes=FBN1');
  });

  it('changes only the candidates from their box', async () => {
    await app.open('disease=OMIM:609192');
    await app.typeCandidates('FBN1\tEctopia lentis\nFBN2\tArachnodactyly');
    assert.deepEqual([(await app.symbols()).toSorted(), await app.text('[data-field=terms]')], [['FBN1', 'FBN2'], '']);
  });

  it('asks what an opened list of genes is for, and knows a network for one', async () => {
    await app.open();
    await app.upload('#open-file', app.file('genes.csv', 'gene\nBBS1\nBBS2\n'));
    await app.answer('genes');
    assert.deepEqual(await app.texts('#seeds [data-seed]'), ['BBS1', 'BBS2']);
    await app.upload('#open-file', app.file('edges.tsv', 'FBN1\tCFTR\t0.5\nCFTR\tTP53\t0.2\nTP53\tFBN1\t0.9\n'));
    await app.press('Go to Rebuild network');
    assert.equal((await app.symbols()).length, 100);
  });

  it('starts clean for another patient', async () => {
    await app.open();
    await app.upload('#open-file', app.file('first.json', phenopacket), app.file('exome.vcf', vcf));
    await app.upload('#open-file', app.file('second.json', phenopacket.replace('HP:0001083', 'HP:0001250')));
    await app.press('New patient');
    assert.doesNotMatch(await app.text('.sidebar'), /lentis|exome.vcf/);
    assert.match(await app.text('[data-field=terms]'), /Seizure/);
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

  it('asks which assembly coordinates are on, and takes either', async () => {
    await app.open('disease=OMIM:154700');
    for (const [assembly, region] of [['GRCh38', 'chr15:48,200,000-48,500,000'], ['GRCh37', 'chr15:48,490,000-48,800,000']]) {
      await app.fill('#region', region);
      await app.key('Enter');
      await app.answer(assembly);
      assert.deepEqual((await app.symbols()).toSorted(), ['CTXN2', 'DUT', 'SLC12A1']);
      assert.deepEqual(await app.texts('[data-pinned] .symbol'), ['FBN1']);
      await app.click('[data-field=regions] .close');
    }
  });

  it('ranks pasted candidates, and a workbook in which a gene became a date', async () => {
    await app.open('disease=OMIM:154700');
    await app.typeCandidates('tgfbr2; CFTR\nFBN1');
    assert.deepEqual(await app.symbols(), ['TGFBR2', 'CFTR']);
    assert.equal(await app.fragment(), 'disease=OMIM:154700&partial=1');

    const rows = [['My panel'], ['Number', 'Gene symbol'], ['1', 'FBN2'], ['2', new Date(Date.UTC(2024, 8, 9))], ['3', 'CFTR']];
    await app.upload('#candidate-file', app.file('panel.xlsx', workbook(rows)));
    assert.deepEqual(await app.symbols(), ['FBN2', 'CFTR']);
    await app.press('SEPTIN9');
    assert.ok((await app.symbols()).includes('SEPTIN9'));

    await app.upload('#candidate-file', app.file('cut.xlsx', workbook(rows).slice(0, 300)));
    assert.match(await app.text('[role=alert]'), /cut.xlsx is cut short/);
    assert.equal((await app.symbols()).length, 3);
    await app.press('Leave the query as it was');
  });

  it('keeps markup as text', async () => {
    const markup = '<img/src=x/onerror=alert(1)>';
    await app.open(`genes=FBN1,${encodeURIComponent(markup)}&why=${encodeURIComponent(markup)}&${encodeURIComponent(markup)}=1`);
    await app.upload('#candidate-file', app.file('<img>.txt', 'FBN2\nCFTR\n'));
    assert.ok((await app.text('#not-understood')).includes(markup));
    assert.match(await app.text('.file'), /<img>.txt/);
    assert.equal(await app.page.$('img'), null);
    await app.open('genes=FBN1&why=FBN2');
    assert.deepEqual(await app.page.$$eval('a[href]', (links) => [...new Set(links.map((link) => link.rel))]), ['noreferrer noopener']);
  });

  it('takes a typed list for a list and a band for a region, though diseases have such names', async () => {
    await app.open();
    await app.search('seizures, microcephaly');
    await app.search('6p22');
    assert.match(await app.text('[data-field=terms]'), /Seizure.*Microcephaly/);
    assert.match(await app.text('[data-field=regions]'), /6p22/);
    assert.equal(await app.fragment(), 'partial=1');
    await app.open();
    await app.search('Fanconi anemia, complementation group C');
    assert.match(await app.fragment(), /^disease=.*OMIM:227645/);
  });

  it('takes no doubted sign for present, no two signs for a disease, and no abbreviation for a gene', async () => {
    await app.open();
    for (const text of ['?seizures', 'myopia - unknown', 'scoliosis and ataxia', 'ID']) await app.search(text);
    assert.match(await app.text('[data-field=terms]'), /^Phenotypes 2.*Scoliosis.*Ataxia/);
    assert.match(await app.text('#not-understood'), /seizures.*myopia/);
    assert.equal(await app.fragment(), 'partial=1');
    await app.fill('#search', '');
    await app.press('Absent: Seizure');
    assert.match(await app.text('[data-field=excluded]'), /Seizure/);
  });

  it('picks neither gene of an ambiguous alias', async () => {
    await app.open();
    await app.search('MLL2');
    assert.equal(await app.fragment(), '');
    await app.click('[role=option]::-p-text(KMT2B)');
    assert.equal(await app.fragment(), 'genes=KMT2B');
  });

  it('keeps a file’s lists, and leads from a patient’s ranking, out of the address', async () => {
    await app.open();
    await app.upload('#start-file', app.file('mine.txt', 'OMIM:154700\nTGFBR2\n'));
    assert.deepEqual(await app.texts('#seeds [data-seed]'), ['FBN1', 'TGFBR2']);
    assert.equal(await app.fragment(), 'partial=1');
    await app.open('hpo=HP:0001166,HP:0001083');
    await app.click('#results button.gene');
    await app.click('#make-seed');
    await app.key('Escape');
    await app.click('#similar [aria-label^=Add]');
    assert.equal((await app.texts('[data-field=genes] li, [data-field=diseases] li')).length, 2);
    assert.equal(await app.fragment(), 'partial=1');
  });

  it('says so when the filters leave no variant, and ranks once one is switched off', async () => {
    await app.open('disease=OMIM:154700');
    await app.upload('#candidate-file', app.file('failed.vcf', vcf.replaceAll('PASS', 'LowQual')));
    await app.press('mother');
    assert.match(await app.text('[role=alert]'), /filter|step/);
    assert.deepEqual(await app.symbols(), []);
    await app.click('[name=step-pass]');
    assert.deepEqual((await app.symbols()).toSorted(), ['CFTR', 'PKD1', 'TTN']);
  });

  it('ranks the known genes’ neighbours in a chosen layer', async () => {
    await app.open('genes=FBN1');
    await app.click('summary::-p-text(neighbours)');
    await app.click('[name=neighbours-seq]');
    const neighbours = await app.symbols();
    assert.ok(neighbours.includes('FBN2') && !neighbours.includes('TGFBR2') && neighbours.length < 100);
  });
});
