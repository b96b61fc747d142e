import type { VNode } from 'preact';
import type { Info, Ranking } from '../engine/types';
import { Data } from './data/Data';
import type { Answer } from './hooks/useAnswer';
import { Rebuild } from './rebuild/Rebuild';
import { RankingTable } from './results/RankingTable';
import { Results } from './results/Results';
import { Seeds } from './results/Seeds';
import { titleOf } from './results/title';
import { useSession } from './session';
import { hasStart } from './state/analysis';
import { lazy } from './ui/lazy';

const RegionPlot = lazy(async () => (await import('./results/RegionPlot')).RegionPlot);
const Network = lazy(async () => (await import('./network/Network')).Network);
const Trust = lazy(async () => (await import('./trust/Trust')).Trust);
const Diagnostics = lazy(async () => (await import('./diagnostics/Diagnostics')).Diagnostics);
const Accuracy = lazy(async () => (await import('./accuracy/Accuracy')).Accuracy);

/** The contents of the chosen tab. */
export function Views({ info, ranking }: { info: Info; ranking: Answer<Ranking> }): VNode {
  const { tab, query } = useSession().analysis;
  if (tab === 'diagnostics') return <Diagnostics info={info} />;
  if (tab === 'accuracy') return <Accuracy />;
  if (tab === 'data') return <Data info={info} />;
  return (
    <>
      {tab === 'rebuild' && <Rebuild info={info} ranking={ranking} />}
      {hasStart(query) ? (
        <Results info={info} answer={ranking}>
          {(result) => (
            <>
              {tab === 'ranking' && <Seeds ranking={result} />}
              {tab === 'ranking' && query.regions && <RegionPlot info={info} ranking={result} />}
              {tab === 'network' && <Network info={info} subject={titleOf(result)} />}
              {tab === 'trust' ? <Trust ranking={result} /> : <RankingTable ranking={result} busy={ranking.busy} />}
            </>
          )}
        </Results>
      ) : (
        <p class="empty">Search for a disease, a phenotype or a gene, and its ranking appears here.</p>
      )}
    </>
  );
}
