import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Ranking } from '../../engine/types';
import { count, sentence } from '../format';
import { useOneTabStop } from '../hooks/useOneTabStop';
import { useSession } from '../session';
import { isPatient } from '../state/analysis';
import { set, setView } from '../state/edits';
import { decisionKeys, decisionsOf, toggle } from '../triage/marks';
import { SoughtGene } from '../variants';
import { GeneRow } from './GeneRow';
import { pageSize } from './request';
import { scales } from './scale';
import { TableTools } from './TableTools';
import { useFirstScreen } from './useFirstScreen';
import { Whereabouts } from './Whereabouts';

const mostFirst = ['moved', 'diseases'];

function Heading({ sort, title, look }: { sort: string; title: string; look: string }): VNode {
  const { analysis, update } = useSession();
  const current = (analysis.view.sort ?? 'rank') === sort;
  const { descending } = analysis.view;
  const order = setView({ sort: sort === 'rank' ? undefined : sort, descending: (current ? !descending : mostFirst.includes(sort)) || undefined });
  return (
    <th scope="col" class={look} aria-sort={current ? (descending ? 'descending' : 'ascending') : undefined}>
      <button type="button" data-sort={sort} onClick={() => update(order, 'replace')}>
        {title}
      </button>
    </th>
  );
}

/** One page of the ranking. Sorting, searching and paging are all the engine's. */
export function RankingTable({ ranking, busy }: { ranking: Ranking; busy: boolean }): VNode {
  const { analysis, update } = useSession();
  const { view, before, gene } = analysis;
  const { rows, matching } = ranking;
  const top = useRef<HTMLElement>(null);
  const table = useFirstScreen(rows);
  const offset = view.offset ?? 0;
  const pinned = ranking.seeds.filter(({ candidate, off }) => candidate && !off);
  const headings = useOneTabStop<HTMLTableRowElement>();
  const triaged = isPatient(analysis.query);
  const decisions = decisionsOf(analysis);
  const shared = { scale: ranking.scale, moved: before !== undefined, exome: ranking.exome, triaged, update };

  function turnTo(first: number) {
    update(setView({ offset: first || undefined }), 'replace');
    top.current?.scrollIntoView();
  }

  function press(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    const decision = event.ctrlKey || event.metaKey || event.altKey ? undefined : decisionKeys[event.key.toLowerCase()];
    if (triaged && decision && target.matches('button.gene')) return update(toggle({ gene: target.textContent ?? '' }, decision), 'replace');
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const buttons = [...(top.current?.querySelectorAll<HTMLElement>('tbody button.gene') ?? [])];
    const from = buttons.indexOf(event.target as HTMLElement);
    const next = step && from >= 0 ? buttons[from + step] : undefined;
    if (!next) return;
    event.preventDefault();
    next.focus();
    if (gene) update(set({ gene: next.textContent ?? undefined }), 'replace');
  }

  // The table is one stop for Tab, and arrows move within it.
  const all = [...pinned, ...rows];
  const stop = (all.find(({ symbol }) => symbol === gene) ?? all[0])?.symbol;
  const longestSymbol = Math.max(7, ...all.map(({ symbol }) => symbol.length));

  return (
    <section ref={top} class="ranking" aria-label="Ranked candidates">
      <TableTools />
      <Whereabouts matching={matching} />
      {ranking.exome && view.search && <SoughtGene text={view.search} />}
      <table ref={table} id="results" class={[before && 'moves', ranking.exome && 'genotypes', triaged && 'triaged'].filter(Boolean).join(' ')} style={{ '--letters': longestSymbol }} aria-busy={busy} onKeyDown={press}>
        <caption class="unseen">Ranked candidates. On a gene, Enter explains it, and the up and down arrows move to the next. {triaged && 'S shortlists it, and D dismisses it.'} Among the headings, left and right move.</caption>
        <thead>
          <tr {...headings}>
            <Heading sort="rank" title="Rank" look="rank" />
            {before && <Heading sort="moved" title="Moved" look="moved" />}
            <Heading sort="symbol" title="Gene" look="symbol" />
            <th scope="col" class="score" title={sentence(ranking.scoreMeaning)}>
              {scales[ranking.scale].title}
            </th>
            {ranking.exome && (
              <th scope="col" class="genotype">
                Best genotype
              </th>
            )}
            <Heading sort="diseases" title="Known disease" look="diseases" />
            <Heading sort="name" title="Name" look="name" />
            <Heading sort="position" title="Position" look="position" />
            <th scope="col" class="act">
              <span class="unseen">{triaged ? 'Shortlist or dismiss' : 'Use as a known gene'}</span>
            </th>
          </tr>
        </thead>
        {pinned.length > 0 && (
          <tbody class="pinned">
            {pinned.map((row) => (
              <GeneRow key={row.symbol} row={row} pinned selected={row.symbol === gene} tabStop={row.symbol === stop} decision={decisions.get(row.symbol)} {...shared} />
            ))}
          </tbody>
        )}
        <tbody>
          {rows.map((row, index) => (
            <GeneRow key={index} row={row} selected={row.symbol === gene} tabStop={row.symbol === stop} decision={decisions.get(row.symbol)} {...shared} />
          ))}
        </tbody>
      </table>
      {matching > pageSize && (
        <nav class="row pager" aria-label="Pages of the ranking">
          <span class="hint">
            {count(offset + 1)}–{count(offset + rows.length)} of {count(matching)}
          </span>
          <button type="button" data-repeats disabled={offset === 0} onClick={() => turnTo(Math.max(0, offset - pageSize))}>
            Previous
          </button>
          <button id="next-page" type="button" data-repeats disabled={offset + pageSize >= matching} onClick={() => turnTo(offset + pageSize)}>
            Next
          </button>
        </nav>
      )}
    </section>
  );
}
