import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Ranking } from '../../engine/types';
import { count } from '../format';
import { useSession } from '../session';
import { set, setView } from '../state/edits';
import { GeneRow } from './GeneRow';
import { pageSize } from './request';
import { TableTools } from './TableTools';
import { useFirstScreen } from './useFirstScreen';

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
  const { view, before, source, gene } = analysis;
  const { rows, matching } = ranking;
  const top = useRef<HTMLElement>(null);
  const table = useFirstScreen(rows);
  const offset = view.offset ?? 0;
  const pinned = ranking.seeds.filter(({ candidate, off }) => candidate && !off);
  const sought = ranking.seeds.find(({ symbol, off }) => !off && symbol.toLowerCase() === view.search?.trim().toLowerCase());
  const best = Math.max(...rows.map(({ score }) => score));
  const shared = { best, moved: before !== undefined, variants: source?.vcf?.variants, update };

  function turnTo(first: number) {
    update(setView({ offset: first || undefined }), 'replace');
    top.current?.scrollIntoView();
  }

  function moveFocus(event: KeyboardEvent) {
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

  return (
    <section ref={top} class="ranking" aria-label="Ranked candidates">
      <TableTools />
      {sought && <p class="notice">{sought.symbol} is a known gene of this query, so it has no rank. Untick it under “Known genes” to rank it.</p>}
      <table ref={table} id="results" class={before && 'moves'} aria-busy={busy} onKeyDown={moveFocus}>
        <caption class="unseen">Ranked candidates. On a gene, Enter explains it, and the up and down arrows move to the next.</caption>
        <thead>
          <tr>
            <Heading sort="rank" title="Rank" look="rank" />
            {before && <Heading sort="moved" title="Moved" look="moved" />}
            <Heading sort="symbol" title="Gene" look="symbol" />
            <th scope="col" class="score">
              Score
            </th>
            <Heading sort="name" title={shared.variants ? 'Name and variants' : 'Name'} look="name" />
            <Heading sort="position" title="Position" look="position" />
            <Heading sort="diseases" title="Known diseases" look="diseases" />
            <th scope="col" class="act">
              <span class="unseen">Link, and use as a known gene</span>
            </th>
          </tr>
        </thead>
        {pinned.length > 0 && (
          <tbody class="pinned">
            {pinned.map((row) => (
              <GeneRow key={row.symbol} row={row} pinned selected={row.symbol === gene} tabStop={row.symbol === stop} {...shared} />
            ))}
          </tbody>
        )}
        <tbody>
          {rows.map((row, index) => (
            <GeneRow key={index} row={row} selected={row.symbol === gene} tabStop={row.symbol === stop} {...shared} />
          ))}
        </tbody>
      </table>
      {matching === 0 && !sought && <p class="empty">No ranked candidate matches{view.search && ` “${view.search}”`}.</p>}
      {matching > pageSize && (
        <nav class="row pager" aria-label="Pages of the ranking">
          <span class="hint">
            {count(offset + 1)}–{count(offset + rows.length)} of {count(matching)}
          </span>
          <button type="button" disabled={offset === 0} onClick={() => turnTo(Math.max(0, offset - pageSize))}>
            Previous
          </button>
          <button id="next-page" type="button" disabled={offset + pageSize >= matching} onClick={() => turnTo(offset + pageSize)}>
            Next
          </button>
        </nav>
      )}
    </section>
  );
}
