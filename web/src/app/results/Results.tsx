import type { ComponentChildren, VNode } from 'preact';
import type { Info, Ranking } from '../../engine/types';
import { counted } from '../format';
import type { Answer } from '../hooks/useAnswer';
import { roomForInspector, useMedia } from '../hooks/useMedia';
import { defaultMethod, methodNames } from '../methods';
import { useSession } from '../session';
import { setNetwork } from '../state/edits';
import { Notes } from '../ui/parts';
import { Working } from '../ui/Working';
import { Why } from '../why/Why';
import { Context } from './Context';
import { RankingProblem } from './RankingProblem';
import { inputsOf } from './request';
import { Understood } from './Understood';

export function titleOf({ inputs }: Ranking): string {
  const names = (field: string) => {
    const found = inputs.find((report) => report.field === field)?.items.filter(({ status }) => status === 'found') ?? [];
    return [...new Set(found.map((item) => (field === 'genes' ? item.id : item.label) ?? item.input))];
  };
  const [diseases, terms, genes] = [names('diseases'), names('terms'), names('genes')];
  const parts = [
    diseases.length > 1 ? `${diseases[0]} and ${counted(diseases.length - 1, 'other')}` : diseases[0],
    terms.length > 1 ? counted(terms.length, 'phenotype') : terms[0],
    genes.length > 3 ? counted(genes.length, 'known gene') : genes.join(', '),
  ];
  return parts.filter(Boolean).join(' + ');
}

interface Props {
  info: Info;
  answer: Answer<Ranking>;
  children: (ranking: Ranking) => ComponentChildren;
}

/** The frame around every view of a ranking: its title, what was understood, and the inspector. */
export function Results({ info, answer, children }: Props): VNode {
  const { analysis, update } = useSession();
  const { gene, query, tab } = analysis;
  const { result: ranking, error, busy, progress } = answer;
  const roomy = useMedia(roomForInspector);
  return (
    <div class="results">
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
          <div class="stack" aria-busy={busy}>
            <div>
              <h2>{titleOf(ranking)}</h2>
              <p class="hint" role="status">
                {counted(ranking.ranked, 'candidate')} ranked by {methodNames[ranking.settings.method ?? defaultMethod].short} on{' '}
                <span id={tab === 'rebuild' ? undefined : 'network-name'}>{ranking.network.name}</span>
              </p>
            </div>
            <Understood inputs={ranking.inputs} />
            <Notes notes={ranking.notes} />
            {!roomy && tab === 'ranking' && (
              <details>
                <summary>What the score means{ranking.similar.length > 0 && ', and similar diseases'}</summary>
                <Context ranking={ranking} />
              </details>
            )}
            {children(ranking)}
          </div>
        )}
      </div>
      {ranking && gene && <Why key={gene} info={info} symbol={gene} />}
      {ranking && !gene && roomy && (
        <aside class="inspector" aria-label="About this ranking" aria-busy={busy}>
          <Context ranking={ranking} />
        </aside>
      )}
    </div>
  );
}
