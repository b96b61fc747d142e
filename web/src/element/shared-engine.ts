import { WorkerEngine } from '../engine/worker-engine';
import { downloadFrom } from '../files/download';
import type { Release } from '../files/release';

/** One engine for all of a page's elements. Its worker and memory go with the last of them. */
export class SharedEngine {
  private engine?: WorkerEngine;
  private users = 0;

  constructor(
    readonly release: Release,
    readonly folder: string,
  ) {}

  acquire(): WorkerEngine {
    this.users++;
    return (this.engine ??= new WorkerEngine(this.release, downloadFrom(this.folder)));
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
}
