import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { onWorkbench } from './workbench.js';

onWorkbench('cohort', (app) => {
  const first = async (selector) => (await app.texts(selector))[0];

  it('goes from the example to a family and back, with its marks, and keeps all out of the address', async () => {
    await app.open();
    await app.press('Which gene recurs in my unsolved families?');
    await app.page.waitForSelector('#cohort-families');
    assert.equal((await app.texts('[data-family]')).length, 16);
    assert.doesNotMatch(await app.text('#cohort-families'), /KMT2C/);
    await app.click('[data-like=P01]');
    assert.match(await first('#similar-patients li'), /P09.*Both have TUBA1B/);
    assert.deepEqual(await app.seriousViolations(), []);

    await app.click('[data-family=P07] [data-open]');
    assert.equal((await app.symbols())[0], 'FBN1');
    assert.doesNotMatch(await app.fragment(), /P07|FBN1|HP/);
    await app.page.focus('#results button.gene');
    await app.key('d');
    await app.back();
    assert.match(await app.text('[data-family=P07]'), /Dismissed: FBN1/);
    assert.notEqual(await first('[data-family=P07] strong'), 'FBN1');
    const leavesUnasked = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
    assert.equal(await app.page.evaluate(leavesUnasked), false);

    await app.click('[data-show=genes]');
    assert.equal(await first('#cohort-genes tbody th'), 'TUBA1B');
    assert.match(String(await app.download('[data-save="cohort-gene.svg"]', 'phenoweave-cohort-gene.svg')), /Polymicrogyria/);
    assert.deepEqual(await app.seriousViolations(), []);
    assert.doesNotMatch(await app.fragment(), /P0|TUBA1B|HP/);
  });

  it('keeps a family’s marks and signs over a reload and another cohort, and exports what it shows', async () => {
    await app.open();
    await app.press('Which gene recurs in my unsolved families?');
    await app.page.waitForSelector('#cohort-families');
    await app.click('[data-family=P03] [data-open]');
    await app.search('HP:0001251');
    await app.back();
    assert.doesNotMatch(await app.text('.app'), /Ataxia\s*HP:0001251/);
    assert.equal((await app.symbols())[0], 'KCNQ2');
    await app.search('HP:0000252');
    await app.page.focus('#results button.gene');
    await app.key('s');
    await app.click('#tab-cohort');
    assert.doesNotMatch(await app.text('#view'), /This is P03/);
    await app.click('#export');
    assert.match(String(await app.download('dialog [data-save="genes.tsv"]', 'phenoweave-genes.tsv')), /\n1\tTUBA1B\t3\t/);
    await app.key('Escape');

    app.page.once('dialog', (dialog) => dialog.accept());
    await app.page.reload();
    await app.page.waitForSelector('#cohort-reloaded');
    await app.press('Try an invented cohort');
    await app.upload('#cohort-files', app.file('other.csv', 'id,hpo\na,HP:0001263\n'));
    assert.equal((await app.texts('[data-family]')).length, 1);
    await app.click('#cohort-back');
    assert.match(await app.text('[data-family=P03]'), /Shortlisted: KCNQ2/);
    await app.click('[data-family=P07] [data-open]');
    await app.back();
    await app.click('summary::-p-text(Signs that every)');
    await app.fill('#cohort-signs', 'HP:0001252');
    await app.key('Enter');
    await app.click('[data-family=P03] [data-open]');
    for (const id of ['HP:0000252', 'HP:0001252']) assert.ok((await app.text('.app')).includes(id), id);
    await app.page.focus('#results button.gene');
    await app.key('s');
  });

  it('reads a table of de novo mutations, reports a bad row, and lists what is new since its own result', async () => {
    const heading = 'id\tchrom\tpos\tref\talt\tconsequence\tsymbol\n';
    const mutations = app.file(
      'mutations.tsv',
      `${heading}a\t6\t100\tC\tT\tstop_gained\tARID1B\nb\t6\t200\tC\tT\tstop_gained\tARID1B\n`,
    );
    await app.open('tab=cohort');
    await app.upload('#cohort-files', mutations, app.file('patients.csv', 'id,hpo,sex\na,HP:0001263,F\nb,HP:0001263,?!what\n'));
    assert.match(await app.text('#cohort-problems'), /b \(line 3\) was not ranked/);
    const earlier = app.file('earlier.json', await app.download('[data-save="families.json"]', 'phenoweave-families.json'));
    await app.upload('#cohort-more', earlier, app.file('patients.csv', 'id,hpo\na,HP:0001263\nb,HP:0001263\n'));
    assert.match(await app.text('[data-family]'), /^1b.*A new family\.Alike$/);
    await app.click('[data-open=b]');
    assert.deepEqual(await app.symbols(), ['ARID1B']);
  });

  it('takes a folder that is dropped anywhere, and shows a family to which a sign is added', async () => {
    mkdirSync(join(app.folder, 'dropped/tables'), { recursive: true });
    app.file('dropped/tables/patients.csv', 'id,hpo\nx,HP:0001263\ny,HP:0001250\n');
    await app.open('tab=cohort');
    const session = await app.page.createCDPSession();
    const data = { items: [], files: [join(app.folder, 'dropped')], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) await session.send('Input.dispatchDragEvent', { type, x: 5, y: 5, data });
    await app.page.waitForSelector('[data-open=y]');
    await app.click('[data-open=y]');
    await app.click('#tab-cohort');
    await app.search('HP:0001251');
    assert.match(await app.text('#view'), /This is y of the cohort/);
  });

  it('is offered when files that were opened as one case hold several patients', async () => {
    const signs = app.file('signs.csv', 'id,hpo\na,HP:0001166\na2,"HP:0001083,HP:0001166"\n');
    const mutations = app.file('new.csv', 'id,chrom,pos,ref,alt,consequence,symbol\na,15,48500000,C,T,stopgain,FBN1\n');
    for (const fragment of ['', 'tab=cohort']) {
      await app.open(fragment);
      await app.upload('#open-file', signs, mutations);
      await app.click('#as-cohort');
      assert.equal((await app.texts('[data-family]')).length, 2);
      assert.match(await app.text('[data-family=a]'), /FBN1/);
    }
  });

  it('takes frequencies for all families, and a refused file loses nothing', async () => {
    const vcf = (id, position) =>
      app.file(
        `${id}.vcf`,
        '##fileformat=VCFv4.2\n##reference=GRCh38\n##INFO=<ID=CSQ,Description="Format: Allele|Consequence|SYMBOL">\n' +
          `#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\t${id}\n` +
          `15\t48500000\t.\tC\tT\t.\t.\tCSQ=T|stop_gained|FBN1\tGT\t0/1\n7\t${position}\t.\tC\tT\t.\t.\tCSQ=T|missense_variant|MET\tGT\t0/1\n`,
      );
    const signs = app.file('signs.csv', 'id,hpo\na,HP:0001166\nb,HP:0001083\n');
    await app.open('tab=cohort');
    await app.upload('#cohort-files', vcf('a', 116700000), vcf('b', 116700100), signs);
    assert.deepEqual(await app.texts('[data-family] strong'), ['FBN1', 'FBN1']);
    await app.upload('#cohort-frequencies', app.file('wrong.txt', 'no frequencies here\n'));
    assert.match(await app.text('#cohort [role=alert]'), /wrong\.txt/);
    await app.click('#cohort-back');
    assert.equal((await app.texts('[data-family]')).length, 2);
    await app.upload('#cohort-frequencies', app.file('wrong.txt', 'no frequencies here\n'));
    await app.upload('#cohort-frequencies', app.file('lab.tsv', 'chrom\tpos\tref\talt\taf\n15\t48500000\tC\tT\t0.3\n'));
    assert.deepEqual(await app.texts('[data-family] strong'), ['MET', 'MET']);
  });
});
