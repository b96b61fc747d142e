import type { VNode } from 'preact';
import type { RemovedVariant, Variant } from '../../engine/types';
import { Out } from '../ui/Out';
import { Verdicts, type Setting } from './Genotype';
import { linksOf } from './links';

interface Props {
  variant: Variant & Partial<RemovedVariant>;
  setting: Setting;
}

/** All that is known of a variant, as an item of a list. Less is kept of one that was removed. */
export function VariantFacts({ variant, setting }: Props): VNode | null {
  const { gene, change, step, reason, calls = [], predictions = {}, words } = variant;
  if (!words) return null;
  return (
    <li class="variant-facts">
      <div>
        <b>
          {gene} {change ?? words.place}
        </b>{' '}
        {step !== 'impact' && words.consequence}
      </div>
      {step && (
        <div>
          Removed by the {step} step: {reason}.
        </div>
      )}
      <div class="variant facets">
        {change && <span>{words.place}</span>}
        {!calls.length && variant.zygosity && <span>{variant.zygosity}</span>}
        {words.frequency && step !== 'frequency' && <span>{words.frequency}</span>}
        <Verdicts words={words} />
        {Object.entries(predictions).map(([tool, score]) => (
          <span key={tool}>{`${tool} ${score}`}</span>
        ))}
        {Object.entries(linksOf(variant, setting.assembly)).map(([site, href]) => (
          <Out key={site} href={href}>
            {site}
          </Out>
        ))}
      </div>
      {calls.length > 0 && (
        <table class="family-calls">
          <tbody>
            {setting.members.slice(0, calls.length).map((member, at) => (
              <tr key={member.id}>
                <th scope="row" title={member.id}>
                  {member.name}
                  {at > 0 && member.status === 'affected' && ', affected'}
                </th>
                <td>{calls[at].gt}</td>
                <td>{words.reads?.[at]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </li>
  );
}
