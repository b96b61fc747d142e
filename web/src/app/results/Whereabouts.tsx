import type { VNode } from 'preact';
import { useAnswer } from '../hooks/useAnswer';
import { useSession } from '../session';
import { setView } from '../state/edits';

/** Says where a sought gene is when the table cannot show it, or that nothing matches. */
export function Whereabouts({ matching }: { matching: number }): VNode | null {
  const { analysis, update } = useSession();
  const { query, view } = analysis;
  const asked = view.search?.trim();
  const { result, busy } = useAnswer('whereabouts', asked ? { query, view: { search: view.search, known: view.known } } : null);
  if (!result?.text) return matching > 0 ? null : <p class="empty" aria-busy={busy}>No ranked gene matches{view.search && ` “${view.search}”`}.</p>;
  return (
    <p id="whereabouts" class="notice" role="status" aria-busy={busy}>
      {result.text}{' '}
      {view.known && (
        <button type="button" class="link" onClick={() => update(setView({ known: undefined }))}>
          Show all genes
        </button>
      )}
    </p>
  );
}
