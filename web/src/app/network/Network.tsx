import type { VNode } from 'preact';
import { enrichRequest, knownGenes } from '../enrich/request';
import { useAnswer } from '../hooks/useAnswer';
import { useKept } from '../hooks/useKept';
import { subjectOf } from '../results/title';
import { useSession } from '../session';
import { Awaited } from '../ui/Awaited';
import { Check } from '../ui/parts';
import type { AnswerProps } from '../views';
import { Drawing } from './Drawing';
import { EdgeList } from './EdgeList';
import { contrasting, TermPicker } from './TermPicker';
import { useChoices } from './useChoices';

const sizes = [10, 20, 50, 100];

/** The known genes and the best candidates, as a network that shares its selection with the table. */
export function Network({ info, ranking }: AnswerProps): VNode {
  const { query, view } = useSession().analysis;
  const [state, change] = useChoices();
  const [enrichmentState] = useKept('enrichment');

  const canStandAlone = knownGenes(ranking) > 1;
  const knownOnly = canStandAlone && state.candidates === 0;
  const limit = state.candidates || 20;
  const enrichment = useAnswer('enrich', state.byTerm ? enrichRequest(query, ranking, enrichmentState) : null);
  const terms = state.byTerm ? (state.terms ?? contrasting(enrichment.result?.terms ?? [])) : [];
  const request = { query, view: { known: view.known, limit }, knownOnly, terms };
  const answer = useAnswer('graph', request);
  const withCandidates = knownGenes(ranking) ? 'Known genes and best candidates' : 'Best candidates';
  const title = `${knownOnly ? 'Known genes' : withCandidates}: ${subjectOf(ranking)}`;

  return (
    <div class="stack tight">
      <div class="row network-tools">
        <label class="row fixed">
          Draw
          <select id="network-size" value={knownOnly ? 0 : limit} onChange={({ currentTarget }) => change({ candidates: Number(currentTarget.value), strength: undefined })}>
            {canStandAlone && <option value={0}>my genes only</option>}
            {sizes.map((size) => (
              <option key={size} value={size}>
                {size} candidates
              </option>
            ))}
          </select>
        </label>
        <Check name="network-by-term" checked={!!state.byTerm} onChange={(byTerm) => change({ byTerm })}>
          Colour genes by shared terms
        </Check>
        <Check name="network-by-layer" checked={!!state.byLayer} onChange={(byLayer) => change({ byLayer })}>
          Colour edges by source
        </Check>
      </div>
      <Awaited answer={enrichment} label="Finding what the genes share">
        {(found) => <TermPicker offered={found.terms} marked={answer.result?.terms ?? []} chosen={terms} choose={(ids) => change({ terms: ids })} />}
      </Awaited>
      <Awaited answer={answer} label="Drawing the network">
        {(graph) => (
          <>
            {graph.nodes.length > 0 && <Drawing info={info} graph={graph} state={state} change={change} title={title} />}
            {graph.edges.length > 0 && <EdgeList info={info} graph={graph} state={state} change={change} request={request} />}
          </>
        )}
      </Awaited>
    </div>
  );
}
