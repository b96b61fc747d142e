import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { UploadLayer, type Info, type NetworkInfo, type Ranking } from '../../engine/types';
import { count, figure } from '../format';
import type { Answer } from '../hooks/useAnswer';
import { useTask } from '../hooks/useTask';
import { useSession } from '../session';
import type { Analysis, NetworkChoice } from '../state/analysis';
import { setNetwork } from '../state/edits';
import { lazy } from '../ui/lazy';
import { NotInEdition } from '../ui/parts';
import { FusionFields } from './FusionFields';
import { LayerFields } from './LayerFields';
import { OwnNetwork } from './OwnNetwork';
import { Rebuilding, rebuilding } from './Rebuilding';
import { draftOf, recipeInUse, recipeOf, type Draft } from './recipe';
import { recipeKey, useDraft } from './useDraft';

const Statistics = lazy(async () => (await import('../later')).Statistics);

/** The last network that the form built, which a query with no start has no ranking to name. */
let built: { key: string; network: NetworkInfo } | undefined;

function describe({ genes, edges, threshold }: NetworkInfo): string {
  return `${count(genes)} genes, ${count(edges)} edges${threshold ? `, cut at ${figure(threshold)}` : ''}`;
}

/** The network to measure moves from: the one in use, unless its file is no longer here. */
function previous({ query: { network, preset } }: Analysis, info: Info): NetworkChoice | undefined {
  return network?.upload && network.upload !== info.upload?.digest ? undefined : { network, preset };
}

function Form({ info, ranking }: { info: Info; ranking: Answer<Ranking> }): VNode {
  const { host, analysis, update } = useSession();
  const { query } = analysis;
  const inUse = recipeInUse(info, query);
  const { draft, edit, expect } = useDraft(info, inUse);
  const task = useTask(rebuilding);
  const change = (part: Partial<Draft>) => edit((last) => ({ ...last, ...part }));

  const custom = (query.network ?? query.preset) !== undefined;
  const known = built?.key === recipeKey(info, inUse) ? built.network : ranking.busy ? undefined : ranking.result?.network;
  const network = custom ? known : info.network;

  // The query changes only once the new network stands, so a cancel or a failure leaves the old one.
  function rebuild() {
    task.run(async (controls) => {
      const recipe = recipeOf(info, draft);
      const fused = await host.engine.call('fuse', recipe, controls);
      controls.signal.throwIfAborted();
      built = { key: recipeKey(info, recipe), network: fused };
      expect(recipe);
      update((current) => setNetwork({ network: recipe }, previous(current, info))(current));
    });
  }

  return (
    <section class="stack">
      <div>
        <h2>Rebuild network</h2>
        <p class="hint">The gene network is fused from layers of evidence. Weigh them your own way, and see how each gene moves.</p>
      </div>
      <div class="cards">
        <LayerFields info={info} draft={draft} change={change} />
        <div class="stack">
          <FusionFields info={info} draft={draft} change={change} />
          <OwnNetwork info={info} onAdded={() => edit((last) => ({ ...last, off: last.off.filter((name) => name !== UploadLayer) }))} />
        </div>
      </div>
      <div class="row">
        <button id="rebuild" type="button" class="primary" onClick={rebuild}>
          Rebuild network
        </button>
        <button type="button" class="quiet" onClick={() => edit(() => draftOf(info, info.recipe))}>
          Fill in the defaults
        </button>
        {info.paper && (
          <button type="button" class="quiet" onClick={() => edit((last) => draftOf(info, info.paper!, last))}>
            Fill in the paper’s
          </button>
        )}
        {custom && (
          <button id="standard-network" type="button" class="quiet" onClick={() => update(setNetwork({ network: undefined, preset: undefined }))}>
            Go back to the standard network
          </button>
        )}
      </div>
      <Rebuilding />
      <p role="status">
        {task.cancelled && 'Cancelled: the network is as it was. '}
        In use: <b id="network-name">{network?.name ?? 'the network that the query’s settings describe'}</b>{' '}
        {network && <span class="hint">{describe(network)}</span>}
      </p>
    </section>
  );
}

export function Rebuild({ info, ranking }: { info: Info; ranking: Answer<Ranking> }): VNode {
  const { host } = useSession();
  const [measured, setMeasured] = useState(false);
  return (
    <>
      {host.edition === 'small' ? <NotInEdition what="Rebuilding the network" /> : <Form info={info} ranking={ranking} />}
      <details id="network-statistics" onToggle={({ currentTarget }) => setMeasured(currentTarget.open)}>
        <summary>Network statistics</summary>
        {measured && <Statistics info={info} />}
      </details>
    </>
  );
}
