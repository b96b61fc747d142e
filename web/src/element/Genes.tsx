import type { JSX } from 'preact';
import { scales } from '../app/results/scale';
import { scopeOf, titleOf } from '../app/results/title';
import type { Ranking } from '../engine/types';
import { abridged, GeneLink, inputNotes, Notes, type Select } from './parts';
import type { Question } from './question';

export function Genes({ ranking, question, onSelect }: { ranking: Ranking; question: Question; onSelect: Select }): JSX.Element {
  const seeds = ranking.seeds.filter((seed) => !seed.off).map((seed) => seed.symbol);
  const pinned = ranking.seeds.filter(({ candidate, off }) => candidate && !off);
  const scale = scales[ranking.scale];
  return (
    <>
      <p class="title">Candidate genes for {titleOf(ranking)}</p>
      <p class="quiet">
        The top {ranking.rows.length} of {scopeOf(question.query, question.view, ranking)}.
        {seeds.length > 0 && ` Known genes: ${abridged(seeds)}.`}
      </p>
      <table aria-label="Candidate genes">
        <thead>
          <tr>
            <th scope="col" class="number">Rank</th>
            <th scope="col">Gene</th>
            <th scope="col" class="wide">Name</th>
            <th scope="col" class="band">Band</th>
            <th scope="col" class="number" title={ranking.scoreMeaning}>{scale.title}</th>
          </tr>
        </thead>
        <tbody>
          {[...pinned, ...ranking.rows].map((row) => (
            <tr key={row.symbol} data-symbol={row.symbol}>
              <td class="number">{row.rank || 'known'}</td>
              <th scope="row">
                <GeneLink row={row} onSelect={onSelect} />
              </th>
              <td class="wide">{row.name}</td>
              <td class="band">{row.band}</td>
              <td class="number">{row.rank > 0 && (row.unconnected ? 'unconnected' : scale.text(row))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Notes notes={[...question.notes, ...inputNotes(ranking.inputs), ...ranking.notes]} />
    </>
  );
}
