import type { VNode } from 'preact';
import type { ACMG, Criterion } from '../../engine/types';
import { useSession } from '../session';
import { editMark, type Subject } from './marks';

const outcomes = { met: 'Met', 'not met': 'Not met', 'not assessed': 'Not assessed' };

function CriterionRow({ criterion, subject }: { criterion: Criterion; subject: Subject }): VNode {
  const { update } = useSession();
  const { code, label, outcome, points, reason, isChanged, strengths } = criterion;

  function choose(value: string) {
    const change = ({ points: all = {} }) => {
      const others = Object.entries<number>(all).filter(([other]) => other !== code);
      return { points: Object.fromEntries(value ? [...others, [code, Number(value)]] : others) };
    };
    update(editMark(subject, change), 'replace');
  }

  return (
    <li data-criterion={code} data-outcome={outcome}>
      <b>
        {label} {points !== 0 && `${points > 0 ? '+' : '−'}${Math.abs(points)}`}
      </b>
      <select aria-label={`Strength of ${code}`} value={isChanged ? String(points) : ''} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">{isChanged ? 'As suggested' : outcomes[outcome]}</option>
        <option value="0">Set: not met</option>
        {strengths.map((strength) => (
          <option key={strength.points} value={strength.points}>
            Set: {strength.name.toLowerCase()}
          </option>
        ))}
      </select>
      <span>{reason}</span>
    </li>
  );
}

/** The suggested ACMG/AMP criteria, each of which the user can change. */
export function Criteria({ acmg, ...subject }: Subject & { acmg: ACMG }): VNode {
  if (!acmg.criteria.length) return <p class="hint">{acmg.summary}</p>;
  const met = acmg.criteria.filter(({ outcome }) => outcome === 'met').map(({ label }) => label);
  return (
    <details class="acmg">
      <summary>
        {acmg.summary} <span class="hint">{met.join(', ')}</span>
      </summary>
      <ul>
        {acmg.criteria.map((criterion) => (
          <CriterionRow key={criterion.code} criterion={criterion} subject={subject} />
        ))}
      </ul>
      <p class="hint">This is a partial count, in ClinGen’s points. These are never assessed: {acmg.unassessed}</p>
    </details>
  );
}
