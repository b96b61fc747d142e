import type { VNode } from 'preact';
import type { Verdict } from '../../engine/types';
import { useSession } from '../session';
import { setQuery } from '../state/edits';

const rates = [0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

/** Leads a ranking of an exome with how likely it is to hold the cause. */
export function VerdictBox({ verdict }: { verdict: Verdict }): VNode {
  const { update } = useSession();
  const { headline, text, assumption, convincing, solvedRate } = verdict;
  const offered = [...new Set([...rates, solvedRate])].sort((a, b) => a - b);
  return (
    <div id="verdict" class={convincing ? 'notice verdict convincing' : 'notice verdict'}>
      <p role="status">
        <strong>{headline}.</strong> {text}
      </p>
      <p class="hint">
        {assumption}{' '}
        <select
          name="solved-rate"
          aria-label="Assumed rate of solved cases"
          value={solvedRate}
          onChange={(event) => update(setQuery({ solvedRate: Number(event.currentTarget.value) }))}
        >
          {offered.map((rate) => (
            <option key={rate} value={rate}>
              {rate.toLocaleString('en', { style: 'percent', maximumSignificantDigits: 3 })}
            </option>
          ))}
        </select>
      </p>
    </div>
  );
}
