import { openWithFiles } from './calls.js';

/** Runs in the page. It makes the calls that the app makes for each step of a case, and returns their milliseconds. */
async function workOnCase({ files: [warming, ...files] }, marks) {
  const call = (op, args, files) => window.engine.call(op, args, { files });
  const times = {};
  let current;
  async function timed(step, work) {
    const start = performance.now();
    const result = await work();
    times[step] = performance.now() - start;
    return result;
  }
  const apply = async (change) => (current = (await call('apply', { case: current, ...change })).case);
  const rank = () => call('rank', { query: current.query, view: { limit: marks } });
  const read = (files) => call('read', { field: 'open', names: files.map(({ name }) => name) }, files);
  async function open(files, step) {
    current = { query: { terms: ['HP:0001903', 'HP:0009778'] } };
    const reading = await timed(step, () => read(files));
    const held = [...(reading.files ?? []), ...(reading.saved?.files ?? [])];
    const callsets = held.map((file) => file.callset);
    for (const file of held) delete file.callset;
    await apply({ readings: [reading] });
    for (const callset of callsets) await call('addVariants', callset);
    return { callsets, ...(await rank()) };
  }
  const change = (edit) => apply({ edits: [edit] }).then(rank);

  await open([warming], 'read');
  const { callsets, rows } = await timed('open', () => open(files, 'read'));
  await timed('sign', () => change({ kind: 'add', field: 'terms', values: ['HP:0000252'] }));
  await timed('filter', () => change({ kind: 'thresholds', filter: { maxFrequency: 0.005 } }));
  await timed('mode', () => change({ kind: 'inheritance', value: 'recessive' }));
  await change({ kind: 'inheritance', value: '' });
  const marking = (symbol, note) => ({ kind: 'mark', mark: { gene: symbol, decision: 'shortlisted', note } });
  await apply({ edits: rows.map(({ symbol }) => marking(symbol)) });
  await timed('note', () => apply({ edits: [marking(rows[0].symbol, 'To discuss')] }));
  await timed('shortlist', () => call('shortlist', { case: current }));
  await timed('report', () => call('handover', { case: current, format: 'html' }));
  const whole = { ...current, files: current.files.map((file, i) => ({ ...file, callset: callsets[i] })) };
  const { text } = await timed('save', () => call('save', whole));
  await timed('reopen', () => open([new File([text], 'saved.json')], 'readSaved'));
  return { ...times, memory: window.workers[0].memory / 1e6 };
}

/** The first file is a small VCF, which loads what the others need. */
export async function timeCase(context, site, { files, marks }) {
  return (await openWithFiles(context, site, files)).evaluate(workOnCase, marks);
}
