import type { VNode } from 'preact';
import { UploadLayer } from '../../engine/types';
import { AddLinks } from '../data/OwnLinks';
import { Choices } from '../query/IntakeStatus';
import { noWalkSettings } from '../query/MethodSettings';
import { useSession } from '../session';
import { remove, set, setNetwork, setQuery, type Edit } from '../state/edits';
import { codeOf, Problem } from '../ui/Problem';

/** Why there is no ranking, with the changes to the query that could give one. */
export function RankingProblem({ error }: { error: Error }): VNode {
  const { analysis, update, refresh } = useSession();
  const { query, tab, before } = analysis;
  const code = codeOf(error);
  const tuned = [query.method, query.restart, query.stay, query.geneShare].some((value) => value !== undefined);
  const remedies: [label: string, edit: Edit, applies: unknown][] = [
    ['Add the network file', set({ tab: 'rebuild' }), code === 'needs-upload' && tab !== 'rebuild'],
    ['Use the standard network', setNetwork({ network: undefined, preset: undefined }), code !== 'needs-assembly' && (query.network ?? query.preset ?? before)],
    ['Use the default method', setQuery({ ...noWalkSettings, method: undefined }), code === 'bad-input' && tuned],
    ['Include known disease genes', setQuery({ novel: undefined }), code === 'bad-input' && query.novel],
    ['Switch every known gene on', setQuery({ without: undefined }), code === 'bad-input' && query.without],
    ['Rank without my links', remove('links', query.links ?? []), code === 'needs-links'],
    ['Rank without my network', remove('neighbours', [UploadLayer]), code === 'needs-upload' && query.neighbours?.includes(UploadLayer)],
  ];
  return (
    <Problem error={error} retry={refresh}>
      {code === 'needs-assembly' && <Choices error={error} onChoose={(assembly) => update(setQuery({ assembly }))} />}
      {code === 'needs-links' && <AddLinks id="links-file-again" />}
      {remedies
        .filter(([, , applies]) => applies)
        .map(([label, edit]) => (
          <button key={label} type="button" onClick={() => update(edit)}>
            {label}
          </button>
        ))}
    </Problem>
  );
}
