import assert from 'node:assert/strict';
import { it } from 'node:test';
import { vcf } from './inputs.js';
import { onWorkbench } from './workbench.js';

const table = 'chrom,pos,ref,alt,af\n2,178600000,C,T,0.3\n';

onWorkbench('frequencies', (app) => {
  async function openExome() {
    await app.open('hpo=HP:0001166,HP:0001083');
    await app.page.reload();
    await app.settle();
    await app.upload('#candidate-file', app.file('duo.vcf', vcf));
    await app.answer('child');
    await app.page.waitForSelector('#frequencies');
    await app.settle();
  }

  it('leave the case as it was when a row is malformed, and serve the next visit once kept', async () => {
    await openExome();
    await app.upload('#frequency-file', app.file('bad.csv', `${table}2,5,C,T,often\n`));
    assert.match(await app.text('#frequencies [role=alert]'), /line 3/);
    assert.ok((await app.symbols()).includes('TTN'));

    await app.upload('#frequency-file', app.file('lab.csv', table));
    assert.deepEqual(await app.symbols(), ['FBN1', 'CFTR']);
    await app.click('[name=keep-frequencies]');
    await app.page.waitForSelector('[name=keep-frequencies]:checked:enabled');
    assert.deepEqual(await app.seriousViolations(), []);

    await openExome();
    await app.page.waitForFunction(() => !document.querySelector('#results [data-symbol=TTN]'));
    await app.press('Stop adding');
    await openExome();
    assert.ok((await app.symbols()).includes('TTN'));
  });
});
