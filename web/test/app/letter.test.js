import assert from 'node:assert/strict';
import { it } from 'node:test';
import { onWorkbench } from './workbench.js';

const patientName = 'Quillon';
const letter = `${patientName} 🙂 has dislocated lenses, arachnodactyly and a dilated aortic root. There were no seizures, ataxia, or hearing loss. Possible scoliosis. Her mother has migraine.`;

onWorkbench('from a letter to a differential', (app) => {
  /** Presses Tab until the focus is on the control. */
  async function tabTo(selector) {
    for (let presses = 0; presses < 150; presses++) {
      if (await app.page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
      await app.page.keyboard.press('Tab');
    }
    assert.fail(`Tab does not reach ${selector}`);
  }

  const gridSigns = () => app.texts('#grid th[scope=row]');

  it('works by keyboard, and keeps the text to itself', async () => {
    const seen = [];
    app.page.on('request', (request) => seen.push(request.url(), request.postData() ?? ''));
    app.page.on('framenavigated', (frame) => seen.push(frame.url()));
    await app.open();

    await tabTo('#open-letter');
    await app.key('Enter');
    await app.page.keyboard.sendCharacter(letter);
    await tabTo('#find-signs');
    await app.key('Enter');
    const marked = (status) => app.texts(`mark[data-status=${status}]`);
    assert.deepEqual(await marked('present'), ['dislocated lenses', 'arachnodactyly', 'dilated aortic root']);
    assert.deepEqual(await marked('absent'), ['seizures', 'ataxia', 'hearing loss']);
    assert.deepEqual(await marked('relative'), ['migraine']);
    assert.deepEqual(await app.seriousViolations(), []);

    await tabTo('[data-sign="HP:0002650"] input');
    await app.key('ArrowLeft');
    await app.key('ArrowLeft');
    assert.deepEqual(await marked('uncertain'), []);
    await tabTo('#use-signs');
    await app.key('Enter');

    const [marfan] = (await app.texts('#diseases tbody tr')).filter((row) => row.includes('OMIM:154700'));
    assert.match(marfan, /Marfan syndrome.*ORPHA:558.*FBN1/);
    const signs = await gridSigns();
    assert.equal(signs.length, 7);
    assert.ok(signs.includes('Scoliosis, present') && signs.includes('Seizure, absent'), signs.join());
    assert.deepEqual(await app.seriousViolations(), []);

    const [next] = await app.texts('#next-signs li a');
    await tabTo('#next-signs [data-answer=Absent]');
    await app.key('Enter');
    assert.ok((await gridSigns()).includes(`${next}, absent`));
    assert.ok(!(await app.texts('#next-signs li a')).includes(next));

    await tabTo('[data-save="signs.svg"]');
    const figure = String(await app.download(':focus', 'phenoweave-signs.svg'));
    assert.match(figure, /Marfan syndrome/);
    assert.match(figure, /Arachnodactyly/);
    assert.match(String(await app.download('[data-save="diseases.tsv"]', 'phenoweave-diseases.tsv')), /\tOMIM:154700;ORPHA:558\tMarfan syndrome\t/);

    const stored = await app.page.evaluate(async () => JSON.stringify([location.href, document.title, history.state, { ...localStorage }, { ...sessionStorage }, document.cookie, await indexedDB.databases()]));
    for (const text of [...seen, stored, figure]) assert.doesNotMatch(text, new RegExp(`${patientName}|migraine|dislocated.lenses`, 'i'));
    assert.doesNotMatch(seen.join(), /HP(:|%3A)\d/);
  });

  it('refuses a letter past the limit, and keeps it for editing', async () => {
    await app.open();
    await app.click('#open-letter');
    await app.fill('#letter', 'She is ataxic. '.repeat(7000));
    await app.click('#find-signs');
    assert.match(await app.text('dialog [role=alert]'), /limit is 100000 characters/);
    assert.equal((await app.text('#letter')).length, 105_000);
    await app.key('Escape');
    await app.click('#discard-letter');
  });

  it('offers what it missed, and loses nothing unasked', async () => {
    await app.open();
    await app.search('migraine');
    await app.search('seizures');
    await app.click('#open-letter');
    await app.fill('#letter', 'He has ataxia, scoliosis and long arms. No seizures. His mother has migraine.');
    await app.click('#find-signs');
    assert.match(await app.text('dialog p[role=status]'), /^2 present/);
    await app.press('Increased arm span');
    await app.click('[data-sign="HP:0002650"] [value=absent]');

    await app.page.mouse.click(2, 2);
    await app.key('Escape');
    await app.key('Escape');
    await app.press('Keep working');
    await app.press('Edit the text');
    await app.page.type('#letter', ' He has a tremor.');
    await app.click('#find-signs');
    assert.deepEqual(await app.texts('mark[data-status=present]'), ['ataxia', 'long arms', 'tremor']);

    await app.click('#conflicts label::-p-text(Remove Migraine)');
    await app.click('#add-signs');
    assert.deepEqual((await gridSigns()).toSorted(), [
      'Ataxia, present', 'Increased arm span, present', 'Scoliosis, absent', 'Seizure, absent', 'Tremor, present',
    ]);
    assert.equal(await app.page.evaluate(() => document.activeElement.id), 'main');
  });

  it('takes only a sure match on Enter', async () => {
    await app.open();
    await app.search('myopia');
    assert.equal(await app.fragment(), '');
    await app.key('ArrowDown');
    await app.key('Enter');
    await app.search('glaucoma');
    await app.search('long arms');
    assert.match(await app.text('[data-field=terms]'), /^Phenotypes 2.*Myopia.*Glaucoma/);
    assert.match(await app.text('[role=option]'), /Increased arm span/);
    assert.equal(await app.fragment(), 'partial=1');
    await app.fill('#search', '');
  });

  it('says above the genes that the best match is chromosomal', async () => {
    await app.open('disease=OMIM:190685&v=1');
    assert.match(await app.text('#best-match'), /Down syndrome.* is chromosomal/);
  });
});
