import type { Engine } from '../../engine/client';
import { blank, hasStart, split, type Analysis } from './analysis';
import { freshView } from './edits';
import { isPrivate } from './privacy';

/** Has the engine make an analysis's pending change, and moves the view along with it. Throws the engine's questions. */
export async function applyPending(engine: Engine, analysis: Analysis): Promise<{ analysis: Analysis; isNewPatient: boolean }> {
  const [before, { pending, ...shown }] = split(analysis);
  const { case: after, isNewPatient = false, notes = [] } = await engine.call('apply', { case: before, ...pending });
  const readings = pending?.readings ?? [];
  const next: Analysis = { ...after, ...shown, view: { ...shown.view, offset: undefined } };
  if (isNewPatient) next.origin = undefined;
  if (isNewPatient && readings.length) Object.assign(next, freshView);

  // A panel's notes stand beside it.
  const told = [...readings.flatMap((reading) => (reading.candidates ? [] : reading.notes)), ...notes];
  const isOtherSample = next.query.exome?.sample !== analysis.query.exome?.sample;
  if (readings.length || told.length || isOtherSample) next.notes = told.length ? told : undefined;

  // The gene that was being explained may no longer be ranked, or would give a list that was private away.
  const ranked = ({ query }: Analysis) => JSON.stringify([query.candidates, query.exome?.files, query.exome?.sample]);
  if (ranked(next) !== ranked(analysis) || (isPrivate(analysis) && !isPrivate(next))) next.gene = undefined;

  // The cohort's view would hide whose case has changed.
  if (next.tab === 'cohort') next.tab = blank.tab;

  const regions = readings.flatMap((reading) => reading.regions).length;
  const startsFromRegions = hasStart(next.query) && !hasStart({ ...next.query, regions: [] });
  const asksOfLoci = regions > 1 || (regions > 0 && startsFromRegions);
  if (asksOfLoci && next.tab === blank.tab && !next.query.candidates && !next.query.exome) next.tab = 'loci';
  return { analysis: next, isNewPatient };
}
