// The sidebar's controls for a VCF: the family, the mode of inheritance and the filters.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { ExomeReport, Member, VariantFilter } from '../../engine/types';
import { count, sentence } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { useSession } from '../session';
import { split } from '../state/analysis';
import { add, editCase, remove } from '../state/edits';
import { NumberInput } from '../ui/NumberInput';
import { Check, Notes } from '../ui/parts';
import { Frequencies } from './Frequencies';
import { WhereIsMyGene } from './Trace';

type Options = Record<string, string>;

const sexes: Options = { '': 'Not given', female: 'Female', male: 'Male' };
const roles: Options = { '': 'Not used', mother: 'Mother', father: 'Father', sibling: 'Sibling' };
const statuses: Options = { unaffected: 'Unaffected', affected: 'Affected', '': 'Unknown' };
const modes: Options = {
  '': 'Any',
  'de-novo': 'De novo',
  dominant: 'Dominant',
  recessive: 'Recessive',
  homozygous: 'Homozygous',
  'compound-heterozygous': 'Compound heterozygous',
  'x-linked': 'X-linked',
  mitochondrial: 'Mitochondrial',
};

interface MenuProps {
  id?: string;
  label?: string;
  options: Options | string[];
  value: string | undefined;
  onChange: (value: string) => void;
}

function Menu({ id, label, options, value = '', onChange }: MenuProps): VNode {
  const entries = Array.isArray(options) ? options.map((option) => [option, option]) : Object.entries(options);
  return (
    <select id={id} aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {entries.map(([key, text]) => (
        <option key={key} value={key}>
          {text}
        </option>
      ))}
    </select>
  );
}

function Relatives({ others }: { others: Member[] }): VNode {
  const { update } = useSession();
  return (
    <fieldset id="family" class="relatives">
      <legend class={others.some(({ role }) => role) ? 'unseen' : 'hint'}>Say who the other samples are, or add a PED file.</legend>
      {others.map(({ id, role, status }) => (
        <div key={id} data-sample={id}>
          <span title={id}>{id}</span>
          <Menu
            label={`Who ${id} is`}
            options={role === 'relative' ? { ...roles, relative: 'Relative' } : roles}
            value={role}
            onChange={(value) => update(editCase({ kind: 'role', person: id, value }))}
          />
          {role && (
            <Menu
              label={`Whether ${id} is affected`}
              options={statuses}
              value={status}
              onChange={(value) => update(editCase({ kind: 'status', person: id, value }))}
            />
          )}
        </div>
      ))}
    </fieldset>
  );
}

/** A filter that cannot be applied has no report, and its switches stay so that it can be undone. */
function Funnel({ report }: { report?: ExomeReport }): VNode | null {
  const { analysis, update } = useSession();
  const last = useRef(report);
  last.current = report ?? last.current;
  if (!last.current) return null;
  const { total, steps } = last.current;
  const skipped = analysis.filter?.skip ?? [];
  return (
    <ol class="funnel" aria-label="Variants left after each filter">
      <li>
        <span>Variants in the {analysis.files?.length === 1 ? 'file' : 'files'}</span>
        <b>{count(total)}</b>
      </li>
      {steps.map(({ id, label, left, note }) => (
        <li key={id}>
          {id === 'inheritance' ? (
            <span>{label}</span>
          ) : (
            <Check name={`step-${id}`} checked={!skipped.includes(id)} onChange={(on) => update((on ? remove : add)('skipFilter', [id]))}>
              {label} {note && <span class="hint">{sentence(note)}</span>}
            </Check>
          )}
          <b>{report && count(left)}</b>
        </li>
      ))}
    </ol>
  );
}

function Thresholds(): VNode {
  const { analysis, update } = useSession();
  const { maxFrequency, minQuality, minDepth } = analysis.filter ?? {};
  const change = (changed: VariantFilter) =>
    update((current) => editCase({ kind: 'thresholds', filter: { ...current.filter, ...changed } })(current));
  const percent = Number((100 * (maxFrequency ?? 0.01)).toPrecision(6));
  return (
    <details open={(maxFrequency ?? minQuality ?? minDepth) === undefined ? undefined : true}>
      <summary>Thresholds</summary>
      <label class="inline">
        Frequency under, %
        <NumberInput name="max-frequency" min={0.0001} max={100} value={percent} onValue={(value) => change({ maxFrequency: value && value / 100 })} />
      </label>
      <label class="inline">
        Least genotype quality
        <NumberInput name="min-quality" min={0} step={1} value={minQuality} onValue={(value) => change({ minQuality: value && Math.round(value) })} />
      </label>
      <label class="inline">
        Least read depth
        <NumberInput name="min-depth" min={0} step={1} value={minDepth} onValue={(value) => change({ minDepth: value && Math.round(value) })} />
      </label>
    </details>
  );
}

export function ExomePanel({ choosePatient }: { choosePatient: (sample: string) => void }): VNode | null {
  const { analysis, update } = useSession();
  const { exome, sex } = analysis.query;
  const household = useAnswer('household', split(analysis)[0]);
  const filtered = useAnswer('filtered', exome ?? null);
  if (!exome) return null;
  const { samples = [], others = [] } = household.result ?? {};
  return (
    <div id="exome" class="stack tight exome" aria-busy={household.busy || filtered.busy}>
      {samples.length > 1 && (
        <label class="inline">
          Patient
          <Menu id="sample" options={samples} value={exome.sample} onChange={choosePatient} />
        </label>
      )}
      <label class="inline">
        Patient’s sex
        <Menu id="sex" options={sexes} value={sex} onChange={(value) => update(editCase({ kind: 'sex', value }))} />
      </label>
      {others.length > 0 && <Relatives others={others} />}
      {!others.length && samples.length > 1 && <p class="hint">To use the patient’s relatives, open this VCF together with its PED file.</p>}
      <label class="inline">
        Inheritance
        <Menu id="inheritance" options={modes} value={exome.inheritance} onChange={(value) => update(editCase({ kind: 'inheritance', value }))} />
      </label>
      <Funnel report={filtered.result} />
      <Frequencies />
      <Thresholds />
      <Notes notes={filtered.result?.notes ?? []} />
      <WhereIsMyGene />
    </div>
  );
}
