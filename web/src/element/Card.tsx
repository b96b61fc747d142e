import type { JSX } from 'preact';
import { count, scoreText, sentence } from '../app/format';
import type { EngineError } from '../engine/client';
import type { InputReport, Progress, Ranking, Row } from '../engine/types';

export type CardState =
  | { kind: 'empty' }
  | { kind: 'working'; progress?: Progress }
  | { kind: 'failed'; error: EngineError }
  | { kind: 'ranked'; ranking: Ranking; notes: string[] };

interface CardProps {
  state: CardState;
  appAddress: string;
  onRetry: () => void;
  onSelect: (row: Row, click: Event) => void;
}

const mostNames = 12;

export function Card({ state, appAddress, onRetry, onSelect }: CardProps): JSX.Element {
  return (
    <div class="card" part="card" aria-busy={state.kind === 'working'}>
      {state.kind === 'empty' && <p class="quiet">Give this element a disease, hpo or genes attribute to rank.</p>}
      {state.kind === 'working' && <Working progress={state.progress} />}
      {state.kind === 'failed' && <Failure error={state.error} onRetry={onRetry} />}
      {state.kind === 'ranked' && <Result ranking={state.ranking} notes={state.notes} onSelect={onSelect} />}
      <p class="foot quiet">
        <span>A research tool, not a diagnosis. Ranked in your browser.</span>
        <a href={appAddress} target="_blank" rel="noreferrer">Open in Phenoweave</a>
      </p>
    </div>
  );
}

function Working({ progress }: { progress?: Progress }): JSX.Element {
  return (
    <label class="quiet">
      {progress?.stage ?? 'Ranking'}…
      {progress?.total ? <progress max={progress.total} value={progress.done} /> : <progress />}
    </label>
  );
}

function Failure({ error, onRetry }: { error: EngineError; onRetry: () => void }): JSX.Element {
  return (
    <div role="alert">
      <p class="problem">{sentence(error.message)}</p>
      <Notes notes={inputNotes(error.inputs).filter((note) => !error.message.includes(note))} />
      {error.code !== 'bad-input' && <button type="button" onClick={onRetry}>Retry</button>}
    </div>
  );
}

function Result({ ranking, notes, onSelect }: { ranking: Ranking; notes: string[] } & Pick<CardProps, 'onSelect'>): JSX.Element {
  const seeds = ranking.seeds.filter((seed) => !seed.off).map((seed) => seed.symbol);
  return (
    <>
      <p class="title">Candidate genes for {subject(ranking.inputs)}</p>
      <p class="quiet">
        The top {ranking.rows.length} of {count(ranking.matching)}, by {ranking.settings.method?.toUpperCase()}.
        {seeds.length > 0 && ` Known genes: ${abridged(seeds)}.`}
      </p>
      <table aria-label="Candidate genes">
        <thead>
          <tr>
            <th scope="col" class="number">Rank</th>
            <th scope="col">Gene</th>
            <th scope="col" class="wide">Name</th>
            <th scope="col" class="band">Band</th>
            <th scope="col" class="number" title={ranking.scoreMeaning}>Score</th>
          </tr>
        </thead>
        <tbody>
          {ranking.rows.map((row) => <GeneRow key={row.symbol} row={row} onSelect={onSelect} />)}
        </tbody>
      </table>
      <Notes notes={[...notes, ...inputNotes(ranking.inputs), ...ranking.notes]} />
    </>
  );
}

function GeneRow({ row, onSelect }: { row: Row } & Pick<CardProps, 'onSelect'>): JSX.Element {
  const address = `https://www.ncbi.nlm.nih.gov/gene/${row.entrez || `?term=${encodeURIComponent(row.symbol)}`}`;
  return (
    <tr data-symbol={row.symbol}>
      <td class="number">{row.rank}</td>
      <th scope="row">
        <a href={address} target="_blank" rel="noreferrer" onClick={(click) => onSelect(row, click)}>{row.symbol}</a>
      </th>
      <td class="wide">{row.name}</td>
      <td class="band">{row.band}</td>
      <td class="number">{row.unconnected ? 'unconnected' : scoreText(row.score)}</td>
    </tr>
  );
}

function Notes({ notes }: { notes: string[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  const shown = [...new Set(notes)];
  return (
    <ul class="quiet">
      {shown.slice(0, mostNames).map((note) => <li key={note}>{note}</li>)}
      {shown.length > mostNames && <li>And {shown.length - mostNames} more notes.</li>}
    </ul>
  );
}

function inputNotes(inputs: InputReport[]): string[] {
  return inputs.flatMap((report) => report.items.flatMap((item) => item.note ?? []));
}

function subject(inputs: InputReport[]): string {
  const names = (field: string, key: 'id' | 'label'): string[] =>
    inputs
      .flatMap((report) => (report.field === field ? report.items : []))
      .filter(({ status }) => status === 'found')
      .map((item) => item[key] ?? item.input);
  const starts = abridged([...names('diseases', 'label'), ...names('terms', 'label'), ...names('genes', 'id')]);
  const regions = abridged(names('regions', 'id'));
  return regions ? `${starts}, in ${regions}` : starts;
}

function abridged(names: string[]): string {
  const shown = names.slice(0, mostNames).join(', ');
  return names.length > mostNames ? `${shown} and ${names.length - mostNames} more` : shown;
}
