import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Experiment, Measures } from '../../engine/types';
import { chart, Line } from '../figures/chart';
import { Figure } from '../figures/Figure';
import type { Key } from '../figures/legend';
import { count, percent } from '../format';
import { neutral, palette } from '../layers';
import { Check, Scroller } from '../ui/parts';
import { Swatch } from '../why/Evidence';

type Entry = Key & { measures: Measures };

const columns: { title: string; interval: string; of: (measures: Measures) => number; show: (value: number) => string }[] = [
  { title: 'First', interval: 'top1', of: ({ top1, n }) => top1 / n, show: percent },
  { title: 'Top 10', interval: 'top10', of: ({ top10, n }) => top10 / n, show: percent },
  { title: 'Top 100', interval: 'top100', of: ({ top100, n }) => top100 / n, show: percent },
  { title: 'Mean rank ratio', interval: 'mean_rank_ratio', of: (measures) => measures.mean_rank_ratio, show: (value) => value.toFixed(1) },
  { title: 'AUC', interval: 'auc', of: ({ auc }) => auc, show: (value) => value.toFixed(3) },
];

function entriesOf({ series }: Experiment, heldOut: boolean): Entry[] {
  const half = (measures: Measures) => (heldOut ? measures.held_out : measures);
  const entries = series.map(({ label, measures }, index) => ({ label, colour: palette[index % palette.length], shape: 'line', measures: half(measures) }));
  const fame = series.find(({ measures }) => measures.paper_count);
  if (fame?.measures.paper_count) {
    const label = series.length > 1 ? `Paper count alone, set up as “${fame.label}”` : 'Paper count alone';
    entries.push({ label, colour: neutral, shape: 'dashed', measures: half(fame.measures.paper_count) });
  }
  return entries.filter((entry): entry is Entry => entry.measures !== undefined);
}

function Table({ entries }: { entries: Entry[] }): VNode {
  // Among 100 candidates, every answer is in the top 100.
  const telling = columns.filter(({ of }) => entries.some(({ measures }) => of(measures) !== 1));
  return (
    <Scroller label="Results">
      <table id="accuracy" class="figures">
        <caption>How often the right gene came first, or near it. The mean rank ratio is its rank as a percentage of the candidates: lower is better, and chance gives 50. Small figures are 95% bootstrap intervals.</caption>
        <thead>
          <tr>
            <td />
            <th scope="col">Cases</th>
            {telling.map(({ title }) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map(({ label, colour, measures }) => (
            <tr key={label}>
              <th scope="row">
                <Swatch colour={colour} /> {label}
              </th>
              <td>{count(measures.n)}</td>
              {telling.map(({ title, interval, of, show }) => (
                <td key={title}>
                  {show(of(measures))}
                  <small>{measures.intervals?.[interval]?.map(show).join('–').replace('%–', '–')}</small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

interface CurvesProps {
  name: string;
  title: string;
  subject: string;
  axis: string;
  entries: Entry[];
  /** The share of answers found at each point of the axis, if the series has it. */
  curve: (measures: Measures) => [number, number][] | undefined;
}

function Curves({ name, title, subject, axis, entries, curve }: CurvesProps): VNode | null {
  const lines = entries.map((entry) => ({ ...entry, points: curve(entry.measures) ?? [] })).filter(({ points }) => points.length);
  if (!lines.length) return null;
  const highest = Math.max(0.01, ...lines.flatMap(({ points }) => points.map(([, share]) => share)));
  const draw = chart({
    x: { label: axis, domain: [0, 100] },
    y: { label: 'Right genes found (%)', domain: [0, 100 * highest], nice: true },
    height: 270,
    keys: lines,
    marks: (x, y) => lines.map((line) => <Line key={line.label} {...line} points={line.points.map(([at, share]) => [x(at), y(100 * share)])} />),
  });
  return <Figure name={name} title={title} subject={subject} draw={draw} />;
}

function foundByRank({ histogram, n }: Measures): [number, number][] | undefined {
  let found = 0;
  return histogram?.map((answers, index) => [index + 1, (found += answers) / n]);
}

export function ExperimentView({ experiment }: { experiment: Experiment }): VNode {
  const { id, title, summary, series } = experiment;
  const [heldOut, setHeldOut] = useState(false);
  const entries = entriesOf(experiment, heldOut);
  return (
    <section class="stack">
      <div>
        <h3 class="lead">{title}</h3>
        <p class="prose">{summary}</p>
      </div>
      {series.some(({ measures }) => measures.held_out) && (
        <Check checked={heldOut} onChange={setHeldOut}>
          Only the held-out half of the genes <span class="hint">The defaults were tuned on the other half.</span>
        </Check>
      )}
      <Table entries={entries} />
      <div class="cards">
        <Curves name={`${id}-ranks`} title="Success by rank" subject={title} axis="Rank cut-off" entries={entries} curve={foundByRank} />
        <Curves name={`${id}-roc`} title="ROC curve" subject={title} axis="Candidates looked at (%)" entries={entries} curve={({ roc }) => roc?.map((share, at) => [at, share])} />
      </div>
      <details>
        <summary>The commands that make these figures</summary>
        <pre>{[...new Set(series.map(({ command }) => command))].join('\n')}</pre>
      </details>
    </section>
  );
}
