import type { VNode } from 'preact';
import type { Explanation, Factor } from '../../engine/types';
import { count } from '../format';

function measure({ kind, value, typical }: Factor): string {
  return kind === 'enrichment' ? `${value.toFixed(1)} times chance` : `${count(value)}; typically ${count(typical)}`;
}

/** What multiplied the walk's score, each against a typical gene. */
export function Factors({ factors }: Pick<Explanation, 'factors'>): VNode | null {
  if (!factors.length) return null;
  return (
    <section id="factors">
      <h3>What raised or lowered it</h3>
      <ul class="shares">
        {factors.map((factor) => (
          <li key={factor.kind} data-factor={factor.kind}>
            <span>
              {factor.label} <span class="hint tally">{measure(factor)}</span>
            </span>
            <span class="number">× {factor.times.toFixed(factor.times < 10 ? 2 : 0)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
