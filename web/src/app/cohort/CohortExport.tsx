import type { VNode } from 'preact';
import { useSession } from '../session';
import { SaveTable } from '../share/SaveTable';
import { Dialog } from '../ui/Dialog';
import { useChoices, type Choices } from './choices';
import { held } from './held';

/** Saves one of the cohort's tables, whole. */
export function SaveCohort({ show, novel }: Pick<Choices, 'show' | 'novel'>): VNode {
  const { engine } = useSession().host;
  const view = () => ({ novel, marks: held.works[0]?.marks });
  return (
    <SaveTable name={show} write={(format, controls) => engine.call('exportCohort', { view: view(), show, format }, controls)} />
  );
}

const tables = { families: 'Families', genes: 'Genes that recur' } as const;

/** What Export offers while the cohort is shown. */
export function CohortExport({ onClose }: { onClose: () => void }): VNode {
  const [{ novel }] = useChoices();
  return (
    <Dialog title="Export the cohort" onClose={onClose}>
      {(['families', 'genes'] as const).map((show) => (
        <section key={show} class="spread option">
          <h3>{tables[show]}</h3>
          <SaveCohort show={show} novel={novel} />
        </section>
      ))}
      <p class="hint">
        Add the JSON to a later cohort to list only what is new. To see this cohort another day, open its files again. To keep
        a family’s notes, open that family and save it.
      </p>
    </Dialog>
  );
}
