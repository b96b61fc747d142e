import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Info, Ranking } from '../../engine/types';
import { linksAge } from '../data/age';
import { OwnLinks } from '../data/OwnLinks';
import { counted } from '../format';
import type { Answer } from '../hooks/useAnswer';
import { roomForSidebar, useMedia } from '../hooks/useMedia';
import { inputsOf } from '../results/request';
import { useSession } from '../session';
import { takesFiles } from '../ui/drop';
import { Candidates } from './Candidates';
import { Limits } from './Limits';
import { MethodSettings } from './MethodSettings';
import { Starts } from './Starts';
import type { Intake } from './useIntake';

/** A section that folds to one line on a phone, where the results need the room. One that is rarely needed starts folded everywhere. */
function Fold({ title, gist, rare, children }: { title: string; gist: string; rare?: boolean; children: ComponentChildren }): VNode {
  const roomy = useMedia(roomForSidebar);
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? (roomy && !rare);
  return (
    <details class="fold" data-fold={title} open={open} onToggle={({ currentTarget }) => currentTarget.open !== open && setChosen(currentTarget.open)}>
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
  const seeds = ranking.result?.seeds ?? [];
  const starts = [
    query.diseases && counted(query.diseases.length, 'disease'),
    query.terms && counted(query.terms.length, 'phenotype'),
    query.excluded && `${query.excluded.length} absent`,
    query.genes && counted(query.genes.length, 'gene'),
  ];
  const limits = [
    query.exome && 'variants',
    query.candidates && counted(query.candidates.length, 'candidate'),
    query.regions && (query.regions.length > 1 ? counted(query.regions.length, 'region') : query.regions[0]),
    query.neighbours && 'neighbours',
  ];
  const { method, preset, network, restart, stay, geneShare } = query;
  const settings = [
    method && method !== info?.methods[0].name ? info?.methods.find(({ name }) => name === method)?.label : undefined,
    (network ?? preset) && ranking.result?.network.name,
    (restart ?? stay ?? geneShare) === undefined ? undefined : 'your own walk',
  ];
  const gist = (parts: (string | undefined)[]) => parts.filter(Boolean).join(', ');
  return (
    <aside class="sidebar" aria-label="Query">
      <div>
        <div {...takesFiles((files) => intake.open(files, 'start'))}>
          <Fold title="Start from" gist={gist(starts) || 'nothing yet'}>
            <Starts inputs={inputs} seeds={seeds} intake={intake} />
          </Fold>
        </div>
        <div {...takesFiles((files) => intake.open(files, 'candidates'))}>
          <Fold title="Rank among" gist={gist(limits) || 'all genes'}>
            <Candidates inputs={inputs} intake={intake} />
            <Limits info={info} inputs={inputs} seeded={seeds.length > 0} intake={intake} />
          </Fold>
        </div>
        <Fold title="Known links" gist={gist([info?.linksDate && linksAge(info.linksDate), query.links && 'and your own'])} rare>
          {info && <OwnLinks info={info} />}
        </Fold>
        <Fold title="Settings" gist={gist(settings) || 'standard'} rare>
          {info && <MethodSettings info={info} inForce={ranking.result?.settings} />}
        </Fold>
      </div>
    </aside>
  );
}
