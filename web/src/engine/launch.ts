import { partsFromFolder } from '../files/folder';
import { inTurn } from '../files/queue';
import { type ReadFile, withProgress } from '../files/reader';
import { dataFolder, type Release } from '../files/release';
import { asEngineError, EngineError } from './client';
import { Connection, type PartLoader } from './connection';
import { describeMismatch } from './failures';
import type { Bytes } from './messages';
import type { Info, Progress } from './types';

export interface Launch {
  release: Release;
  read: ReadFile;
  /** Gives the copy of the whole engine that a stored site keeps, if there is one. */
  findUnpackedEngine?: () => Promise<Response | undefined>;
  /** Passes over a site's light engine. */
  isWhole: boolean;
  /** A user's own bundle, in place of the release's. */
  ownBundle: File[] | null;
  onProgress: (progress: Progress) => void;
  onDeath: (connection: Connection, error: EngineError) => void;
}

/** Starts a worker and opens its bundle. */
export async function launch(options: Launch): Promise<Connection> {
  const { release, read, findUnpackedEngine, isWhole, ownBundle, onProgress, onDeath } = options;
  const engine = isWhole ? release.wholeEngine : release.engine;
  const unpacked = await findUnpackedEngine?.();
  // The packed engine stands in for a copy that is damaged.
  const compiled = unpacked && WebAssembly.compileStreaming(unpacked).catch(() => undefined);
  const firstPaths = (ownBundle ? [release.engine] : release.first).flatMap((path) => {
    if (path !== release.engine) return path;
    return compiled ? [] : engine;
  });
  const readFirst = withProgress(inTurn(read, release), release, firstPaths, 'Loading the engine and data', onProgress);
  const early = new Map(firstPaths.map((path) => [path, readFirst(path)]));
  // A failure is reported when its file is asked for.
  for (const download of early.values()) download.catch(() => undefined);

  function readOnce(path: string, report: (progress: Progress) => void): Promise<Bytes> {
    const download = early.get(path) ?? withProgress(read, release, [path], 'Loading data', report)(path);
    early.delete(path);
    return download;
  }
  const shippedParts: PartLoader = async (file, report) => {
    if (!(dataFolder + file in release.files)) throw new EngineError(describeMismatch('data'));
    return readOnce(dataFolder + file, report);
  };

  const connection: Connection = new Connection(ownBundle ? partsFromFolder(ownBundle) : shippedParts, (error) =>
    onDeath(connection, error),
  );
  try {
    await connection.start((await compiled) ?? (await readOnce(engine, onProgress)));
    const info = (await connection.call('open', {})) as Info;
    if (!ownBundle && info.digest !== release.bundle) throw new EngineError(describeMismatch('data'));
    return connection;
  } catch (thrown) {
    connection.close(asEngineError(thrown));
    throw thrown;
  }
}
