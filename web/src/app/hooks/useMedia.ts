import { useLayoutEffect, useState } from 'preact/hooks';

/** These match the widths at which styles/layout.css changes. */
export const roomForSidebar = '(min-width: 780px)';
export const roomForInspector = '(min-width: 1240px)';

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const list = matchMedia(query);
    const follow = () => setMatches(list.matches);
    list.addEventListener('change', follow);
    return () => list.removeEventListener('change', follow);
  }, [query]);
  return matches;
}
