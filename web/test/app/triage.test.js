import assert from 'node:assert/strict';
import { it } from 'node:test';
import { onWorkbench } from './workbench.js';

const note = '=HYPERLINK("x") <img src=x onerror=alert(1)> call the lab';

onWorkbench('triage', (app) => {
  it('goes from a VCF and signs through marks, Save, a reload and Open to a report that holds them', async () => {
    await app.open();
    await app.press('Which variant explains my patient?');
    await app.page.waitForSelector('#exome');
    await app.settle();
    const [first, second] = await app.symbols();
    await app.page.focus('#results button.gene');
    for (const key of ['s', 'ArrowDown', 'd']) await app.key(key);
    assert.deepEqual(await app.texts('#results [data-decision] .gene'), [first, second]);

    await app.click('#tab-shortlist');
    const card = `[data-gene=${first}]`;
    await app.fill(`${card} [name=reason]`, 'Fits the signs');
    await app.fill(`${card} [name=note]`, note);
    await app.select(`${card} [data-criterion=PP1] select`, '2');
    assert.match(await app.text(`${card} .acmg summary`), /PVS1.*PP1_Moderate/);
    assert.deepEqual(await app.seriousViolations(), []);

    // They outlast a filter and Back, and are not lost unasked.
    await app.select('#inheritance', 'recessive');
    assert.match(await app.text(card), /Removed by the inheritance step/);
    await app.back();
    await app.click('#new');
    await app.click('#keep-marks');
    assert.equal(await app.text(`${card} [name=note]`), note);
    await app.click('#share');
    await app.click('[name=include-private]');
    assert.doesNotMatch(`${await app.text('#link')} ${await app.fragment()}`, /call.the.lab|Fits/);
    await app.key('Escape');

    await app.click('#export');
    const saved = await app.download('[data-save=analysis]', 'analysis.phenoweave.json');
    await app.key('Escape');
    await app.click('#new');
    await app.page.reload();
    await app.settle();
    await app.upload('#open-file', app.file('case.phenoweave.json', saved));
    assert.equal(await app.page.$('img'), null);
    const report = String(await app.download('[data-save="report.html"]', 'phenoweave-report.html'));
    assert.match(report, new RegExp(`Shortlist.*${first}.*Fits the signs.*&lt;img src=x.*call the lab.*PP1_Moderate.*Set by the analyst`, 's'));
    assert.doesNotMatch(report, /<img/);
    assert.match(String(await app.download('[data-save="variants.tsv"]', 'phenoweave-variants.tsv')), /shortlisted\tFits the signs\t"'=HYPERLINK/);
  });
});
