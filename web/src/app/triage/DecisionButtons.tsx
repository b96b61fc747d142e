import type { VNode } from 'preact';
import type { Decision } from '../../engine/types';
import type { Update } from '../state/history';
import { toggle, type Subject } from './marks';

const choices = [
  { choice: 'shortlisted', verb: 'Shortlist', sign: '★' },
  { choice: 'dismissed', verb: 'Dismiss', sign: '⊘' },
] as const;

interface Props extends Subject {
  decision?: Decision;
  /** What the buttons are of, where that is not the gene. */
  name?: string;
  /** Puts words beside the signs. */
  worded?: boolean;
  tabIndex?: number;
  update: Update;
}

export function DecisionButtons({ gene, variant, name = gene, decision, worded, tabIndex, update }: Props): VNode {
  return (
    <span class={worded ? 'decisions worded' : 'decisions'}>
      {choices.map(({ choice, verb, sign }) => (
        <button
          key={choice}
          type="button"
          data-decide={choice}
          tabIndex={tabIndex}
          aria-pressed={decision === choice}
          aria-label={`${verb} ${name}`}
          title={worded || variant ? verb : `${verb} (${verb[0]})`}
          onClick={() => update(toggle({ gene, variant }, choice), 'replace')}
        >
          {sign === '★' && decision !== choice ? '☆' : sign} {worded && verb}
        </button>
      ))}
    </span>
  );
}
