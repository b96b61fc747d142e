import type { VNode } from 'preact';
import { PaperPreset, type Info, type Method, type Settings } from '../../engine/types';
import { defaultMethod, methodNames } from '../methods';
import { useSession } from '../session';
import { setNetwork, setQuery } from '../state/edits';
import { NumberInput } from '../ui/NumberInput';
import { Check } from '../ui/parts';

const walkSettings = {
  restart: 'Chance to restart at the seeds (γ)',
  stay: 'Chance to stay among genes, or among diseases (λ)',
  geneShare: 'Known genes’ share of the start (η)',
} as const;

export const noWalkSettings: Settings = { restart: undefined, stay: undefined, geneShare: undefined };

export function MethodSettings({ info, inForce }: { info?: Info; inForce?: Settings }): VNode {
  const { host, analysis, update } = useSession();
  const { query } = analysis;
  const defaults = inForce ?? info?.walk ?? {};
  const fields = (Object.keys(walkSettings) as (keyof typeof walkSettings)[]).filter((field) => (query[field] ?? defaults[field]) !== undefined);
  const changed = query.preset !== undefined || fields.some((field) => query[field] !== undefined);

  function choose(method: Method) {
    update(setQuery({ ...noWalkSettings, method: method === defaultMethod ? undefined : method }));
  }

  return (
    <>
      <select id="method" aria-label="Method" value={query.method ?? defaultMethod} onChange={(event) => choose(event.currentTarget.value as Method)}>
        {Object.entries(methodNames).map(([method, { short, long }]) => (
          <option key={method} value={method}>
            {long} ({short})
          </option>
        ))}
      </select>
      <p class="hint">{methodNames[query.method ?? defaultMethod].about}</p>
      <details open={changed ? true : undefined}>
        <summary>Settings</summary>
        <div class="stack">
          {(query.preset !== undefined || (info?.paper && host.edition !== 'small')) && (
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
        </div>
      </details>
    </>
  );
}
