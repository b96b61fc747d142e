// The link format, which docs/links.md describes.
import { UploadLayer, type EdgeRule, type Fusion, type Query } from '../../engine/types';
import { blank, movedTabs, tabs, type Analysis, type Tab } from './analysis';
import type { Disclosure } from './privacy';

const version = 1;

const listKeys = {
  diseases: 'disease',
  terms: 'hpo',
  excluded: 'excluded',
  genes: 'genes',
  without: 'without',
  candidates: 'candidates',
  regionGenes: 'region-genes',
  neighbours: 'neighbours',
} as const;
const numberKeys = { restart: 'restart', stay: 'stay', geneShare: 'gene-share', window: 'window' } as const;
const fusionKeys = { direct: 'direct', k: 'k', rounds: 'rounds', neighbours: 'keep', threshold: 'threshold' } as const;
const fusionDefaults: Fusion = { weights: {}, direct: 0, k: 20, rounds: 2, rule: 'neighbours', neighbours: 30, threshold: 0 };
const rules: EdgeRule[] = ['neighbours', 'threshold', 'clustering'];
const sorts = ['rank', 'symbol', 'name', 'position', 'diseases'];

export function layerAlone(name: string): Fusion {
  return { ...fusionDefaults, alone: name };
}

type Pair = [key: string, value: string];

const entriesOf = <T extends object>(table: T) => Object.entries(table) as [keyof T, T[keyof T]][];

/** A fragment's values. Reading a key uses it up, so that what is left over can be reported. */
class Fields {
  private readonly values: URLSearchParams;

  constructor(fragment: string) {
    this.values = new URLSearchParams(fragment.replace(/^#/, ''));
  }

  all(key: string): string[] {
    const values = this.values.getAll(key);
    this.values.delete(key);
    return values;
  }

  text(key: string): string | undefined {
    return this.all(key).at(-1) || undefined;
  }

  list(key: string): string[] | undefined {
    const values = this.all(key);
    if (!values.length) return undefined;
    const entries = values.flatMap((value) => value.match(/(?:\\.|[^,])+/gs) ?? []);
    return entries.map((entry) => entry.replace(/\\(.)/gs, '$1').trim()).filter(Boolean);
  }

  number(key: string): number | undefined {
    const text = this.text(key);
    return text === undefined ? undefined : toNumber(key, text);
  }

  flag(key: string): true | undefined {
    const value = this.all(key).at(-1);
    return value === undefined || ['0', 'false'].includes(value.toLowerCase()) ? undefined : true;
  }

  oneOf<T extends string>(key: string, allowed: readonly T[]): T | undefined {
    const text = this.text(key);
    const found = allowed.find((value) => value === text?.toLowerCase());
    if (text && !found) throw new Error(`the link's ${key} is “${text}”, which is none of ${allowed.join(', ')}`);
    return found;
  }

  unread(): string[] {
    return [...new Set(this.values.keys())];
  }
}

function toNumber(key: string, text: string): number {
  const value = Number(text);
  if (!text.trim() || !Number.isFinite(value)) throw new Error(`the link's ${key} is “${text}”, which is not a number`);
  return value;
}

function readFusion(fields: Fields, upload: string | undefined): Fusion | undefined {
  const layers = fields.list('layers');
  const alone = fields.text('alone');
  if (!layers && !alone) return undefined;
  const weights = (layers ?? []).map((entry): [string, number] => {
    const [name = '', weight = '1'] = entry.split('=');
    return [name, toNumber(`weight of ${name}`, weight)];
  });
  const needed = alone === UploadLayer || weights.some(([name]) => name === UploadLayer);
  const fusion = { ...fusionDefaults, weights: Object.fromEntries(weights), alone, upload: needed ? upload : undefined };
  for (const [field, key] of entriesOf(fusionKeys)) fusion[field] = fields.number(key) ?? fusion[field];
  fusion.rule = fields.oneOf('rule', rules) ?? fusion.rule;
  return fusion;
}

function readQuery(fields: Fields): Query {
  if ((fields.number('v') ?? version) > version) throw new Error('this link was made by a newer release of Phenoweave');
  const query: Query = {};
  for (const [field, key] of entriesOf(listKeys)) {
    const entries = fields.list(key);
    if (entries && (entries.length || field === 'candidates')) query[field] = entries;
  }
  for (const [field, key] of entriesOf(numberKeys)) query[field] = fields.number(key);
  // Coordinates hold commas, so each region has a key of its own.
  const regions = fields.all('region').filter(Boolean);
  const unread = fields.list('unread')?.map((text) => ({ text, note: `“${text}” was not understood.` }));
  const upload = fields.text('upload');
  return withoutGaps({
    ...query,
    unread,
    sex: fields.text('sex'),
    upload: query.neighbours?.includes(UploadLayer) ? upload : undefined,
    regions: regions.length ? regions : undefined,
    assembly: fields.text('assembly'),
    novel: fields.flag('novel'),
    method: fields.text('method')?.toLowerCase(),
    preset: fields.text('preset'),
    network: withoutGaps(readFusion(fields, upload)),
  });
}

function withoutGaps<T extends object | undefined>(value: T): T {
  return value && (Object.fromEntries(Object.entries(value).filter(([, entry]) => entry !== undefined)) as T);
}

function fusionPairs(fusion: Fusion): Pair[] {
  if (fusion.alone) return [['alone', fusion.alone]];
  const layers = Object.entries(fusion.weights).map(([name, weight]) => `${name}=${weight}`);
  const numbers = entriesOf(fusionKeys).map(([field, key]): Pair => [key, String(fusion[field])]);
  return [['layers', layers.join(',')], ['rule', fusion.rule], ...numbers];
}

function queryPairs(query: Query): Pair[] {
  const pairs: Pair[] = [];
  const list = (key: string, entries?: string[]) => entries && pairs.push([key, entries.map((entry) => entry.replace(/[,\\]/g, '\\$&')).join(',')]);
  for (const [field, key] of entriesOf(listKeys)) list(key, query[field]);
  list('unread', query.unread?.map(({ text }) => text));
  for (const region of query.regions ?? []) pairs.push(['region', region]);
  if (query.novel) pairs.push(['novel', '1']);
  for (const key of ['sex', 'assembly', 'method', 'preset'] as const) if (query[key]) pairs.push([key, query[key]]);
  for (const [field, key] of entriesOf(numberKeys)) if (query[field] !== undefined) pairs.push([key, String(query[field])]);
  if (query.network) pairs.push(...fusionPairs(query.network));
  const upload = query.network?.upload ?? query.upload;
  return upload ? [...pairs, ['upload', upload]] : pairs;
}

/** Colons and commas are legal in a fragment, and left as they are it stays readable. */
function join(pairs: Pair[]): string {
  return new URLSearchParams(pairs).toString().replace(/%3A|%2C|%3D/g, decodeURIComponent);
}

/** Throws when the fragment has a bad value or comes from a newer release. */
export function queryFromFragment(fragment: string): Query {
  return readQuery(new Fields(fragment));
}

/** Writes all of a query, without the leading "#". */
export function fragmentFromQuery(query: Query): string {
  return join(queryPairs(query));
}

/** Throws as queryFromFragment does. */
export function analysisFromFragment(fragment: string): Analysis {
  const fields = new Fields(fragment);
  const query = readQuery(fields);
  const tab = fields.oneOf('tab', [...tabs, ...movedTabs.keys()] as Tab[]) ?? blank.tab;
  const analysis: Analysis = {
    query,
    view: withoutGaps({ search: fields.text('find'), known: fields.flag('known'), sort: fields.oneOf('sort', sorts), descending: fields.flag('descending') }),
    tab: movedTabs.get(tab) ?? tab,
    gene: fields.text('why'),
    bundle: fields.text('bundle'),
  };
  const notes: string[] = [];
  if (fields.flag('partial')) {
    notes.push('This link leaves out private parts of its analysis, such as a patient’s phenotypes, candidates or variants, so the ranking is not the one its author saw. Ask for a link made with Share, or for the saved analysis.');
  }
  const unread = fields.unread();
  if (unread.length) notes.push(`These parts of the link were not understood, and are ignored: ${unread.join(', ')}.`);
  return withoutGaps({ ...analysis, notes: notes.length ? notes : undefined });
}

/** Writes as much of an analysis as privacy.ts has let out. */
export function fragmentOf({ analysis: { query, view, tab, gene, bundle }, partial }: Disclosure): string {
  const pairs = queryPairs(query);
  if (view.search) pairs.push(['find', view.search]);
  if (view.known) pairs.push(['known', '1']);
  if (view.sort && sorts.includes(view.sort)) pairs.push(['sort', view.sort]);
  if (view.descending && view.sort !== 'moved') pairs.push(['descending', '1']);
  if (tab !== blank.tab) pairs.push(['tab', tab]);
  if (gene) pairs.push(['why', gene]);
  if (bundle) pairs.push(['bundle', bundle]);
  if (partial) pairs.push(['partial', '1']);
  return join(pairs);
}
