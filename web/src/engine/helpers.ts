import type { Spawn, ToWorker } from './messages';

/**
 * The workers that share a rebuild with the engine's own. The page starts them, since in Firefox a worker that
 * starts another now and then hangs for good.
 */
export class Helpers {
  private readonly workers = new Map<number, Worker>();

  constructor(
    private readonly startWorker: (name: string) => Worker,
    private readonly onLoss: (peer: number) => void,
  ) {}

  spawn({ peer, port, module }: Spawn): void {
    try {
      const worker = this.startWorker('phenoweave-helper');
      this.workers.set(peer, worker);
      worker.onerror = (event) => {
        event.preventDefault();
        this.onLoss(peer);
      };
      worker.postMessage({ type: 'help', port, module } satisfies ToWorker, [port]);
    } catch {
      // The page's policy may allow no second worker.
      this.onLoss(peer);
    }
  }

  terminate(peer: number): void {
    this.workers.get(peer)?.terminate();
    this.workers.delete(peer);
  }

  terminateAll(): void {
    for (const peer of this.workers.keys()) this.terminate(peer);
  }
}
