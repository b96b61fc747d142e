import type { VNode } from 'preact';
import type { Field, InputReport, Query, Unread } from '../../engine/types';
import { count, sentence } from '../format';
import { useSession } from '../session';
import { accept, remove, sequence, type ListField } from '../state/edits';
import { CloseButton } from '../ui/Dialog';
import { Few } from '../ui/parts';

const startFields = ['diseases', 'terms', 'excluded', 'genes', 'without', 'unread'];

interface Stray extends Unread {
  /** The list that holds it, when it came in a link or a saved analysis. */
  list?: ListField;
}

function straysOf(query: Query, inputs: InputReport[]): Stray[] {
  const listed = inputs.flatMap(({ field, items }) => {
    const list = field as ListField;
    if (!startFields.includes(field) || field === 'unread') return [];
    const given = new Set(query[list]);
    return items
      .filter(({ input, status }) => status !== 'found' && given.has(input))
      .map(({ input, note, choices }) => ({ text: input, list, note: note ?? `“${input}” is unknown`, offers: choices?.map((choice) => ({ ...choice, field: field as Field })) }));
  });
  // Those that the user can settle come first.
  return [...(query.unread ?? []), ...listed].toSorted((a, b) => Number(!a.offers?.length) - Number(!b.offers?.length));
}

/** Text that the ranking does not use, under no kind, with what it may have meant. */
export function NotUnderstood({ inputs }: { inputs: InputReport[] }): VNode | null {
  const { analysis, update } = useSession();
  const strays = straysOf(analysis.query, inputs);
  if (!strays.length) return null;
  const total = (key: 'given' | 'used') => inputs.reduce((sum, report) => sum + (startFields.includes(report.field) ? report[key] : 0), 0);
  const dismiss = ({ text, list }: Stray) => remove(list ?? 'unread', [text]);
  const dismissAll = () => update(sequence(...strays.map(dismiss)));
  return (
    <section id="not-understood" class="notice question" aria-live="polite">
      <div class="spread">
        <h3>
          Not understood{' '}
          <span class="hint">{total('used') < total('given') ? `${count(total('used'))} of ${count(total('given'))} used` : 'and so not used'}</span>
        </h3>
        {strays.length > 1 && (
          <button type="button" class="link" onClick={dismissAll}>
            Dismiss all
          </button>
        )}
      </div>
      <Few items={strays} limit={3} class="understood">
        {({ text, list, note, offers = [] }) => (
          <li key={`${list} ${text}`}>
            <span>{sentence(note)}</span>
            {offers.map((offer) => (
              <button key={offer.field + offer.id} type="button" title={offer.id} onClick={() => update(accept(text, offer))}>
                {offer.id.includes(':') ? <b>{offer.label}</b> : <><b>{offer.id}</b> {offer.label !== offer.id && offer.label}</>}
                {offer.field === 'genes' && offers.some(({ field }) => field !== 'genes') && <span class="hint">gene</span>}
              </button>
            ))}
            <CloseButton label={`Dismiss “${text}”`} onClick={() => update(dismiss({ text, list, note }))} />
          </li>
        )}
      </Few>
    </section>
  );
}
