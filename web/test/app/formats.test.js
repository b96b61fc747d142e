import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { buildSync } from 'esbuild';

async function load(module) {
  const entry = join(import.meta.dirname, '../../src/app/state', module);
  const [{ text }] = buildSync({ entryPoints: [entry], bundle: true, format: 'esm', write: false }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

const sample = (name) => readFileSync(join(import.meta.dirname, 'samples', name), 'utf8');
const { analysisFromFragment, fragmentFromAnalysis, fragmentFromQuery, queryFromFragment } = await load('link.ts');
const { readAnalysis, writeAnalysis } = await load('saved.ts');

describe('links', () => {
  it('reads the version 1 sample whole, and writes it back', () => {
    const fragment = sample('link-v1.txt').trim();
    const analysis = analysisFromFragment(fragment);
    assert.deepEqual(analysis, {
      query: {
        diseases: ['ORPHA:84'],
        terms: ['HP:0000252', 'HP:0001903'],
        excluded: ['HP:0001250'],
        genes: ['BRCA1'],
        without: ['FANCA'],
        candidates: ['FANCA', 'USP1', 'HES1'],
        regions: ['1p31', 'chr16:89,000,000-90,000,000'],
        assembly: 'GRCh38',
        novel: true,
        method: 'rwrb',
        restart: 0.5,
        stay: 0,
        geneShare: 0.8,
        network: { weights: { bp: 3, lit: 0.5 }, direct: 0.5, k: 10, rounds: 2, rule: 'neighbours', neighbours: 20, threshold: 0 },
      },
      view: { sort: 'symbol', descending: true },
      tab: 'network',
      gene: 'USP1',
    });
    assert.equal(`#${fragmentFromAnalysis(analysis, true)}`, fragment);
  });

  it('carries any name, and an empty list of candidates', () => {
    const query = { diseases: ['46,XY gonadal dysgenesis', 'T-B+ & <b>"100%"</b> #1=é', 'ends in \\', 'a\\,b'], candidates: [] };
    assert.deepEqual(queryFromFragment(fragmentFromQuery(query)), query);
  });

  it('reads a link whose commas and colons were escaped on the way', () => {
    assert.deepEqual(queryFromFragment('hpo=HP%3A0000252%2CHP%3A0001903&method=VS'), { terms: ['HP:0000252', 'HP:0001903'], method: 'vs' });
  });

  it('leaves private lists out, and says so to whoever opens it', () => {
    const query = { diseases: ['ORPHA:84'], terms: ['HP:1'], excluded: ['HP:2'], candidates: ['A'], genes: ['B'], without: ['B'], regions: ['1p31'] };
    const fragment = fragmentFromAnalysis({ query, view: { search: 'A' }, tab: 'ranking', gene: 'A', withheld: ['genes', 'regions'] });
    assert.equal(fragment, 'disease=ORPHA:84&partial=1');
    assert.match(analysisFromFragment(fragment).notes[0], /leaves out private parts/);
  });

  it('names what it cannot read', () => {
    assert.throws(() => queryFromFragment('v=2&disease=ORPHA:84'), /newer release/);
    assert.throws(() => queryFromFragment('restart=lots'), /restart is “lots”/);
    assert.throws(() => queryFromFragment('method=magic'), /method is “magic”/);
    assert.match(analysisFromFragment('gene=FBN1').notes[0], /not understood.*gene/);
  });
});

describe('saved analyses', () => {
  const text = sample('analysis-v1.phenoweave.json');
  const read = (contents) => readAnalysis(new File([contents], 'mine.json'));

  it('opens the version 1 sample whole', async () => {
    const analysis = await read(text);
    assert.deepEqual(JSON.parse(writeAnalysis(analysis, analysis.bundle)), JSON.parse(text));
  });

  it('refuses a file that is cut, foreign, newer or damaged', async () => {
    await assert.rejects(read(text.slice(0, 200)), /mine.json is not a whole saved analysis/);
    await assert.rejects(read('{"id": 1}'), /not a saved Phenoweave analysis/);
    await assert.rejects(read(text.replace('"version": 1', '"version": 2')), /newer release/);
    await assert.rejects(read(text.replace('0.7', '"high"')), /query.restart/);
    await assert.rejects(read(text.replace('"terms"', '"term"')), /query.term/);
  });
});
