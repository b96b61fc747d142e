import type { JSX } from 'preact';
import { formatBases } from '../app/figures/numbers';
import { titleOf } from '../app/results/title';
import type { Loci as Result } from '../engine/types';
import { GeneLink, inputNotes, Notes, type Select } from './parts';
import type { Question } from './question';

export function Loci({ result, question, onSelect }: { result: Result; question: Question; onSelect: Select }): JSX.Element {
  const [chances, leads] = [result.loci.some(({ hasChances }) => hasChances), result.loci.some(({ lead }) => lead)];
  return (
    <>
      <p class="title">The best genes of each locus: {titleOf(result)}</p>
      <p class="quiet">{result.meaning}</p>
      <table aria-label="Loci">
        <thead>
          <tr>
            <th scope="col" class="number">Rank</th>
            <th scope="col">Gene</th>
            <th scope="col" class="wide">Name</th>
            {chances && <th scope="col" class="number">Chance</th>}
            {leads && <th scope="col" class="number">From lead</th>}
          </tr>
        </thead>
        {result.loci.map(({ id, label, lead, genes }) => (
          <tbody key={id} data-locus={id}>
            <tr>
              <th scope="rowgroup" colSpan={5} class="text">
                {label} {genes.length === 0 && <span class="quiet">no gene</span>}
              </th>
            </tr>
            {genes.map((gene) => (
              <tr key={gene.symbol} data-symbol={gene.symbol}>
                <td class="number">{gene.rank || 'known'}</td>
                <th scope="row">
                  <GeneLink row={gene} onSelect={onSelect} />
                </th>
                <td class="wide">{gene.name}</td>
                {chances && <td class="number">{gene.chanceText}</td>}
                {leads && <td class="number">{!!lead && (gene.distance ? formatBases(gene.distance) : 'spans it')}</td>}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      <Notes notes={[...question.notes, ...inputNotes(result.inputs), ...result.notes]} />
    </>
  );
}
