import { EngineError } from '../engine/client';
import type { Bytes } from '../engine/messages';
import type { Progress } from '../engine/types';
import { type ReadFile, withProgress } from '../files/reader';
import { dataFolder, pathsNeeded, type Release } from '../files/release';
import type { Kept, Offline } from '../host';
import { Store } from './store';

/** False on plain http, in a sandbox, and where the user has blocked storage. */
export function canWorkOffline(): boolean {
  try {
    return Boolean(navigator.serviceWorker) && Boolean(caches);
  } catch {
    return false;
  }
}

/** Keeps a site's files as they are used. Storage that fails costs nothing but offline use. */
export class OfflineSite implements Offline {
  private readonly store: Store;
  /** By path: what ends once the last read has stored its file, or has failed. */
  private readonly turns = new Map<string, Promise<unknown>>();

  constructor(
    private readonly release: Release,
    readonly folder: string,
    private readonly download: ReadFile,
  ) {
    this.store = new Store(release, folder);
  }

  /** Reads of one file take turns, so that the second finds what the first has stored. */
  readonly read: ReadFile = (path, onBytes) => {
    let stored: Promise<unknown> | undefined;
    const reading = (this.turns.get(path) ?? Promise.resolve()).then(async () => {
      const found = await this.find(path);
      if (found) onBytes(found.length);
      const bytes = found ?? (await this.download(path, onBytes));
      // The caller hands its bytes over to the worker.
      if (!found) stored = this.store.keep(path, bytes.slice());
      return bytes;
    });
    this.turns.set(path, reading.then(() => stored).catch(() => undefined));
    return reading;
  };

  /** Chromium keeps optimised code only for a module that is fetched, which saves a sixth of the engine's start. */
  readonly findUnpackedEngine = async (): Promise<Response | undefined> => {
    const stored = await this.store.findUnpackedEngine().catch(() => undefined);
    return stored && navigator.serviceWorker.controller ? fetch(this.store.unpackedKey).catch(() => stored) : stored;
  };

  private async find(path: string): Promise<Bytes | undefined> {
    try {
      const stored = await this.store.find(path);
      const bytes = stored && new Uint8Array(await stored.arrayBuffer());
      return bytes && (await this.store.isGenuine(path, bytes)) ? bytes : undefined;
    } catch {
      // The host has it too.
      return undefined;
    }
  }

  /** Resolves once this release's service worker has stored the page and is in charge. */
  async install(): Promise<void> {
    // The service worker would download again what the page is still waiting for.
    const needed = pathsNeeded(this.release, 'first', 'offline').filter((path) => path.startsWith(dataFolder) || path.endsWith('.bin'));
    for (const path of await this.store.lacking(needed)) {
      await this.read(path, () => undefined);
      await this.turns.get(path);
    }
    const registration = await navigator.serviceWorker.register(`${this.folder}service-worker.js`);
    if (!registration.installing && !(await this.store.findPage())) await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && worker.state !== 'activated' && worker.state !== 'redundant') {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
    }
    if (!(await this.isInstalled())) {
      throw new EngineError({ code: 'failed', message: 'the page could not be stored; reload it while online and try again' });
    }
  }

  async kept(): Promise<Kept> {
    try {
      if (!(await this.isInstalled())) await this.install();
      return (await this.store.lacking(Object.keys(this.release.files))).length === 0 ? 'everything' : 'used';
    } catch {
      return 'nothing';
    }
  }

  async keepEverything(onProgress: (progress: Progress) => void): Promise<void> {
    try {
      const paths = await this.store.lacking(Object.keys(this.release.files));
      const download = withProgress(this.download, this.release, paths, 'Keeping everything offline', onProgress);
      for (const path of paths) {
        if (await this.store.keep(path, await download(path))) continue;
        throw new EngineError({ code: 'damaged', message: `${path} arrived cut short or corrupt` });
      }
      await this.store.wantEverything();
      await this.install();
    } catch (error) {
      if (error instanceof EngineError) throw error;
      const message = 'this browser would not store the site: it may be short of space, private or set to block storage';
      throw new EngineError({ code: 'failed', message });
    }
  }

  private async isInstalled(): Promise<boolean> {
    const registration = await navigator.serviceWorker.getRegistration(this.folder);
    return Boolean(registration?.active) && (await this.store.findPage()) !== undefined;
  }
}
