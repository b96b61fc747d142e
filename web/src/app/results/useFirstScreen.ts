import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';

/** The least height on the page, in pixels, of the rows that styles/results.css leaves in a first screen. */
const firstScreenBottom = 1100;

/** Paints new rows that are in sight one frame ahead of the rest, which would take twice as long again to lay out. */
export function useFirstScreen(rows: unknown[]): RefObject<HTMLTableElement | null> {
  const table = useRef<HTMLTableElement>(null);
  // Read before the rows change, since reading afterwards would lay them all out.
  const restOutOfSight = useMemo(() => scrollY + innerHeight < firstScreenBottom, [rows]);
  useLayoutEffect(() => void table.current?.toggleAttribute('data-first-screen', restOutOfSight), [rows]);
  useEffect(() => table.current?.removeAttribute('data-first-screen'), [rows]);
  return table;
}
