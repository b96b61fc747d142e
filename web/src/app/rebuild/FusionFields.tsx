import type { VNode } from 'preact';
import type { EdgeRule } from '../../engine/types';
import { NumberInput } from '../ui/NumberInput';
import type { Draft } from './recipe';

const rules: Record<EdgeRule, string> = {
  neighbours: 'each gene’s strongest',
  threshold: 'above a threshold',
  clustering: 'by clustering coefficient',
};

export function FusionFields({ draft, change }: { draft: Draft; change: (part: Partial<Draft>) => void }): VNode {
  const field = (name: 'k' | 'rounds' | 'direct' | 'neighbours' | 'threshold', label: string, step: number | 'any') => (
    <label key={name} class="inline">
      {label}
      <NumberInput live name={name} min={0} step={step} value={draft[name]} onValue={(value) => change({ [name]: value })} />
    </label>
  );
  return (
    <fieldset class="card" disabled={!!draft.alone}>
      <legend>Fusion</legend>
      {field('k', 'Nearest neighbours in each layer (K)', 1)}
      {field('rounds', 'Rounds of diffusion', 1)}
      {field('direct', 'Share of direct edges, from 0 to 1', 'any')}
      <label class="inline">
        Edges to keep
        <select id="rule" value={draft.rule} onChange={(event) => change({ rule: event.currentTarget.value as EdgeRule })}>
          {Object.entries(rules).map(([rule, label]) => (
            <option key={rule} value={rule}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {draft.rule === 'neighbours' && field('neighbours', 'Neighbours per gene', 1)}
      {draft.rule === 'threshold' && field('threshold', 'Threshold', 'any')}
    </fieldset>
  );
}
