import type { Disease, Variant } from '../../engine/types';
import { count } from '../format';

export function variantsOf(variants: Record<string, Variant[]> | undefined, symbol: string): Variant[] {
  return variants && Object.hasOwn(variants, symbol) ? variants[symbol] : [];
}

export function variantPlace({ chromosome, position, ref, alt }: Variant): string {
  return `${chromosome}:${count(position)} ${ref}>${alt}`;
}

export function variantText(variant: Variant): string {
  return [variant.zygosity, variant.change ?? variantPlace(variant), variant.consequence?.replaceAll('_', ' ')].filter(Boolean).join(' · ');
}

export function inheritanceOf(diseases: Disease[]): string {
  const modes = new Set(diseases.flatMap(({ inheritance = [] }) => inheritance));
  return [...modes].map((mode) => mode.replace(/ inheritance$/, '')).join(', ');
}
