import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Differential, DiseaseRow, Query } from '../../engine/types';
import { count, counted, percent } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { GeneButton } from '../results/GeneButton';
import { useSession } from '../session';
import { SaveTable } from '../share/SaveTable';
import { Awaited } from '../ui/Awaited';
import { Bar, Few, Notes } from '../ui/parts';
import { DiseaseLinks } from './DiseaseLinks';
import { Phenotypes } from './Phenotypes';

// Few enough that the signs to check stay in sight below them.
const pageSize = 10;

const scoreTitles: Record<string, string> = { signs: 'Share', disease: 'Similarity', genes: 'Score' };

function Genes({ genes, cause, inSubtypes }: DiseaseRow): VNode {
  if (!genes.length) return <span class="hint">{cause ? '' : inSubtypes ? 'Listed under its subtypes' : 'Not in this release of the links'}</span>;
  return (
    <Few items={genes} limit={4} class="row">
      {(symbol) => (
        <li key={symbol}>
          <GeneButton symbol={symbol} />
        </li>
      )}
    </Few>
  );
}

function Row({ row, result }: { row: DiseaseRow; result: Differential }): VNode {
  const areShares = result.basis === 'signs';
  return (
    <tr data-disease={row.ids[0]}>
      <td class="number">{count(row.rank)}</td>
      <th scope="row">
        {row.name} {row.cause && <span class="badge">{row.cause}</span>} {row.known && <span class="badge">linked</span>}
        <div class="hint">
          <DiseaseLinks ids={row.ids} /> {row.inheritance.map((mode) => mode.replace(/ inheritance$/, '')).join(', ')}
        </div>
        {row.reason && <div class="hint">{row.reason}</div>}
        {row.conflicts && <div class="hint conflict">Usually has: {row.conflicts.join(', ')}</div>}
      </th>
      <td class="number">
        <Bar share={areShares ? row.score : row.score / result.topScore} />
        <span class="beside-bar">{areShares ? (row.score > 0.99 ? '>99%' : percent(row.score)) : row.score.toFixed(2)}</span>
      </td>
      <td>
        <Genes {...row} />
        {row.curation && <div class="hint">{row.curation}</div>}
        {row.genotype && <div class="hint">{row.genotype}</div>}
      </td>
    </tr>
  );
}

/** Every disease, ranked. Searching and paging are the engine's, and the search stays out of links. */
export function DiseaseTable({ query, gene }: { query: Query; gene?: string }): VNode {
  const { host } = useSession();
  const [search, setSearch] = useState('');
  const [offset, setOffset] = useState(0);
  useLayoutEffect(() => setOffset(0), [JSON.stringify(query), gene, search]);
  const answer = useAnswer('diseases', { query, gene, search, offset, limit: pageSize });
  return (
    <section class="stack" aria-label="Ranked diseases">
      <div class="row">
        <input id="disease-filter" type="search" aria-label="Find among the diseases" placeholder="Find a disease, id or gene" spellcheck={false} autocomplete="off" value={search} onInput={(event) => setSearch(event.currentTarget.value)} />
        <div class="push">
          <SaveTable name="diseases" write={(format, controls) => host.engine.call('exportDiseases', { query, gene, search, format }, controls)} />
        </div>
      </div>
      <Awaited answer={answer} label="Ranking diseases">
        {(result) => (
          <>
            <Notes notes={result.notes} />
            <table id="diseases">
              <thead>
                <tr>
                  <th scope="col" class="number">
                    Rank
                  </th>
                  <th scope="col">Disease</th>
                  <th scope="col" class="number">
                    {scoreTitles[result.basis]}
                  </th>
                  <th scope="col">Genes</th>
                </tr>
              </thead>
              <tbody>
                {result.rows.map((row) => (
                  <Row key={row.ids[0]} row={row} result={result} />
                ))}
              </tbody>
            </table>
            {result.matching === 0 && <p class="empty">No ranked disease matches{search && ` “${search}”`}.</p>}
            <div class="disease-foot">
              <p class="hint">
                {scoreTitles[result.basis]}: {result.scoreMeaning}
              </p>
              <nav class="row fixed" aria-label="Pages of diseases">
                <span class="hint number">{result.matching > pageSize ? `${count(offset + 1)}–${count(offset + result.rows.length)} of ${count(result.matching)}` : counted(result.matching, 'disease')}</span>
                <button type="button" disabled={offset === 0} onClick={() => setOffset(offset - pageSize)}>
                  Previous
                </button>
                <button type="button" disabled={offset + pageSize >= result.matching} onClick={() => setOffset(offset + pageSize)}>
                  Next
                </button>
              </nav>
            </div>
            {result.phenotypes && <Phenotypes phenotypes={result.phenotypes} />}
          </>
        )}
      </Awaited>
    </section>
  );
}
