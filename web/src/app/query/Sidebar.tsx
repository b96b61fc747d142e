import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Info, Ranking } from '../../engine/types';
import { counted } from '../format';
import type { Answer } from '../hooks/useAnswer';
import { roomForSidebar, useMedia } from '../hooks/useMedia';
import { defaultMethod, methodNames } from '../methods';
import { inputsOf } from '../results/request';
import { useSession } from '../session';
import { takesFiles } from '../ui/drop';
import { Candidates } from './Candidates';
import { Limits } from './Limits';
import { MethodSettings } from './MethodSettings';
import { Starts } from './Starts';
import type { Intake } from './useIntake';

/** A section that folds to one line on a phone, where the results need the room. */
function Fold({ title, gist, children }: { title: string; gist: string; children: ComponentChildren }): VNode {
  const roomy = useMedia(roomForSidebar);
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? roomy;
  return (
    <details class="fold" open={open} onToggle={({ currentTarget }) => currentTarget.open !== open && setChosen(currentTarget.open)}>
      <summary>
        <h2>{title}</h2>
        <span class="gist">{gist}</span>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Sidebar({ info, ranking, intake }: { info?: Info; ranking: Answer<Ranking>; intake: Intake }): VNode {
  const { query } = useSession().analysis;
  const inputs = inputsOf(ranking);
  const starts = [
    query.diseases && counted(query.diseases.length, 'disease'),
    query.terms && counted(query.terms.length, 'phenotype'),
    query.genes && counted(query.genes.length, 'gene'),
  ];
  const limits = [
    query.candidates && counted(query.candidates.length, 'candidate'),
    query.regions && (query.regions.length > 1 ? counted(query.regions.length, 'region') : query.regions[0]),
    query.neighbours && 'neighbours',
  ];
  const gist = (parts: (string | undefined)[]) => parts.filter(Boolean).join(', ');
  return (
    <aside class="sidebar" aria-label="Query">
      <div>
        <div {...takesFiles((files) => intake.open(files, 'start'))}>
          <Fold title="Start from" gist={gist(starts) || 'nothing yet'}>
            <Starts inputs={inputs} intake={intake} />
          </Fold>
        </div>
        <Fold title="Rank among" gist={gist(limits) || 'all genes'}>
          <Candidates inputs={inputs} intake={intake} />
          <Limits info={info} inputs={inputs} />
        </Fold>
        <Fold title="Method" gist={methodNames[query.method ?? defaultMethod].short}>
          <MethodSettings info={info} inForce={ranking.result?.settings} />
        </Fold>
      </div>
    </aside>
  );
}
