import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { inBrowsers, inChromium } from '../support/browsers.js';
import { command, scratchFolder } from '../support/built.js';
import { openEngine, watchWorkers } from '../support/workers.js';
import { pretendCores, startWorkersWith } from './engine-steps.js';
import { serve } from './steps.js';

const recipe = { weights: { seq: 1, pfam: 2 }, direct: 0.5, k: 8, rounds: 2, rule: 'neighbours', neighbours: 10 };
const flags = ['--layers', 'seq=1,pfam=2', '--direct', '0.5', '--k', '8', '--rounds', '2', '--keep', '10'];
const scoresOf = ({ rows }) => rows.map(({ symbol, score }) => `${symbol} ${score}`);
let expected;

function commandScores(bundle) {
  command('fuse', '--out', bundle, ...flags);
  return scoresOf(JSON.parse(command('rank', '--bundle', bundle, '--genes', 'FBN1', '--method', 'prp', '--top', '300', '--format', 'json')));
}

function refuseSecondWorker(page) {
  return page.evaluate(() => {
    window.Worker = function () {
      throw new DOMException('refused', 'SecurityError');
    };
  });
}

/** Ranks on a rebuilt network, in workers that first run a script. Returns how many helpers sent rows. */
async function helpersOfRebuild(t, newPage, prelude, onceOpen) {
  const page = await newPage(t);
  await watchWorkers(page);
  await startWorkersWith(page, prelude);
  await openEngine(page, await serve(t));
  await page.evaluate(() => window.engine.call('info', {}));
  await onceOpen?.(page);
  const { ranking, helpers } = await page.evaluate(async (network) => {
    const answered = new Promise((resolve) => window.workers[0].addEventListener('message', ({ data }) => data.helpers && resolve(data.helpers)));
    const ranking = await window.engine.call('rank', { query: { genes: ['FBN1'], method: 'prp', network }, view: { limit: 300 } });
    return { ranking, helpers: await answered };
  }, recipe);
  expected ??= commandScores(join(scratchFolder(t), 'bundle'));
  assert.deepEqual(scoresOf(ranking), expected);
  assert.deepEqual(page.problems, []);
  assert.ok(await page.evaluate(() => window.workers.slice(1).every(({ terminated }) => terminated)), 'no helper outlives the rebuild');
  return helpers.filter((memory) => memory > 0).length;
}

inBrowsers('a rebuild shared among workers', ({ newPage }) => {
  it("gives the command's scores on three cores", async (t) => assert.equal(await helpersOfRebuild(t, newPage, pretendCores(3)), 2));
});

inChromium("a rebuild that gives the command's scores all the same", ({ newPage }) => {
  it('on one core', async (t) => assert.equal(await helpersOfRebuild(t, newPage, pretendCores(1)), 0));

  it('where a second worker is refused', async (t) => {
    assert.equal(await helpersOfRebuild(t, newPage, pretendCores(2), refuseSecondWorker), 0);
  });

  it('when a helper dies midway', async (t) => {
    const death = `if (self.name.endsWith('helper')) { let heard = 0; addEventListener('message', ({ data }) => data.port.addEventListener('message', () => { if (++heard === 7) throw new Error('killed'); })); }`;
    assert.equal(await helpersOfRebuild(t, newPage, pretendCores(2) + death), 1);
  });
});

function bgzfBlock(text) {
  const plain = gzipSync(text);
  const block = Buffer.concat([Buffer.from('1f8b08040000000000ff0600424302000000', 'hex'), plain.subarray(10)]);
  block.writeUInt16LE(block.length - 1, 16);
  return block;
}

/** Reads a VCF with a block for each of 400 records. Returns how many of them pass the filters or its error, and whether the page inflated any. */
async function readBlocks(t, newPage, { spoil } = {}) {
  const header = '##fileformat=VCFv4.2\n#CHROM POS ID REF ALT QUAL FILTER INFO\n';
  const records = Array.from({ length: 400 }, (_, i) => `15 ${i + 1} . C T . PASS ANN=T|${i % 100 === 99 ? 'stop_gained|HIGH' : 'intron_variant|MODIFIER'}|FBN1|\n`);
  const blocks = [header, ...records, ''].map((text) => bgzfBlock(text.replaceAll(' ', '\t')));
  spoil?.(blocks[390]);
  const page = await newPage(t);
  await watchWorkers(page);
  await openEngine(page, await serve(t));
  await page.evaluate(() => window.engine.call('info', {}));
  const outcome = await page.evaluate(async (bytes) => {
    let helped = false;
    window.workers[0].addEventListener('message', ({ data }) => (helped ||= data.type === 'inflate'));
    const reading = window.engine.call('read', { name: 'a.vcf.gz' }, { files: [new Blob([new Uint8Array(bytes)])] });
    const report = reading
      .then(({ files: [{ callset }] }) => window.engine.call('addVariants', callset))
      .then(({ digest }) => window.engine.call('filtered', { files: [digest] }));
    return [await report.then(({ total, steps }) => `${steps.at(-1).left} of ${total}`, ({ message }) => message), helped];
  }, [...Buffer.concat(blocks)]);
  assert.deepEqual(page.problems, []);
  return outcome;
}

inBrowsers('a large compressed file', ({ newPage }) => {
  it('is inflated by the page', async (t) => assert.deepEqual(await readBlocks(t, newPage), ['4 of 400', true]));

  it('is refused for a wrong checksum all the same', async (t) => {
    const [message] = await readBlocks(t, newPage, { spoil: (block) => (block[block.length - 8] ^= 1) });
    assert.match(message, /cut short or damaged/);
  });
});
