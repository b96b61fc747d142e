import type { VNode } from 'preact';
import { count } from '../format';
import { Scroller } from './parts';

/** What each pair of sets shares, shaded by the share of the row's own set. */
export function Matrix({ caption, names, counts }: { caption: string; names: string[]; counts: number[][] }): VNode {
  return (
    <Scroller label={caption}>
      <table class="matrix">
        <caption>{caption}</caption>
        <thead>
          <tr>
            <td />
            {names.map((name) => (
              <th scope="col" key={name}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {counts.map((row, i) => (
            <tr key={names[i]}>
              <th scope="row">{names[i]}</th>
              {row.map((shared, j) => (
                <td key={names[j]} style={{ '--heat': `${i === j ? 0 : (32 * shared) / (row[i] || 1)}%` }}>
                  {count(shared)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
