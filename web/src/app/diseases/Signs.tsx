import type { VNode } from 'preact';
import type { Query, SignGrid, SignRow } from '../../engine/types';
import { Figure } from '../figures/Figure';
import { useAnswer } from '../hooks/useAnswer';
import { useSession } from '../session';
import { add } from '../state/edits';
import { Awaited } from '../ui/Awaited';
import { addressOf, Out } from '../ui/Out';
import { cellText, drawGrid, frequencyText } from './drawGrid';

/** Names the leading diseases that list a sign. */
function seenIn({ cells }: SignRow, { diseases }: SignGrid): string {
  const listing = cells.flatMap((cell, at) => (cell.fit === 'listed' ? [`${diseases[at].name}${cell.percent ? ` (${frequencyText(cell)})` : ''}`] : []));
  const others = listing.length - 2;
  return listing.length ? `In ${listing.slice(0, 2).join('; ')}${others > 0 ? `; and ${others} more` : ''}` : 'In diseases further down';
}

/** The grid in words, for a screen reader. */
function GridTable({ grid }: { grid: SignGrid }): VNode {
  return (
    <div class="unseen">
      <table id="grid">
        <caption>The patient’s signs against the leading diseases</caption>
        <tbody>
          <tr>
            <td />
            {grid.diseases.map(({ ids, name }) => (
              <th key={ids[0]} scope="col">
                {name}
              </th>
            ))}
          </tr>
          {grid.signs.map(({ id, name, status, cells }) => (
            <tr key={id}>
              <th scope="row">
                {name}, {status}
              </th>
              {cells.map((cell, at) => (
                <td key={at}>{cellText(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The signs to check next, and the patient's signs against the leading diseases. */
export function Signs({ query }: { query: Query }): VNode {
  const { analysis, update } = useSession();
  const answer = useAnswer('signs', { query, skipped: analysis.skipped });
  const actions: Record<string, (id: string) => void> = {
    Present: (id) => update(add('terms', [id])),
    Absent: (id) => update(add('excluded', [id])),
    Skip: (id) => update(add('skipped', [id])),
  };
  return (
    <Awaited answer={answer} label="Comparing signs">
      {(grid) => (
        <div class="signs-and-grid">
          <section id="next-signs">
            <h3>What should I check next?</h3>
            <p class="hint">{grid.next.length ? 'The signs that best separate the leading diseases, the most telling first.' : 'No unchecked sign separates the leading diseases.'}</p>
            <ul>
              {grid.next.map((sign, place) => (
                // A row keeps its place when its sign changes, and so keeps the focus.
                <li key={place} data-sign={sign.id}>
                  <div>
                    <Out href={addressOf(sign.id)}>{sign.name}</Out>
                    <div class="hint">{seenIn(sign, grid)}</div>
                  </div>
                  <span class="segments" role="group" aria-label={sign.name}>
                    {Object.entries(actions).map(([label, act]) => (
                      // The second half of a double click would answer for the sign that takes this one's place.
                      <button key={label} type="button" data-answer={label} onClick={(event) => event.detail < 2 && !answer.busy && act(sign.id)}>
                        {label}
                      </button>
                    ))}
                  </span>
                </li>
              ))}
            </ul>
          </section>
          <div>
            <Figure name="signs" title="Signs against the leading diseases" subject="the share of each disease’s patients that have the sign" draw={(width) => drawGrid(grid, width)} />
            <GridTable grid={grid} />
          </div>
        </div>
      )}
    </Awaited>
  );
}
