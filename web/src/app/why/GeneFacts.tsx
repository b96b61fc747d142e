import type { VNode } from 'preact';
import type { Explanation, Gene, KnownLink } from '../../engine/types';
import { coordinates, counted } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { Awaited } from '../ui/Awaited';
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

/** These come apart from the explanation, which need not wait for their files. */
export function GeneFacts({ gene, assembly }: { gene: Gene; assembly: string }): VNode {
  const answer = useAnswer('facts', { gene: gene.symbol });
  return (
    <section id="facts">
      <h3>About the gene</h3>
      <Awaited answer={answer} label="Loading what is known of it">
        {({ facts }) => (
          <dl class="about">
            {facts.map(({ label, text, source }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  {text} <span class="hint">{source}</span>
                </dd>
              </div>
            ))}
            {(gene.band || gene.chromosome) && (
              <div>
                <dt>Position</dt>
                <dd>
                  {gene.band} <span class="hint">{gene.chromosome && `${coordinates(gene)} (${assembly})`}</span>
                </dd>
              </div>
            )}
          </dl>
        )}
      </Awaited>
    </section>
  );
}

const linkTypes: Record<string, string> = { mendelian: 'Mendelian', polygenic: 'risk or modifier gene' };

function aboutLink({ disease, type, alleles, curation, mechanism }: KnownLink): string {
  const support = alleles > 0 ? `${counted(alleles, 'pathogenic allele')} in ClinVar` : '';
  const kind = linkTypes[type] ?? (curation ? '' : 'link type not stated');
  return [disease.inheritance?.join(', '), kind, support, curation, mechanism].filter(Boolean).join(' · ');
}

export function KnownDiseases({ links }: Pick<Explanation, 'links'>): VNode {
  const sources = [...new Set(links.map(({ source }) => source))].filter(Boolean).join('; ');
  return (
    <section id="links">
      <h3>Known diseases</h3>
      <p class="hint">{links.length === 0 ? 'None in this release of the links.' : sources && `Links from ${sources}.`}</p>
      <Few items={links} limit={6} class="facts">
        {(link) => (
          <li key={link.disease.id}>
            {link.disease.name}
            <span class="hint">
              <Out href={addressOf(link.disease.id)}>{link.disease.id}</Out> {aboutLink(link)}
            </span>
          </li>
        )}
      </Few>
    </section>
  );
}
