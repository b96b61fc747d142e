import type { ErrorData, Progress } from './types';

export type Bytes = Uint8Array<ArrayBuffer>;

/** Between a worker and its helpers. */
export interface Rows {
  type: 'rows';
  bytes: Bytes;
  memory: number;
}

/** Asks the page for the text of gzip blocks, which end at the given places. */
export interface Blocks {
  type: 'inflate';
  request: number;
  bytes: Bytes;
  ends: number[];
  textBytes: number;
}

/** Asks the page for a helper, which is to run the module and talk through the port. */
export interface Spawn {
  type: 'spawn';
  peer: number;
  port: MessagePort;
  module: WebAssembly.Module;
}

export type ToWorker =
  | { type: 'start'; engine: Bytes | WebAssembly.Module }
  | { type: 'help'; port: MessagePort; module: WebAssembly.Module }
  | { type: 'lost'; peer: number }
  | { type: 'call'; id: number; op: string; args: string; files: Blob[] }
  | { type: 'cancel'; id: number }
  | { type: 'reply'; request: number; reply: Bytes | ErrorData };

export type FromWorker =
  | Blocks
  | Spawn
  | { type: 'terminate'; peer: number }
  | { type: 'started'; stamp: string }
  | { type: 'alive' }
  /** The worker has no network of its own: it asks the page for each part, on behalf of a call. */
  | { type: 'load'; id: number; request: number; file: string }
  | { type: 'progress'; id: number; progress: Progress }
  /** For tests and benchmarks, these are the bytes of WebAssembly memory: the worker's, and those of its latest helpers. */
  | { type: 'answer'; id: number; json: string; memory: number; helpers: number[] }
  | { type: 'fail'; id: number; json: string }
  | { type: 'died'; error: ErrorData };
