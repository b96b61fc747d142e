import type { ComponentChildren, VNode } from 'preact';
import type { Info, Ranking } from '../../engine/types';
import type { Answer } from '../hooks/useAnswer';
import { roomForInspector, useMedia } from '../hooks/useMedia';
import { useSession } from '../session';
import { setNetwork } from '../state/edits';
import { Notes } from '../ui/parts';
import { Working } from '../ui/Working';
import { ExomeNotices } from '../variants';
import { VerdictBox } from '../variants/Verdict';
import { Why } from '../why/Why';
import { Context } from './Context';
import { RankingProblem } from './RankingProblem';
import { inputsOf } from './request';
import { scopeOf, titleOf } from './title';
import { Understood } from './Understood';

interface Props {
  info: Info;
  answer: Answer<Ranking>;
  /** Whether the view shows the ranked genes, and so needs the meaning of their scores beside it. */
  ofGenes: boolean;
  children: (ranking: Ranking) => ComponentChildren;
}

/** The frame around every view of a ranking: its title, what was understood, and the inspector. */
export function Results({ info, answer, ofGenes, children }: Props): VNode {
  const { analysis, update } = useSession();
  const { gene, query, view, tab } = analysis;
  const { result: ranking, error, busy, progress } = answer;
  const roomy = useMedia(roomForInspector);
  return (
    <div class={ofGenes || gene ? 'results' : 'results whole'}>
      <div class="stack awaited">
        {busy && (
          <Working label="Ranking" progress={progress}>
            {progress && (query.network ?? query.preset) && (
              <button type="button" onClick={() => update(setNetwork({ network: undefined, preset: undefined }))}>
                Use the standard network
              </button>
            )}
          </Working>
        )}
        {error && <RankingProblem error={error} />}
        {error && <Understood inputs={inputsOf(answer)} />}
        {ranking && (
          <div class={busy ? 'stack stale' : 'stack'} aria-busy={busy}>
            <div class="stack tight">
              <h2>{titleOf(ranking)}</h2>
              {tab !== 'diseases' && (
                <p class="hint" role="status">
                  {scopeOf(query, view, ranking)}
                </p>
              )}
              {ranking.verdict && ofGenes && <VerdictBox verdict={ranking.verdict} />}
              <Understood inputs={ranking.inputs} />
              <Notes notes={ranking.notes.filter((note) => note !== ranking.bestMatch?.text)} />
              {ranking.exome && <ExomeNotices report={ranking.exome} />}
            </div>
            {children(ranking)}
          </div>
        )}
      </div>
      {ranking && gene && <Why key={gene} info={info} symbol={gene} />}
      {ranking && !gene && roomy && ofGenes && (
        <aside class={busy ? 'inspector stale' : 'inspector'} aria-label="About this ranking" aria-busy={busy}>
          <Context ranking={ranking} />
        </aside>
      )}
    </div>
  );
}
