import type { Disease, Variant } from '../../engine/types';
import { count } from '../format';

export function variantsOf(variants: Record<string, Variant[]> | undefined, symbol: string): Variant[] {
  return variants && Object.hasOwn(variants, symbol) ? variants[symbol] : [];
}

export function variantPlace({ chromosome, position, ref, alt }: Variant): string {
  return `${chromosome}:${count(position)} ${ref}>${alt}`;
}

const shortZygosities: Record<string, string> = { heterozygous: 'het', homozygous: 'hom', hemizygous: 'hemi' };

export function zygosityOf({ zygosity = '' }: Variant): string {
  return Object.hasOwn(shortZygosities, zygosity) ? shortZygosities[zygosity] : zygosity;
}

export function consequenceOf({ consequence = '' }: Variant): string {
  return consequence.replaceAll('_variant', '').replaceAll('_', ' ').replaceAll('&', ', ');
}

export function effectOf(variant: Variant): string {
  return [consequenceOf(variant), variant.change].filter(Boolean).join(' ') || variantPlace(variant);
}

export function inheritanceOf(diseases: Disease[]): string[] {
  const modes = new Set(diseases.flatMap(({ inheritance = [] }) => inheritance));
  return [...modes].map((mode) => mode.replace(/ inheritance$/, ''));
}

const abbreviations = Object.entries({
  'Autosomal dominant': 'AD',
  'Autosomal recessive': 'AR',
  'X-linked dominant': 'XLD',
  'X-linked recessive': 'XLR',
  'X-linked': 'XL',
  'Y-linked': 'YL',
  Mitochondrial: 'MT',
});

/** The Mendelian modes, as a clinic writes them. Others, such as "Sporadic", show only when there is none of those. */
export function shortInheritance(modes: string[]): string[] {
  const mendelian = abbreviations.filter(([mode]) => modes.includes(mode)).map(([, short]) => short);
  return mendelian.length ? mendelian : modes;
}
