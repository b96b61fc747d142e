import type { Edition } from '../host';

export interface ReleaseFile {
  size: number;
  sha256: string;
  /** Needed for the first ranking, kept for offline use after a visit, or loaded only on demand. */
  need: 'first' | 'offline' | 'demand';
}

/** What tools/site writes into the page, the element and the service worker, to tie them to their files. */
export interface Release {
  id: string;
  edition: Edition;
  /** The bundle's digest. */
  bundle: string;
  /** The path of the packed WebAssembly to start with. On a site it is the light one: see core/edition/whole.go. */
  engine: string;
  wholeEngine: string;
  /** What the first ranking needs, in the order of use. */
  first: string[];
  /** By path from the site's folder. */
  files: Record<string, ReleaseFile>;
}

export const dataFolder = 'data/';

export function pathsNeeded(release: Release, ...needs: ReleaseFile['need'][]): string[] {
  return Object.keys(release.files).filter((path) => needs.includes(release.files[path].need));
}

export function readPageRelease(): Release {
  return JSON.parse(document.getElementById('phenoweave-release')?.textContent ?? '') as Release;
}
