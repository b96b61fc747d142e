// The page keeps each callset, so that the engine can be given it again: after Back, a reload, or a restart of its worker.
import { EngineError, type Engine } from '../../engine/client';
import type { Callset, Case, VariantFile } from '../../engine/types';
import type { Host } from '../../host';

/** Those of the latest analyses, the newest last. An earlier one's come back with its history entry. */
const held = new Map<string, Callset>();
const mostHeld = 32;

export function keepCallsets(callsets: Callset[]): void {
  for (const callset of callsets) {
    held.delete(callset.digest);
    held.set(callset.digest, callset);
  }
  for (const digest of [...held.keys()].slice(0, -mostHeld)) held.delete(digest);
}

export function callsetsOf({ files = [] }: Pick<Case, 'files'>): Callset[] {
  return files.flatMap(({ digest }) => held.get(digest) ?? []);
}

/** Keeps the files' callsets apart, so that no request carries their megabytes. */
export function detachCallsets(files?: VariantFile[]): VariantFile[] | undefined {
  keepCallsets(files?.flatMap(({ callset }) => callset ?? []) ?? []);
  return files?.map((file) => ({ ...file, callset: undefined }));
}

export function attachCallsets(files?: VariantFile[]): VariantFile[] | undefined {
  return files?.map((file) => ({ ...file, callset: held.get(file.digest) }));
}

/** Makes an engine that lacks the variants of a case take them, and try again. */
export function withVariants(host: Host, current: () => Case): Host {
  const { engine } = host;
  let adding: Promise<unknown> | undefined;
  const call: Engine['call'] = async (op, args, options) => {
    try {
      return await engine.call(op, args, options);
    } catch (error) {
      const callsets = error instanceof EngineError && error.code === 'needs-variants' ? callsetsOf(current()) : [];
      if (!callsets.length) throw error;
      await (adding ??= Promise.all(callsets.map((callset) => engine.call('addVariants', callset))).finally(() => (adding = undefined)));
      return engine.call(op, args, options);
    }
  };
  return { ...host, engine: { call, onStatus: (listen) => engine.onStatus(listen), openBundle: (files) => engine.openBundle(files) } };
}
