import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { UploadLayer, type Info, type InputReport } from '../../engine/types';
import { layersOf } from '../layers';
import { useSession } from '../session';
import { add, remove, sequence, setQuery } from '../state/edits';
import { FileButton } from '../ui/FileButton';
import { NumberInput } from '../ui/NumberInput';
import { Check } from '../ui/parts';
import { Entries } from './Entries';
import type { Intake } from './useIntake';

const assemblies = { GRCh38: 'GRCh38 (hg38)', GRCh37: 'GRCh37 (hg19)' };

function RegionBox({ intake }: { intake: Intake }): VNode {
  const [text, setText] = useState('');

  function addRegion() {
    if (text.trim()) intake.read(text, 'regions', () => setText((typed) => (typed === text ? '' : typed)));
  }

  // A one-line box would run a pasted column together.
  function paste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (!pasted.trim().includes('\n')) return;
    event.preventDefault();
    intake.read(pasted, 'regions');
  }

  return (
    <div class="field">
      <div class="spread">
        <label for="region">Regions</label>
        <FileButton id="region-file" look="link" onFiles={(files) => intake.open(files, 'regions')}>
          Table of loci…
        </FileButton>
      </div>
      <div class="joined">
        <input
          id="region"
          type="text"
          placeholder="6p22, or coordinates"
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && addRegion()}
          onPaste={paste}
        />
        {text && (
          <button type="button" class="primary" onClick={addRegion}>
            Add
          </button>
        )}
      </div>
    </div>
  );
}

/** How a region states the assembly that it was read on. */
const stated = / \((GRCh3[78])\)$/;

/** The way back from a wrong assembly: it reads the same numbers on the other. */
function Assembly(): VNode | null {
  const { analysis, update } = useSession();
  const { assembly, regions = [] } = analysis.query;
  const own = regions.filter((region) => region.includes(':')).map((region) => stated.exec(region)?.[1]);
  const leavesItOpen = own.length === 0 || own.includes(undefined);
  const inUse = [...new Set([...own, leavesItOpen ? assembly : undefined])].filter((name) => name !== undefined);
  if (inUse.length === 0) return null;
  const current = inUse.join(' and ');

  function choose(chosen: string) {
    const others = regions.filter((region) => stated.test(region) && !region.endsWith(`(${chosen})`));
    const restated = others.map((region) => region.replace(stated, ` (${chosen})`));
    // Adding first keeps the window, which would go with the last region.
    update(sequence(add('regions', restated), remove('regions', others), setQuery({ assembly: leavesItOpen ? chosen : assembly })));
  }

  return (
    <label class="inline">
      Assembly
      <select id="assembly" value={current} onChange={(event) => choose(event.currentTarget.value)}>
        {Object.entries({ [current]: current, ...assemblies }).map(([id, label]) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

function Window(): VNode | null {
  const { analysis, update } = useSession();
  const { window, regions } = analysis.query;
  if (window === undefined && !regions?.some((region) => /:[\d,]+( \(.*\))?$/.test(region))) return null;
  const change = (kb = 0) => update(setQuery({ window: Math.round(kb * 1000) }));
  return (
    <label class="inline">
      Window around a position, ± kb
      <NumberInput name="window" min={0} step={50} value={(window ?? 0) / 1000} onValue={change} />
    </label>
  );
}

/** Other ways to narrow what is ranked: regions, or the known genes' neighbours. */
export function Limits({ info, inputs, seeded, intake }: { info?: Info; inputs: InputReport[]; seeded: boolean; intake: Intake }): VNode {
  const { host, analysis, update } = useSession();
  const { neighbours } = analysis.query;

  function keep(layer: string, on: boolean) {
    const digest = on && layer === UploadLayer ? [setQuery({ upload: info?.upload?.digest })] : [];
    update(sequence((on ? add : remove)('neighbours', [layer]), ...digest));
  }

  return (
    <>
      <RegionBox intake={intake} />
      <Entries field="regions" title="In use" inputs={inputs} />
      <Assembly />
      <Window />
      {info && (neighbours ?? (seeded && host.edition !== 'small')) && info.layers.length > 0 && (
        <details open={neighbours ? true : undefined}>
          <summary>Only known genes’ neighbours</summary>
          <fieldset>
            <legend class="hint">Direct neighbours in any of these layers</legend>
            {layersOf(info).map(({ name, label }) => (
              <Check key={name} name={`neighbours-${name}`} checked={neighbours?.includes(name) ?? false} onChange={(on) => keep(name, on)}>
                {label}
              </Check>
            ))}
          </fieldset>
        </details>
      )}
    </>
  );
}
