// What a table shows of a gene's best genotype.
import type { VNode } from 'preact';
import type { Disease, ExomeReport, Genotype, Variant, VariantWords } from '../../engine/types';
import { counted } from '../format';
import { Out } from '../ui/Out';
import { linksOf } from './links';

/** What is needed to read a variant's calls and position. */
export type Setting = Pick<ExomeReport, 'members' | 'assembly'>;

/** What counts for or against a variant, as facets. */
export function Verdicts({ words }: { words: VariantWords }): VNode {
  return (
    <>
      {words.clinvar && <span class={words.pathogenic ? 'pathogenic' : undefined}>{words.clinvar}</span>}
      {words.remarks?.map((remark) => (
        <span key={remark} class="remark">
          {remark}
        </span>
      ))}
    </>
  );
}

function Brief({ variant, setting }: { variant: Variant; setting?: Setting }): VNode | null {
  const { words } = variant;
  if (!words) return null;
  const links = linksOf(variant, setting?.assembly);
  const members = setting?.members ?? [];
  return (
    <div class="variant facets">
      <span title={words.place}>
        <span class="change">{words.name}</span> {words.consequence}
      </span>
      {words.frequency && <span>{words.frequency}</span>}
      <Verdicts words={words} />
      {members.length > 1 && (
        <span class="calls">
          {variant.calls?.map(({ gt }, at) => at > 0 && members[at] && <span key={at}>{`${members[at].name} ${gt} `}</span>)}
        </span>
      )}
      {links.UCSC && (
        <Out href={links.gnomAD ?? links.UCSC} tabIndex={-1}>
          {links.gnomAD ? 'gnomAD' : 'UCSC'}
        </Out>
      )}
    </div>
  );
}

export function GenotypeCell({ genotype, setting }: { genotype?: Genotype; setting?: Setting }): VNode | null {
  if (!genotype) return null;
  const { label, variants, others = [], fits = [], mode } = genotype;
  return (
    <div class="best-genotype">
      <span class={fits.includes(mode) ? 'mode fitting' : 'mode'}>{label}</span>{' '}
      {others.length > 0 && <span class="hint">+{counted(others.length, 'other')}</span>}
      {variants.map((variant, at) => (
        <Brief key={at} variant={variant} setting={setting} />
      ))}
    </div>
  );
}

/** The disease that goes with a genotype, with its modes of inheritance. */
export function MatchingDisease({ disease, among }: { disease: Disease; among: Disease[] }): VNode {
  return (
    <span title={among.map(({ name }) => name).join('\n')}>
      {disease.name} <b class="modes">{disease.modes}</b>{' '}
      {among.length > 1 && <span class="hint">+{among.length - 1}</span>}
    </span>
  );
}
