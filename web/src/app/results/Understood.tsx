import type { VNode } from 'preact';
import type { InputReport } from '../../engine/types';
import { count, sentence } from '../format';
import { useSession } from '../session';
import { replace, type ListField } from '../state/edits';
import { Few, Notes } from '../ui/parts';

const listNames: Record<string, string> = {
  diseases: 'Diseases',
  terms: 'Phenotypes',
  excluded: 'Absent phenotypes',
  genes: 'Known genes',
  without: 'Genes switched off',
  candidates: 'Candidates',
  regions: 'Regions',
};

function Report({ report }: { report: InputReport }): VNode | null {
  const { update } = useSession();
  const field = report.field as ListField | 'candidates';
  const unused = report.items.filter(({ status }) => status !== 'found');
  const changed = report.items.filter(({ status, note }) => status === 'found' && note);
  if (!unused.length) return <Notes notes={changed.map(({ note = '' }) => note)} />;
  // Names that the user can settle come first.
  const items = [...unused.filter(({ choices }) => choices?.length), ...unused.filter(({ choices }) => !choices?.length), ...changed];
  return (
    <section class="notice question" data-report={field}>
      <h3>
        {listNames[field]}: {count(report.used)} of {count(report.given)} used
      </h3>
      <Few items={items} limit={3} class="understood">
        {({ input, status, note, choices }) => (
          <li key={input}>
            <span>{sentence(note ?? `“${input}” is ${status}`)}</span>
            <span class="row">
              {choices?.map(({ id, label }) => (
                <button key={id} type="button" onClick={() => update(replace(field, input, id))}>
                  <b>{id}</b> {label !== id && label}
                </button>
              ))}
            </span>
          </li>
        )}
      </Few>
    </section>
  );
}

/** The names that were changed or not used, why, and what they may have meant. */
export function Understood({ inputs }: { inputs: InputReport[] }): VNode {
  return (
    <>
      {inputs.map((report) => (
        <Report key={report.field} report={report} />
      ))}
    </>
  );
}
