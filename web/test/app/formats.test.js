import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { importSources } from './modules.js';

const sample = (name) => readFileSync(join(import.meta.dirname, 'samples', name), 'utf8');
const { analysisFromFragment, fragmentFromQuery, fragmentOf, fromSaved, queryFromFragment, withConsent, withoutSecrets, Vocabulary } =
  await importSources('app/state/link', 'app/state/privacy', 'app/state/saved');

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
    assert.equal(`#${fragmentOf(withConsent(analysis))}`, fragment);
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
    const vocabulary = new Vocabulary();
    for (const [field, names] of Object.entries(query)) vocabulary.learn(field, names);
    const fragment = fragmentOf(withoutSecrets({ query, view: { search: 'A' }, tab: 'ranking', gene: 'A', withheld: ['genes', 'without', 'regions'] }, vocabulary));
    assert.equal(fragment, 'disease=ORPHA:84&partial=1');
    assert.match(analysisFromFragment(fragment).notes[0], /leaves out private parts/);
  });

  it('carries the digest of an uploaded network whose neighbours are ranked', () => {
    const query = { genes: ['FBN1'], neighbours: ['upload'], upload: 'abc' };
    assert.equal(fragmentFromQuery(query), 'genes=FBN1&neighbours=upload&upload=abc');
    assert.deepEqual(queryFromFragment(fragmentFromQuery(query)), query);
  });

  it('opens Rebuild network for the view that became part of it', () => {
    assert.equal(analysisFromFragment('tab=diagnostics').tab, 'rebuild');
    assert.equal(fromSaved({ query: {}, tab: 'diagnostics' }, 'old.json').tab, 'rebuild');
  });

  it('names what it cannot read', () => {
    assert.throws(() => queryFromFragment('v=2&disease=ORPHA:84'), /newer release/);
    assert.throws(() => queryFromFragment('restart=lots'), /restart is “lots”/);
    assert.throws(() => analysisFromFragment('tab=magic'), /tab is “magic”/);
    assert.match(analysisFromFragment('gene=FBN1').notes[0], /not understood.*gene/);
  });
});

it('refuses a saved analysis whose views are damaged', () => {
  assert.throws(() => fromSaved({ query: {}, tab: 'magic' }, 'mine.json'), /mine.json is damaged: “tab”/);
  assert.throws(() => fromSaved({ query: {}, kept: { network: 1 } }, 'mine.json'), /kept.network/);
});
