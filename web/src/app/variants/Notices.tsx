import type { VNode } from 'preact';
import type { ExomeReport, Finding } from '../../engine/types';
import { counted } from '../format';
import { useSession } from '../session';
import { add } from '../state/edits';
import { Few } from '../ui/parts';
import { VariantFacts } from './VariantFacts';

/** What the family's calls show beyond one gene. */
function Findings({ findings }: { findings: Finding[] }): VNode {
  const { analysis, update } = useSession();
  return (
    <div id="findings" class="notice question stack tight">
      {findings.map(({ text, regions }) => (
        <p key={text}>
          {text}{' '}
          {regions && !analysis.query.regions?.length && (
            <button type="button" class="link" onClick={() => update(add('regions', regions))}>
              Rank only the genes there
            </button>
          )}
        </p>
      ))}
      <p class="hint">For the analyst. An export leaves this out unless you add it.</p>
    </div>
  );
}

/** What a geneticist must know before trusting the table. */
export function ExomeNotices({ report }: { report: ExomeReport }): VNode {
  const { warnings = [], findings = [], pathogenic = [], steps, hasFrequencies } = report;
  const lack = hasFrequencies ? undefined : steps.find(({ id }) => id === 'frequency')?.note;
  const genes = [...new Set(pathogenic.flatMap(({ gene }) => gene ?? []))];
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="notice fault exome-warning" role="alert">
          {warning}
        </p>
      ))}
      {findings.length > 0 && <Findings findings={findings} />}
      {lack && (
        <p id="no-frequencies" class="notice question">
          {lack}
        </p>
      )}
      {pathogenic.length > 0 && (
        <details id="removed-pathogenic" class="notice">
          <summary>
            The filters removed {counted(pathogenic.length, 'known pathogenic allele')}
            {genes.length > 0 && `, in ${genes.slice(0, 8).join(', ')}${genes.length > 8 ? ' and others' : ''}`}
          </summary>
          <Few items={pathogenic} limit={5} class="variant-list">
            {(variant) => <VariantFacts variant={variant} setting={report} />}
          </Few>
        </details>
      )}
    </>
  );
}
