import type { VNode } from 'preact';
import type { CohortGene } from '../../engine/types';
import { Figure } from '../figures/Figure';
import { count, counted } from '../format';
import { Few } from '../ui/parts';
import type { Shown } from './Cohort';
import { drawFamilies, drawLeaders } from './figures';
import { Chance, OpenFamily, variantsText } from './parts';

const moreGenes = 50;

const probability = (value?: number) =>
  value === undefined ? '' : value < 0.001 ? value.toExponential(0) : value.toPrecision(2);

const diseasesText = ({ diseases }: CohortGene) => diseases.map(({ name }) => name).join('; ');

function Detail({ gene, open }: Shown & { gene: CohortGene }): VNode {
  const { symbol, deNovo } = gene;
  return (
    <div class="stack tight">
      <p>
        {gene.name}. {gene.diseases.length ? `Linked to ${diseasesText(gene)}.` : 'No disease is linked to it.'}{' '}
        {deNovo &&
          `De novo in ${counted(deNovo.observed, 'family', 'families')}, where ${deNovo.expected.toPrecision(2)} are expected.`}
      </p>
      <Few items={gene.candidates} limit={8} class="cohort-carriers">
        {(each) => (
          <li key={each.family}>
            <OpenFamily id={each.family} open={(id) => open(id, symbol)} />
            {each.relatives && ` (with ${each.relatives.join(', ')})`} {each.label}: {variantsText(each)}.{' '}
            <span class="hint">{each.chanceText} by itself</span>{' '}
            {each.decision === 'shortlisted' && <span class="shortlisted">★ Shortlisted</span>}
          </li>
        )}
      </Few>
      {gene.families > 1 && (
        <Figure name="cohort-gene" title="Variants and shared signs" subject={symbol} draw={drawFamilies(gene)} />
      )}
    </div>
  );
}

export function RecurrentGenes(shown: Shown): VNode {
  const { result, choices, choose } = shown;
  const { genes } = result;
  if (!genes.length)
    return <p class="empty">{result.isSince ? 'No gene is new, and none has risen.' : 'No gene has a qualifying genotype.'}</p>;
  const chosen = choices.gene ?? genes[0].symbol;
  return (
    <>
      <p class="hint">
        The chance is that a gene explains one of these families and a second, here or in another cohort of this size. It joins
        every mode of inheritance with each patient’s signs. The p and q only count de novo mutations.
      </p>
      <table id="cohort-genes">
        <thead>
          <tr>
            <th scope="col" class="rank">
              #
            </th>
            <th scope="col">Gene</th>
            <th scope="col">Chance</th>
            <th scope="col" class="number">
              Families
            </th>
            <th scope="col" class="number">
              p
            </th>
            <th scope="col" class="number">
              q
            </th>
            <th scope="col" class="words wide">
              Known disease
            </th>
          </tr>
        </thead>
        {genes.map((gene) => (
          <tbody key={gene.symbol} data-symbol={gene.symbol}>
            <tr>
              <td class="rank">{count(gene.rank)}</td>
              <th scope="row">
                <button
                  type="button"
                  class="link"
                  aria-expanded={gene.symbol === chosen}
                  onClick={() => choose({ gene: gene.symbol === chosen ? '' : gene.symbol })}
                >
                  {gene.symbol}
                </button>
              </th>
              <Chance {...gene} />
              <td class="number">{count(gene.families)}</td>
              <td class="number">{probability(gene.deNovo?.p)}</td>
              <td class="number">{probability(gene.deNovo?.q)}</td>
              <td class="words wide hint">{diseasesText(gene) || 'None'}</td>
            </tr>
            {(gene.why ?? gene.symbol === chosen) && (
              <tr class="detail">
                <td colSpan={7}>
                  {gene.why && <p>{gene.why}</p>}
                  {gene.symbol === chosen && <Detail gene={gene} {...shown} />}
                </td>
              </tr>
            )}
          </tbody>
        ))}
      </table>
      {genes.length < result.allGenes && (
        <div class="row pager">
          <button type="button" onClick={() => choose({ top: choices.top + moreGenes })}>
            More genes
          </button>
        </div>
      )}
      <Figure
        name="cohort-genes"
        title="The leading genes, and the network’s edges among them"
        subject={result.summary}
        draw={drawLeaders(result)}
      />
    </>
  );
}
