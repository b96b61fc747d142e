import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Sign, SignStatus } from '../../engine/types';
import { count, counted } from '../format';
import { useSession } from '../session';
import { hasStart } from '../state/analysis';
import { add, newPatient, remove, sequence, set } from '../state/edits';

interface Props {
  signs: Sign[];
  onEdit: () => void;
  onSave: () => void;
  onDone: () => void;
}

/** The buttons that put a review's signs into the query, and the changes that adding them would make to its own. */
export function Confirm({ signs, onEdit, onSave, onDone }: Props): VNode {
  const { analysis, update, startOver } = useSession();
  const [agreed, setAgreed] = useState<Record<string, boolean>>({});
  const { terms = [], excluded = [] } = analysis.query;
  const listedAs = ({ id }: Sign) => (terms.includes(id) ? 'present' : excluded.includes(id) ? 'absent' : undefined);
  const conflicts = signs.filter((sign) => sign.status !== 'uncertain' && (listedAs(sign) ?? sign.status) !== sign.status);
  // The patient may have a relative's sign too, so only the user can take it out.
  const isAgreed = ({ id, status }: Sign) => agreed[id] ?? status !== 'relative';
  const having = (wanted: SignStatus, among = signs) => among.filter(({ status }) => status === wanted).map(({ id }) => id);
  const [present, absent] = [having('present'), having('absent')];
  const use = (among: Sign[]) =>
    sequence(add('terms', having('present', among)), add('excluded', having('absent', among)), set({ tab: 'diseases' }));

  function start() {
    if (isStarted) startOver(sequence(newPatient, use(signs)));
    else update(use(signs));
    onDone();
  }

  function join() {
    const gone = having('relative', conflicts.filter(isAgreed));
    const kept = signs.filter((sign) => !conflicts.includes(sign) || isAgreed(sign));
    update(sequence(remove('terms', gone), remove('excluded', gone), use(kept)));
    onDone();
  }

  const isStarted = hasStart(analysis.query);
  return (
    <>
      {conflicts.length > 0 && (
        <fieldset id="conflicts" class="notice question">
          <legend>If you add this letter to the current query</legend>
          {conflicts.map((sign) => (
            <label key={sign.id}>
              <input
                type="checkbox"
                checked={isAgreed(sign)}
                onChange={({ currentTarget }) => setAgreed({ ...agreed, [sign.id]: currentTarget.checked })}
              />{' '}
              {sign.status === 'relative'
                ? `Remove ${sign.name}, which the letter says of a relative`
                : `Change ${sign.name} from ${listedAs(sign)} to ${sign.status}`}
            </label>
          ))}
        </fieldset>
      )}
      <p class="hint" role="status">
        {count(present.length)} present and {counted(absent.length, 'absent sign')} will be used; uncertain signs and relatives’
        are left out. Add any that were missed in the search box.
      </p>
      <div class="row confirm">
        <button id="use-signs" type="button" class="primary" disabled={present.length === 0} onClick={start}>
          {isStarted ? 'Start a new patient' : 'Use these signs'}
        </button>
        {isStarted && (
          <button id="add-signs" type="button" disabled={present.length + absent.length + conflicts.length === 0} onClick={join}>
            Add to the current query
          </button>
        )}
        <button type="button" class="push" onClick={onEdit}>
          Edit the text
        </button>
        <button type="button" data-save="letter.json" onClick={onSave}>
          Save with the text
        </button>
      </div>
    </>
  );
}
