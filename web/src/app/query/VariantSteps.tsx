import type { VNode } from 'preact';
import type { VCF } from '../../engine/types';
import { count, sentence } from '../format';
import { Check } from '../ui/parts';
import type { Intake } from './useIntake';

/** A VCF's filters, each with the variants that it leaves and a switch. */
export function VariantSteps({ vcf, reread }: { vcf: VCF; reread: Intake['reread'] }): VNode {
  const skipped = vcf.steps.filter((step) => step.skipped).map((step) => step.id);
  const filter = (sample: string, skip: string[]) => reread?.({ variants: { sample, skip } });
  return (
    <>
      {vcf.samples.length > 1 && (
        <label class="inline">
          Sample
          <select id="sample" value={vcf.sample} disabled={!reread} onChange={(event) => filter(event.currentTarget.value, skipped)}>
            {vcf.samples.map((sample) => (
              <option key={sample}>{sample}</option>
            ))}
          </select>
        </label>
      )}
      <ol class="funnel" aria-label="Variants left after each filter">
        <li>
          <span>Variants in the file</span>
          <b>{count(vcf.total)}</b>
        </li>
        {vcf.steps.map(({ id, label, left, note }) => (
          <li key={id}>
            <Check
              name={`step-${id}`}
              checked={!skipped.includes(id)}
              disabled={!reread}
              onChange={(on) => filter(vcf.sample, on ? skipped.filter((other) => other !== id) : [...skipped, id])}
            >
              {label} {note && <span class="hint">{sentence(note)}</span>}
            </Check>
            <b>{count(left)}</b>
          </li>
        ))}
      </ol>
      {!reread && <p class="hint">Open the file again to change its filters.</p>}
    </>
  );
}
