import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { command } from '../support/built.js';
import { onWorkbench } from './workbench.js';

// The command's tests hold each sequence's flags to the right patient and genes.
const folder = join(import.meta.dirname, '../../../tools/cli/testdata/people');
const sequences = JSON.parse(readFileSync(join(folder, 'sequences.json'), 'utf8'));
const inFolder = (word) => (/\.(vcf|ped|json|txt)$/.test(word) ? join(folder, word) : word);

/** What a saved case says, apart from how it came to. */
function essence(text) {
  const { query, patient, people, files, filter, inheritance } = JSON.parse(text);
  const { terms, excluded, candidates, sex } = query;
  return { terms, excluded, candidates, sex, patient, people, filter, inheritance, files: files.map(({ name, called }) => ({ name, called })) };
}

onWorkbench('a case in the page and in the command', (app) => {
  const actions = {
    open: (names) => app.upload('#open-file', ...names.map(inFolder)),
    candidates: (names) => app.upload('#candidate-file', ...names.map(inFolder)),
    answer: (choice) => app.answer(choice),
    search: (text) => app.search(text),
    select: ([selector, value]) => app.select(selector, value),
    click: (selector) => app.click(selector),
    clicks: (selectors) => app.page.evaluate((all) => all.forEach((each) => document.querySelector(each).click()), selectors),
    reload: () => app.page.reload(),
  };

  for (const { name, link, steps, flags } of sequences) {
    it(`is the same after ${name}`, async () => {
      await app.open();
      await app.click('#new');
      await app.open(link);
      for (const [action, value] of steps.flatMap(Object.entries)) {
        await actions[action](value);
        await app.settle();
      }
      const rank = (format) => command('rank', ...flags.split(' ').map(inFolder), '--format', format);
      assert.deepEqual(await app.symbols(), JSON.parse(rank('json')).rows.map(({ symbol }) => symbol));
      await app.click('#export');
      assert.deepEqual(essence(await app.download('[data-save=analysis]', 'analysis.phenoweave.json')), essence(rank('case')));
    });
  }
});
