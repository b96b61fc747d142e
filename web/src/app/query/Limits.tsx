import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Info, InputReport } from '../../engine/types';
import { layersOf } from '../layers';
import { useSession } from '../session';
import { add, remove } from '../state/edits';
import { Check } from '../ui/parts';
import { Entries } from './Entries';

/** Other ways to narrow what is ranked: a region, or the known genes' neighbours. */
export function Limits({ info, inputs }: { info?: Info; inputs: InputReport[] }): VNode {
  const { host, analysis, update } = useSession();
  const { assembly, neighbours } = analysis.query;
  const [text, setText] = useState('');

  function addRegion() {
    if (text.trim()) update(add('regions', [text.trim()]));
    setText('');
  }

  return (
    <>
      <div class="field">
        <label for="region">Region</label>
        <div class="joined">
          <input
            id="region"
            type="text"
            placeholder="A band (6p22) or coordinates"
            spellcheck={false}
            autocomplete="off"
            autocapitalize="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && addRegion()}
          />
          {text && (
            <button type="button" class="primary" onClick={addRegion}>
              Add
            </button>
          )}
        </div>
      </div>
      <Entries field="regions" title={assembly ? `Regions, on ${assembly}` : 'Regions'} inputs={inputs} />
      {info && (host.edition !== 'small' || neighbours) && info.layers.length > 0 && (
        <details open={neighbours ? true : undefined}>
          <summary>Only known genes’ neighbours</summary>
          <fieldset>
            <legend class="hint">Direct neighbours in any of these layers</legend>
            {layersOf(info).map(({ name, label }) => (
              <Check key={name} name={`neighbours-${name}`} checked={neighbours?.includes(name) ?? false} onChange={(on) => update((on ? add : remove)('neighbours', [name]))}>
                {label}
              </Check>
            ))}
          </fieldset>
        </details>
      )}
    </>
  );
}
