import type { JSX } from 'preact';
import { sentence } from '../app/format';
import type { EngineError } from '../engine/client';
import type { Differential, Loci as LociResult, Progress, Ranking } from '../engine/types';
import { Diseases } from './Diseases';
import { Genes } from './Genes';
import { Loci } from './Loci';
import { inputNotes, Notes, type Select } from './parts';
import type { Question } from './question';

export type CardState =
  | { kind: 'empty' }
  | { kind: 'working'; progress?: Progress }
  | { kind: 'failed'; error: EngineError }
  | { kind: 'genes'; ranking: Ranking; question: Question }
  | { kind: 'loci'; result: LociResult; question: Question }
  | { kind: 'diseases'; differential: Differential; question: Question };

interface CardProps {
  state: CardState;
  appAddress: string;
  onRetry: () => void;
  onSelect: Select;
}

export function Card({ state, appAddress, onRetry, onSelect }: CardProps): JSX.Element {
  return (
    <div class="card" part="card" aria-busy={state.kind === 'working'}>
      {state.kind === 'empty' && <p class="quiet">Give this element a disease, hpo or genes attribute to rank.</p>}
      {state.kind === 'working' && <Working progress={state.progress} />}
      {state.kind === 'failed' && <Failure error={state.error} onRetry={onRetry} />}
      {state.kind === 'genes' && <Genes {...state} onSelect={onSelect} />}
      {state.kind === 'loci' && <Loci {...state} onSelect={onSelect} />}
      {state.kind === 'diseases' && <Diseases {...state} />}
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
