import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../format';
import { blank, type Analysis } from './analysis';
import type { Edit } from './edits';
import { analysisFromFragment, fragmentFromAnalysis } from './link';

/** A small change replaces the history entry, so that Back undoes questions and not keystrokes. */
export type Update = (edit: Edit, entry?: 'push' | 'replace') => void;

interface Entry {
  analysis: Analysis;
  fragment: string;
}

export function addressWith(fragment: string): string {
  return location.href.split('#')[0] + (fragment && `#${fragment}`);
}

function restore(): Analysis {
  const entry = history.state as Entry | null;
  if (entry?.analysis && entry.fragment === location.hash.slice(1)) return entry.analysis;
  try {
    return analysisFromFragment(location.hash);
  } catch (error) {
    return { ...blank, notes: [messageOf(error)] };
  }
}

function record(analysis: Analysis, method: 'pushState' | 'replaceState'): void {
  const fragment = fragmentFromAnalysis(analysis);
  // Browsers cap an entry's size, and a whole genome's variants can pass the cap.
  const lighter = { ...analysis, source: analysis.source && { ...analysis.source, vcf: undefined } };
  for (const kept of [analysis, lighter]) {
    try {
      history[method]({ analysis: kept, fragment } satisfies Entry, '', addressWith(fragment));
      return;
    } catch {
      // The analysis lives on in the page, whatever the browser lets us record.
    }
  }
}

/** The analysis, kept in step with the address and the browser's history. */
export function useAnalysis(): [Analysis, Update] {
  const [analysis, show] = useState(restore);
  const latest = useRef(analysis);

  useLayoutEffect(() => {
    const follow = () => show((latest.current = restore()));
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  const update = useCallback<Update>((edit, entry = 'push') => {
    show((latest.current = edit(latest.current)));
    record(latest.current, `${entry}State`);
  }, []);

  return [analysis, update];
}
