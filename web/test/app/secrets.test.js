import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { importSources } from './modules.js';

const page = await importSources(...['edits', 'history', 'link', 'privacy'].map((name) => `app/state/${name}`), 'snippets');

/** Just enough of a browser to see every address that the page writes. */
function openTab(narrow) {
  const addresses = [];
  const write = (state, _, address) => {
    addresses.push(address);
    Object.assign(globalThis, { location: new URL(address) }).history.state = structuredClone(state);
  };
  Object.assign(globalThis, { location: new URL('https://lab.example/'), history: { pushState: write, replaceState: write }, matchMedia: () => ({ matches: !narrow }) });
  return { addresses, journal: new page.Journal(undefined, () => {}, () => {}) };
}

// Whatever must not leak holds the mark, and the engine finds no name that has "free" in it.
const mark = /secret/i;
const names = (...choices) => fc.uniqueArray(fc.constantFrom(...choices), { maxLength: 2 });
const freeText = fc.oneof(fc.constant('FREESECRET1'), fc.string({ maxLength: 8 }).map((text) => `free ${text} secret`));
const terms = names('HP:secret1', 'HP:secret2');
const unread = fc.array(freeText.map((text) => ({ text, note: `${text} is unknown` })), { maxLength: 2 });
const exome = { files: ['secret-digest'], sample: 'secret-child', family: [{ id: 'secret-child' }], inheritance: 'secret-mode' };

/** The cases that the engine gives back. Its own tests show that it withholds each list that holds a secret. */
const openList = (name) => fc.tuple(names(`open-${name}1`, `open-${name}2`, 'free secret'), names(`secret-${name}`));
const cases = fc
  .tuple(
    fc.record({ diseases: openList('disease'), genes: openList('gene'), without: openList('off'), regions: openList('region') }),
    fc.record(
      {
        terms,
        excluded: terms,
        unread,
        candidates: names('SECRET1', 'SECRET2'),
        regionGenes: fc.constant(['SECRET3']),
        links: fc.constant(['secret-digest']),
        sex: fc.constant('secret-sex'),
        exome: fc.constant(exome),
      },
      { requiredKeys: [] },
    ),
  )
  .map(([lists, rest]) => {
    const filled = Object.entries(lists).filter(([, parts]) => parts.flat().length);
    return {
      query: { ...rest, ...Object.fromEntries(filled.map(([field, parts]) => [field, parts.flat()])) },
      withheld: filled.filter(([, [, secrets]]) => secrets.length).map(([field]) => field),
      people: exome.family,
      source: { name: 'secret.txt' },
      gene: undefined,
    };
  });

const edit = (name, change) => ({ name, run: ({ update }) => update(change) });
const actions = fc.oneof(
  cases.map((applied) => edit(`make the case ${JSON.stringify(applied)}`, page.set(applied))),
  freeText.map((search) => edit('search the table', page.setView({ search }))),
  freeText.map((text) => edit('keep a view’s state', page.set({ kept: { text } }))),
  fc.constantFrom(
    edit('explain a candidate', (analysis) => ({ ...analysis, gene: analysis.query.candidates?.[0] })),
    { name: 'rank', run: rank },
  ),
);

function rank(journal) {
  const report = (field) => ({ field, items: (journal.analysis.query[field] ?? []).map((input) => ({ input, status: /free/i.test(input) ? 'unknown' : 'found' })) });
  journal.vocabulary.learnReports(['diseases', 'terms', 'excluded', 'genes', 'without', 'regions', 'candidates'].map(report));
  journal.refreshAddress();
}

function check(property) {
  const sessions = fc.property(fc.array(actions, { maxLength: 12, size: 'max' }), fc.boolean(), (steps, narrow) => {
    const tab = openTab(narrow);
    for (const { run } of steps) run(tab.journal);
    rank(tab.journal);
    property(tab.journal, tab.addresses);
  });
  fc.assert(sessions, { seed: 1, numRuns: 1000 });
}

describe('whatever a user does', () => {
  it('no phenotype, variant, file or free text reaches the address, a link or a snippet without consent', () =>
    check(({ analysis, vocabulary }, addresses) => {
      const fragment = page.fragmentOf(page.withoutSecrets(analysis, vocabulary));
      const { iframe, element } = page.embedSnippets(fragment, 'https://lab.example/');
      for (const text of [...addresses, fragment, iframe, element]) assert.doesNotMatch(text, mark);
    }));

  it('what was typed and understood is in the address', () =>
    check(({ analysis: { query, withheld = [] } }) => {
      const shown = page.queryFromFragment(globalThis.location.hash);
      for (const field of ['diseases', 'genes', 'without', 'regions'].filter((each) => !withheld.includes(each))) {
        assert.deepEqual(shown[field] ?? [], query[field]?.filter((name) => !mark.test(name)) ?? []);
      }
    }));

  it('consent lets out only what the user was shown, and never the variants or the family', () =>
    check(({ analysis, vocabulary }) => {
      const shown = page.secretsOf(analysis, vocabulary).flatMap(({ entries }) => entries.map((entry) => entry.trim()));
      const fragment = page.fragmentOf(page.withConsent(analysis));
      const { query, view, gene } = page.analysisFromFragment(fragment);
      const given = [...Object.values({ ...query, unread: query.unread?.map(({ text }) => text) }).flat(), view.search, gene];
      assert.deepEqual(given.filter((entry) => mark.test(entry) && !shown.includes(entry)), []);
      assert.doesNotMatch(fragment, /digest|child|mode/);
    }));
});
