import { analysisFromFragment, fragmentOf } from '../app/state/link';
import { Vocabulary, withoutSecrets } from '../app/state/privacy';
import { EngineError } from '../engine/client';
import { LeadWindow, type Query, type View } from '../engine/types';
import { fragmentFromAttributes } from './attributes';

const defaultRows = 10;
const rowsPerLocus = 3;
const mostRows = 1000;

/** What an element can show, with the page's tab for it. */
const tabs = { genes: 'ranking', diseases: 'diseases', loci: 'loci' } as const;
type Shown = keyof typeof tabs;

const isShown = (name: string): name is Shown => Object.hasOwn(tabs, name);

export interface Question {
  query: Query;
  view: View;
  show: Shown;
  /** Opens the same analysis in the app. Absent when that would put a patient's data in a URL. */
  fragment?: string;
  notes: string[];
}

/** Reads what an element is to rank, which may be nothing yet. Throws an EngineError for a bad attribute. */
export function readQuestion(element: Element, query: Query | undefined, bundleDigest: string): Question | undefined {
  const top = element.hasAttribute('top') ? Number(element.getAttribute('top')) : undefined;
  if (top !== undefined && (!Number.isInteger(top) || top < 1 || top > mostRows)) {
    throw badInput(`top must be a whole number from 1 to ${mostRows}`);
  }
  const asked = element.getAttribute('show')?.toLowerCase();
  if (asked !== undefined && !isShown(asked)) throw badInput('show must be genes, diseases or loci');
  const limitFor = (show: Shown) => top ?? (show === 'loci' ? rowsPerLocus : defaultRows);
  if (query) {
    const show = asked ?? 'genes';
    // No name has been looked up yet, so only a disease's id is let out.
    const open = withoutSecrets({ query, view: {}, tab: tabs[show] }, new Vocabulary());
    const whole = show === 'loci' ? { ...query, window: query.window ?? LeadWindow } : query;
    return { query: whole, view: { limit: limitFor(show) }, show, fragment: open.partial ? undefined : fragmentOf(open), notes: [] };
  }
  const fragment = fragmentFromAttributes(element, asked === 'loci' ? { tab: tabs.loci, window: String(LeadWindow) } : {});
  if (!fragment) return undefined;
  try {
    const analysis = analysisFromFragment(fragment);
    if (analysis.bundle && analysis.bundle !== bundleDigest) throw new Error('this analysis was made with another bundle than the site has');
    const show = asked ?? (isShown(analysis.tab) ? analysis.tab : 'genes');
    const view = { known: analysis.view.known, limit: limitFor(show) };
    return { query: analysis.query, view, show, fragment, notes: analysis.notes ?? [] };
  } catch (error) {
    throw badInput((error as Error).message);
  }
}

function badInput(message: string): EngineError {
  return new EngineError({ code: 'bad-input', message });
}
