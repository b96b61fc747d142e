// The engine reads and writes a saved analysis. This is the part that only the page knows: its views.
import * as v from 'valibot';
import type { Analysis as Saved } from '../../engine/types';
import { attachCallsets, detachCallsets } from '../variants/store';
import { blank, movedTabs, tabs, type Analysis } from './analysis';
import { keptSchema } from './kept';

const tab = v.pipe(
  v.string(),
  v.transform((name) => movedTabs.get(name) ?? name),
  v.picklist(tabs),
);

const views = v.object({ tab: v.optional(tab, blank.tab), kept: v.optional(keptSchema) });

export function toSaved(analysis: Analysis, bundle: string): Saved {
  const saved = { ...analysis, files: attachCallsets(analysis.files), origin: undefined, notes: undefined, bundle };
  return saved;
}

export function fromSaved(saved: Saved, name: string): Analysis {
  const parsed = v.safeParse(views, saved, { abortEarly: true });
  if (!parsed.success) throw new Error(`${name} is damaged: “${v.getDotPath(parsed.issues[0])}” is not valid`);
  return { ...saved, ...parsed.output, view: saved.view ?? {}, files: detachCallsets(saved.files) };
}
