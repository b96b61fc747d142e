import type { VNode } from 'preact';
import { PaperPreset, type Info, type Method, type Settings } from '../../engine/types';
import { useSession } from '../session';
import { isPatient } from '../state/analysis';
import { set, setNetwork, setQuery } from '../state/edits';
import { layerAlone } from '../state/link';
import { NumberInput } from '../ui/NumberInput';
import { Check } from '../ui/parts';

const walkSettings = {
  restart: 'Chance to restart at the known genes and diseases (γ)',
  stay: 'Chance to stay among genes, or among diseases (λ)',
  geneShare: 'Known genes’ share of the start (η)',
} as const;

export const noWalkSettings: Settings = { restart: undefined, stay: undefined, geneShare: undefined };

/** The standard network or one of its layers. Any other is made under Rebuild network. */
function NetworkChoice({ info }: { info: Info }): VNode {
  const { analysis, update } = useSession();
  const { network, preset } = analysis.query;
  const layer = info.layers.find(({ name }) => name === network?.alone)?.name;
  const other = !layer && (network ?? preset) !== undefined;
  return (
    <div class="field">
      <label for="network-choice">Network</label>
      <select id="network-choice" value={layer ?? (other ? 'other' : '')} onChange={({ currentTarget: { value } }) => update(setNetwork({ network: value ? layerAlone(value) : undefined, preset: undefined }))}>
        <option value="">Standard</option>
        {info.layers.map(({ name, label }) => (
          <option key={name} value={name}>
            {label} alone
          </option>
        ))}
        {other && <option value="other">Rebuilt</option>}
      </select>
    </div>
  );
}

function EveryMethod({ info, inForce }: { info: Info; inForce?: Settings }): VNode {
  const { host, analysis, update } = useSession();
  const { query } = analysis;
  const [standard] = info.methods;
  const method = info.methods.find(({ name }) => name === query.method) ?? standard;
  const defaults = inForce ?? method.defaults;
  const fields = (Object.keys(walkSettings) as (keyof typeof walkSettings)[]).filter((field) => (query[field] ?? defaults[field]) !== undefined);
  const rebuilds = host.edition !== 'small';

  function choose(name: Method) {
    update(setQuery({ ...noWalkSettings, method: name === standard.name ? undefined : name }));
  }

  return (
    <>
      <div class="field">
        <label for="method">Method</label>
        <select id="method" value={method.name} onChange={(event) => choose(event.currentTarget.value)}>
          {info.methods.map(({ name, short, label }) => (
            <option key={name} value={name}>
              {label} ({short})
            </option>
          ))}
        </select>
        <p class="hint">{method.about}</p>
      </div>
      {rebuilds && info.layers.length > 0 && <NetworkChoice info={info} />}
      {(query.preset !== undefined || (info.paper && rebuilds)) && (
        <Check name="preset" checked={query.preset !== undefined} onChange={(on) => update(setNetwork({ preset: on ? PaperPreset : undefined, network: undefined }))}>
          As in Tian et al. 2017 <span class="hint">Fuses the paper’s network, which takes a few seconds.</span>
        </Check>
      )}
      {fields.map((field) => (
        <label key={field} class="inline">
          {walkSettings[field]}
          <NumberInput name={field} min={0} max={1} step={0.05} value={query[field] ?? defaults[field]} onValue={(value) => update(setQuery({ [field]: value }))} />
        </label>
      ))}
    </>
  );
}

/** A patient's page keeps the comparators and other networks folded away, unless one is in use. */
export function MethodSettings(props: { info: Info; inForce?: Settings }): VNode {
  const { analysis, update } = useSession();
  const { query } = analysis;
  if (!isPatient(query)) return <EveryMethod {...props} />;
  return (
    <details open={(query.method ?? query.preset ?? query.network) === undefined ? undefined : true}>
      <summary>Methods for research</summary>
      <div class="stack">
        <EveryMethod {...props} />
        <button id="to-rebuild" type="button" class="link" onClick={() => update(set({ tab: 'rebuild' }))}>
          Rebuild the network
        </button>
      </div>
    </details>
  );
}
