// What the tests of every kind of host do, and what they expect.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rankedSymbols } from '../support/app.js';
import { command, scratchFolder, siteFolder } from '../support/built.js';
import { serveFolder } from '../support/server.js';

export const fanconi = '#disease=ORPHA:84';
export const cors = { 'Access-Control-Allow-Origin': '*' };

/** Serves a folder, by default the site, until the test ends. */
export async function serve(t, { folder = siteFolder, ...options } = {}) {
  const host = await serveFolder(folder, options);
  t.after(host.close);
  return host;
}

/** A later release, whose bundle ranks BRCA1's only neighbour first. */
export function writeLaterRelease(t) {
  const folder = scratchFolder(t);
  writeFileSync(join(folder, 'genes.tsv'), 'BRCA1\tINS\t1\nINS\tALB\t1\n');
  command('pack', '--gene-network', join(folder, 'genes.tsv'), '--out', join(folder, 'bundle'));
  command('site', '--bundle', join(folder, 'bundle'), '--out', join(folder, 'site'));
  return join(folder, 'site');
}

const rankings = new Map();

/** The command's ranking, as objects by the TSV's columns. */
export function commandRows(...args) {
  const key = args.join(' ');
  if (!rankings.has(key)) {
    const [header, ...lines] = command('rank', '--format', 'tsv', ...args).trimEnd().split('\n').map((line) => line.split('\t'));
    rankings.set(key, lines.map((cells) => Object.fromEntries(header.map((name, i) => [name, cells[i]]))));
  }
  return rankings.get(key);
}

export function commandSymbols(...args) {
  return commandRows(...args).map((row) => row.symbol);
}

/** Waits for the page's ranking of Fanconi anemia, and holds it to the command's. */
export async function assertRanksFanconi(page) {
  assert.deepEqual((await rankedSymbols(page)).slice(0, 10), commandSymbols('--disease', 'ORPHA:84', '--top', '10'));
}

export async function click(page, selector) {
  await (await page.waitForSelector(selector)).evaluate((element) => element.click());
}

/** Types a phenotype into the search box, as a user does, so that it is in no address. */
export async function enterTerm(page, term) {
  await page.locator('input#search').fill(term);
  await page.waitForFunction(
    (id) => document.querySelector('[role=option]')?.textContent.includes(id),
    { polling: 50 },
    term,
  );
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => document.querySelector('input#search').value === '', { polling: 50 });
}

/** Asks for a quick rebuild, from the process and domain layers. */
export async function startRebuild(page) {
  await click(page, '#tab-rebuild');
  await page.waitForSelector('input[name="weight-bp"]');
  for (const input of await page.$$('input[name^="weight-"]')) {
    await input.evaluate((field) => {
      field.value = { 'weight-bp': '2', 'weight-pfam': '1' }[field.name] ?? '0';
      for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
    });
  }
  await click(page, 'button#rebuild:enabled');
}

/** Waits for the rebuilt network, and checks that the ranking has moved. */
export async function assertRebuilt(page) {
  await page.waitForFunction(() => /rebuilt/i.test(document.querySelector('#network-name')?.textContent), { polling: 50 });
  await click(page, '#tab-ranking');
  const symbols = (await rankedSymbols(page)).slice(0, 10);
  assert.equal(symbols.length, 10);
  assert.notDeepEqual(symbols, commandSymbols('--disease', 'ORPHA:84', '--top', '10'));
}

export async function assertRanksAndRebuilds(page) {
  await assertRanksFanconi(page);
  await startRebuild(page);
  await assertRebuilt(page);
}

/** Makes the page's timers run faster, so that a test need not wait out a timeout. */
export function hurryTimers(page, factor) {
  return page.evaluateOnNewDocument((speed) => {
    window.timerSpeed = speed;
    const repeat = setInterval;
    window.setInterval = (action, delay) =>
      repeat(() => {
        for (let i = 0; i < window.timerSpeed; i++) action();
      }, delay);
  }, factor);
}
