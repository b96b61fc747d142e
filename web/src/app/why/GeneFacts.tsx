import type { VNode } from 'preact';
import type { Gene } from '../../engine/types';
import { coordinates, figure } from '../format';
import { consequenceOf, inheritanceOf, variantPlace, variantsOf } from '../results/variants';
import { useSession } from '../session';
import { addressOf, Out } from '../ui/Out';
import { Few } from '../ui/parts';

export function GeneLinks({ gene: { symbol, entrez, diseases } }: { gene: Gene }): VNode | null {
  if (!entrez) return null;
  return (
    <>
      <Out href={addressOf(`NCBIGene:${entrez}`)}>NCBI</Out>
      <Out href={`https://omim.org/search?search=${encodeURIComponent(symbol)}`}>OMIM</Out>
      {diseases.length > 0 && <Out href={`https://hpo.jax.org/browse/gene/NCBIGene:${entrez}`}>HPO</Out>}
    </>
  );
}

export function GeneVariants({ symbol }: { symbol: string }): VNode | null {
  const variants = variantsOf(useSession().analysis.source?.vcf?.variants, symbol);
  if (!variants.length) return null;
  return (
    <section id="variants">
      <h3>Variants in your file</h3>
      <Few items={variants} limit={4} class="facts">
        {(variant) => (
          <li>
            <b>{variant.zygosity}</b> {variantPlace(variant)} {variant.change}
            <span class="hint">
              {[consequenceOf(variant), variant.impact && `${variant.impact.toLowerCase()} impact`, variant.frequency !== undefined && `frequency ${figure(variant.frequency)}`]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </li>
        )}
      </Few>
    </section>
  );
}

export function GeneFacts({ gene, assembly }: { gene: Gene; assembly: string }): VNode {
  return (
    <>
      <section>
        <h3>Known diseases</h3>
        {gene.diseases.length === 0 && <p class="hint">None in this data release.</p>}
        <Few items={gene.diseases} limit={6} class="facts">
          {(disease) => (
            <li key={disease.id}>
              {disease.name}
              <span class="hint">
                <Out href={addressOf(disease.id)}>{disease.id}</Out> {inheritanceOf([disease]).join(', ')}
              </span>
            </li>
          )}
        </Few>
      </section>
      {(gene.band || gene.chromosome) && (
        <section>
          <h3>Position</h3>
          <p>
            {gene.band} <span class="hint">{gene.chromosome && `${coordinates(gene)} (${assembly})`}</span>
          </p>
        </section>
      )}
    </>
  );
}
