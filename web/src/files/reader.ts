import type { Bytes } from '../engine/messages';
import type { Progress } from '../engine/types';
import type { Release } from './release';

/** Gives one of a release's files, and says how many of its bytes have come. Rejects with an EngineError. */
export type ReadFile = (path: string, onBytes: (received: number) => void) => Promise<Bytes>;

/** Returns a reader for the given paths that reports their bytes as one job. */
export function withProgress(
  read: ReadFile,
  release: Release,
  paths: string[],
  stage: string,
  onProgress: (progress: Progress) => void,
): (path: string) => Promise<Bytes> {
  const total = paths.reduce((sum, path) => sum + (release.files[path]?.size ?? 0), 0);
  let done = 0;
  return (path) => {
    let counted = 0;
    return read(path, (received) => {
      done += received - counted;
      counted = received;
      onProgress({ stage, done: Math.min(done, total), total });
    });
  };
}
