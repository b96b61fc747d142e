import type { VNode } from 'preact';
import { useSession } from '../session';
import { set } from '../state/edits';

/** A gene's symbol, which opens "Why this gene?". */
export function GeneButton({ symbol }: { symbol: string }): VNode {
  const { update } = useSession();
  return (
    <button type="button" class="link gene" title={`Why ${symbol}?`} onClick={() => update(set({ gene: symbol }), 'replace')}>
      {symbol}
    </button>
  );
}
