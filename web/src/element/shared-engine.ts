import { WorkerEngine } from '../engine/worker-engine';
import { downloadFrom } from '../files/download';
import { refetch } from '../files/refetch';
import type { Release } from '../files/release';

/** One engine for all of a page's elements. Its worker and memory go with the last of them. */
export class SharedEngine {
  readonly folder: string;
  private engine?: WorkerEngine;
  private users = 0;

  constructor(
    readonly release: Release,
    private readonly script: string,
  ) {
    this.folder = new URL('.', script).href;
  }

  acquire(): WorkerEngine {
    this.users++;
    return (this.engine ??= this.create());
  }

  letGo(): void {
    this.users--;
    // An element that is only being moved is back by then.
    setTimeout(() => {
      if (this.users > 0) return;
      this.engine?.close();
      this.engine = undefined;
    });
  }

  private create(): WorkerEngine {
    const engine = new WorkerEngine(this.release, downloadFrom(this.folder));
    engine.onStatus(({ error }) => {
      // The site may have been updated since the browser cached this script.
      if (error?.code === 'damaged' || error?.code === 'wrong-version') void refetch(this.script);
    });
    return engine;
  }
}
