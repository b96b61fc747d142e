import { Watchdog } from '../watchdog';
import { asEngineError, type CallOptions, EngineError } from './client';
import { describeCrash, describeFailedStart, describeMismatch } from './failures';
import { Helpers } from './helpers';
import { inflateBlocks } from './inflate';
import type { Bytes, FromWorker, ToWorker } from './messages';
import type { ErrorData, Progress } from './types';

/** Gives a bundle's file by its name in the manifest. The bytes are handed over to the worker. */
export type PartLoader = (file: string, onProgress: (progress: Progress) => void) => Promise<Bytes>;

interface PendingCall {
  resolve: (result: unknown) => void;
  reject: (error: EngineError) => void;
  onProgress?: (progress: Progress) => void;
}

const longestSilenceSeconds = 45;
const startUp = 0;

// A Blob worker runs from file:// and in a sandbox, and inherits the page's Content-Security-Policy.
let workerUrl: string | undefined;

function startWorker(name: string): Worker {
  workerUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
  return new Worker(workerUrl, { name });
}

/** One worker, from its start to its end. */
export class Connection {
  private readonly worker: Worker;
  private readonly watchdog: Watchdog;
  private readonly pending = new Map<number, PendingCall>();
  private readonly helpers = new Helpers(startWorker, (peer) => this.send({ type: 'lost', peer }));
  private callCount = startUp;
  private answered = false;
  private ending?: EngineError;

  constructor(
    private readonly loadPart: PartLoader,
    private readonly onDeath: (error: EngineError) => void,
  ) {
    try {
      this.worker = startWorker('phenoweave');
    } catch (error) {
      throw new EngineError(describeFailedStart(String(error)));
    }
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      const describe = this.answered ? describeCrash : describeFailedStart;
      this.die(describe(event.message || 'the browser gave no reason'));
    };
    this.watchdog = new Watchdog(longestSilenceSeconds, () => this.die(describeCrash('it no longer answers')));
  }

  /** Takes the engine as it is packed for the site, or compiled. */
  async start(engine: Bytes | WebAssembly.Module): Promise<void> {
    const started = this.expect(startUp);
    this.send({ type: 'start', engine }, engine instanceof Uint8Array ? [engine.buffer] : []);
    if ((await started) !== ENGINE_STAMP) throw new EngineError(describeMismatch('engine'));
  }

  /** Settles when the worker answers, which after an abort may still be with a result. */
  async call(op: string, args: unknown, { signal, onProgress, files = [] }: CallOptions = {}): Promise<unknown> {
    const id = ++this.callCount;
    const cancel = (): void => this.send({ type: 'cancel', id });
    this.send({ type: 'call', id, op, args: JSON.stringify(args), files });
    signal?.addEventListener('abort', cancel);
    try {
      return await this.expect(id, onProgress);
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** Stops the worker, and fails its calls with the reason. */
  close(reason: EngineError): void {
    this.ending ??= reason;
    this.worker.terminate();
    this.helpers.terminateAll();
    this.watchdog.stop();
    for (const call of this.pending.values()) call.reject(this.ending);
    this.pending.clear();
  }

  private die(cause: ErrorData): void {
    if (this.ending) return;
    const error = new EngineError(cause);
    this.close(error);
    this.onDeath(error);
  }

  private expect(id: number, onProgress?: (progress: Progress) => void): Promise<unknown> {
    if (this.ending) return Promise.reject(this.ending);
    return new Promise((resolve, reject) => this.pending.set(id, { resolve, reject, onProgress }));
  }

  private take(id: number): PendingCall | undefined {
    const call = this.pending.get(id);
    this.pending.delete(id);
    return call;
  }

  private send(message: ToWorker, transfer: Transferable[] = []): void {
    this.worker.postMessage(message, transfer);
  }

  private receive(message: FromWorker): void {
    this.answered = true;
    this.watchdog.feed();
    switch (message.type) {
      case 'started':
        return this.take(startUp)?.resolve(message.stamp);
      case 'answer':
        return this.take(message.id)?.resolve(JSON.parse(message.json));
      case 'fail':
        return this.take(message.id)?.reject(new EngineError(JSON.parse(message.json) as ErrorData));
      case 'progress':
        return this.pending.get(message.id)?.onProgress?.(message.progress);
      case 'load': {
        const report = (progress: Progress): void => this.pending.get(message.id)?.onProgress?.(progress);
        return void this.reply(message.request, this.loadPart(message.file, report));
      }
      case 'inflate':
        return void this.reply(message.request, inflateBlocks(message));
      case 'spawn':
        return this.ending ? undefined : this.helpers.spawn(message);
      case 'terminate':
        return this.helpers.terminate(message.peer);
      case 'died':
        return this.die(message.error);
      case 'alive':
    }
  }

  private async reply(request: number, coming: Promise<Bytes>): Promise<void> {
    try {
      const reply = await coming;
      this.send({ type: 'reply', request, reply }, [reply.buffer]);
    } catch (thrown) {
      const { code, message } = asEngineError(thrown);
      this.send({ type: 'reply', request, reply: { code, message } });
    }
  }
}
