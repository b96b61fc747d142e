import type { Query, Ranking, View } from '../../engine/types';
import { count, counted } from '../format';

function firstFew(names: string[], room: number, noun: string): string {
  return names.length > room + 1 ? `${names.slice(0, room).join(', ')} and ${counted(names.length - room, `other ${noun}`)}` : names.join(', ');
}

/** Twins and subtypes go by the name that they all start with. */
function diseaseTitle(names: string[]): string {
  const [first = ''] = names;
  const family = first.replace(/[\s,-]+(type )?\d+\w?$/i, '');
  const related = names.length > 1 && names.every((name) => name.toLowerCase().includes(family.toLowerCase()));
  if (related) return `${family} (${names.length} entries)`;
  return names.length === 2 ? names.join(' + ') : firstFew(names, 1, 'disease');
}

/** What a ranking started from, for its heading. Known genes that are switched off count for nothing. */
export function titleOf({ inputs, seeds = [] }: Pick<Ranking, 'inputs'> & Partial<Pick<Ranking, 'seeds'>>): string {
  const found = (field: string) => inputs.find((report) => report.field === field)?.items.filter(({ status }) => status === 'found') ?? [];
  const labels = (field: string) => found(field).map(({ label, input }) => label ?? input);
  const ids = (field: string) => [...new Set(found(field).map(({ id, input }) => id ?? input))];
  const off = new Set(ids('without'));
  const genes = ids('genes').filter((symbol) => !off.has(symbol));
  const dropped = seeds.filter((seed) => seed.off && seed.from.length).map(({ symbol }) => symbol);
  const diseases = diseaseTitle(labels('diseases')) + (dropped.length ? ` without ${firstFew(dropped, 3, 'gene')}` : '');
  const starts = [diseases, firstFew(labels('terms'), 2, 'phenotype'), firstFew(genes, 3, 'gene')].filter(Boolean).join(' + ');
  const loci = ids('regions');
  return starts || (loci.length > 1 ? `${count(loci.length)} loci` : loci.join());
}

/** What a figure of a ranking shows. A saved one has nothing else to name its method and network. */
export function subjectOf(ranking: Ranking): string {
  return `${titleOf(ranking)} (${ranking.method.label}; ${ranking.network.name})`;
}

/** What was ranked and is shown, and any method or network that the user chose. */
export function scopeOf({ regions, neighbours, novel, method, network, preset }: Query, view: View, ranking: Ranking): string {
  const place = regions ? ` in ${regions.length > 1 ? counted(regions.length, 'region') : regions[0]}` : '';
  return [
    counted(ranking.ranked, 'candidate') + place,
    neighbours && 'only the known genes’ neighbours',
    novel && 'only genes with no known disease',
    view.known && 'showing only disease genes',
    method && ranking.method.label,
    (network ?? preset) && ranking.network.name,
  ]
    .filter(Boolean)
    .join(' · ');
}
