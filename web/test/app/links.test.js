import assert from 'node:assert/strict';
import { it } from 'node:test';
import { onWorkbench } from './workbench.js';

const ours = 'gene,disease,hpo,validity\nA1BG,Our syndrome,Lisch nodules;Tetralogy of Fallot,strong\nNOTAGENE,OMIM:154700,,\n';

onWorkbench('the user’s own links', (app) => {
  it('ranks with them, says whose they are, keeps them private and asks for them again', async () => {
    await app.open('hpo=HP:0009737,HP:0001636');
    await app.click('[data-fold="Known links"] summary');
    assert.match(await app.text('#links-age'), /of [A-Z][a-z]+ 20\d\d/);
    const file = app.file('ours.csv', ours);
    await app.upload('#links-file', file);
    assert.equal((await app.symbols())[0], 'A1BG');
    assert.match(await app.text('.link-table'), /ours\.csv: 1 link.*1 row not used/);
    assert.doesNotMatch(await app.fragment(), /ours|links|A1BG/);
    await app.click('#results [data-symbol=A1BG] button');
    assert.match(await app.text('#links'), /Our syndrome.*from your links, ours\.csv \(strong\)/s);
    assert.deepEqual(await app.seriousViolations(), []);
    await app.page.reload();
    await app.settle();
    assert.match(await app.text('main'), /add that file again/);
    await app.upload('#links-file-again', file);
    assert.equal((await app.symbols())[0], 'A1BG');
    await app.click('[data-fold="Known links"] summary');
    await app.click('.link-table button');
    assert.notEqual((await app.symbols())[0], 'A1BG');
  });
});
