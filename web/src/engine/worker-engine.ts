import type { ReadFile } from '../files/reader';
import type { Release } from '../files/release';
import { asEngineError, type CallOptions, type Engine, EngineError, type EngineStatus, type Operations } from './client';
import type { Connection } from './connection';
import { type Launch, launch } from './launch';
import type { LinkTable, Progress } from './types';

const cancelled = (): EngineError => new EngineError({ code: 'cancelled', message: 'the work was cancelled' });

interface Upload {
  op: keyof Operations;
  args: unknown;
  files?: Blob[];
}

/** The engine in a worker. It starts at its first call, and again at the next one after a failure. */
export class WorkerEngine implements Engine {
  private starting?: Promise<Connection>;
  private running?: Connection;
  /** A site starts with its light engine, which holds nothing of the user's, until a call needs the whole one. */
  private isWhole = false;
  private replacing?: Promise<void>;
  private ownBundle: File[] | null = null;
  /** The calls that gave the engine the user's network and links, which a restarted one needs again. */
  private readonly uploads = new Map<string, Upload>();
  private status: EngineStatus = { state: 'loading' };
  private readonly listeners = new Set<(status: EngineStatus) => void>();

  constructor(
    private readonly release: Release,
    private readonly read: ReadFile,
    private readonly findUnpackedEngine?: Launch['findUnpackedEngine'],
  ) {}

  call<Op extends keyof Operations>(
    op: Op,
    args: Operations[Op]['args'],
    options: CallOptions = {},
  ): Promise<Operations[Op]['result']> {
    const { signal } = options;
    if (signal?.aborted) return Promise.reject(cancelled());
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(cancelled());
      signal?.addEventListener('abort', abort);
      void this.run(op, args, options)
        .then(
          (result) => resolve(result as Operations[Op]['result']),
          (thrown: unknown) => reject(asEngineError(thrown)),
        )
        .finally(() => signal?.removeEventListener('abort', abort));
    });
  }

  onStatus(listen: (status: EngineStatus) => void): () => void {
    this.listeners.add(listen);
    listen(this.status);
    return () => this.listeners.delete(listen);
  }

  async openBundle(files: File[] | null): Promise<void> {
    const connection = await this.launch(files, () => undefined);
    this.close();
    this.ownBundle = files;
    this.uploads.clear();
    this.starting = Promise.resolve(connection);
    this.running = connection;
    this.setStatus({ state: 'ready' });
  }

  /** Starts loading ahead of the first call. A failure shows in the status. */
  warmUp(): void {
    this.connect().catch(() => undefined);
  }

  /** Frees the worker and cancels its calls. */
  close(): void {
    this.starting?.then((connection) => connection.close(cancelled())).catch(() => undefined);
    this.starting = this.running = undefined;
  }

  private async run(op: keyof Operations, args: unknown, options: CallOptions): Promise<unknown> {
    const connection = await this.connect();
    if (options.signal?.aborted) throw cancelled();
    const onProgress = (progress: Progress): void => {
      if (!options.signal?.aborted) options.onProgress?.(progress);
    };
    const wasWhole = this.isWhole;
    let result: unknown;
    try {
      result = await connection.call(op, args, { ...options, onProgress });
    } catch (thrown) {
      const error = asEngineError(thrown);
      if (wasWhole || (error.code as string) !== 'light') throw error;
      if (!this.isWhole) await (this.replacing ??= this.replace(connection, error, onProgress).finally(() => (this.replacing = undefined)));
      return this.run(op, args, options);
    }
    // The engine takes back a call that is cancelled, however late.
    if (op === 'addLayer' && !options.signal?.aborted) this.uploads.set(op, { op, args, files: options.files });
    if (op === 'addLinks') this.uploads.set((result as LinkTable).digest, { op, args, files: options.files });
    return result;
  }

  /** The light engine answers until the whole one is up. Its unanswered calls then fail as if too much for it, and are made again. */
  private async replace(light: Connection, refusal: EngineError, onProgress: (progress: Progress) => void): Promise<void> {
    const whole = await this.launch(this.ownBundle, onProgress, true);
    if (light !== this.running) {
      whole.close(cancelled());
      throw cancelled();
    }
    this.isWhole = true;
    this.starting = Promise.resolve(whole);
    this.running = whole;
    light.close(refusal);
  }

  private connect(): Promise<Connection> {
    if (this.starting) return this.starting;
    const isCurrent = (): boolean => this.starting === attempt;
    const attempt: Promise<Connection> = this.restore((progress) => {
      if (isCurrent()) this.setStatus({ state: 'loading', progress });
    }).then(
      (connection) => {
        if (!isCurrent()) return connection;
        this.running = connection;
        this.setStatus({ state: 'ready' });
        return connection;
      },
      (thrown: unknown) => {
        if (!isCurrent()) throw cancelled();
        this.fail(asEngineError(thrown));
        throw thrown;
      },
    );
    this.starting = attempt;
    this.setStatus({ state: 'loading' });
    return attempt;
  }

  private async restore(onProgress: (progress: Progress) => void): Promise<Connection> {
    // Progress waits until connect has recorded this attempt.
    await Promise.resolve();
    const connection = await this.launch(this.ownBundle, onProgress);
    try {
      for (const { op, args, files } of this.uploads.values()) await connection.call(op, args, { files, onProgress });
      return connection;
    } catch (thrown) {
      // The next try goes without them, and a query that needs one then asks for its file.
      this.uploads.clear();
      connection.close(asEngineError(thrown));
      throw thrown;
    }
  }

  private launch(ownBundle: File[] | null, onProgress: (progress: Progress) => void, isWhole = this.isWhole): Promise<Connection> {
    const onDeath = (connection: Connection, error: EngineError): void => {
      if (connection === this.running) this.fail(error);
    };
    const { release, read, findUnpackedEngine } = this;
    return launch({ release, read, findUnpackedEngine, isWhole, ownBundle, onProgress, onDeath });
  }

  private fail(error: EngineError): void {
    this.starting = this.running = undefined;
    this.setStatus({ state: 'failed', error });
  }

  private setStatus(status: EngineStatus): void {
    this.status = status;
    for (const listen of this.listeners) listen(status);
  }
}
