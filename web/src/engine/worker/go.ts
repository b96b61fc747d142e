import 'go:wasm_exec';
import type { Bytes } from '../messages';

/** A string is an error's JSON. */
export type BytesCallback = (reply: Bytes | string) => void;
export type StartCall = (id: number, op: string, args: string, ...files: Blob[]) => void;

/** What wasm/host.go may ask of the worker. */
export interface GoHost {
  ready(stamp: string, start: StartCall, cancel: (id: number) => void, help: () => void): void;
  load(id: number, file: string, reply: BytesCallback): void;
  read(file: Blob, start: number, end: number, reply: BytesCallback): void;
  inflate(blocks: Bytes, ends: number[], textBytes: number, reply: BytesCallback): void;
  /** Empties a reply that has been copied. */
  release(reply: Bytes): void;
  pause(resume: () => void): void;
  progress(id: number, stage: string, done: number, total: number): void;
  answer(id: number, json: string): void;
  fail(id: number, json: string): void;
  crash(cause: string): void;
  /** Starts a helper for each spare core, and returns their numbers. A helper's leader has the number 0. */
  spawn(most: number): number[];
  send(peer: number, message: Bytes): void;
  receive(peer: number, reply: BytesCallback): void;
  close(peer: number): void;
}

interface GoGlobals {
  Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
  fs: { writeSync(descriptor: number, text: Uint8Array): number };
  phenoweaveHost: GoHost;
}

const globals = globalThis as unknown as GoGlobals;

/** Runs the Go program, which ends only by crashing, and returns its memory. */
export async function runGo(module: WebAssembly.Module, host: GoHost): Promise<WebAssembly.Memory> {
  globals.phenoweaveHost = host;
  let printed = '';
  globals.fs.writeSync = (_, text) => {
    printed += new TextDecoder().decode(text);
    return text.length;
  };
  const go = new globals.Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  go.run(instance).then(
    () => {
      console.error(printed);
      host.crash(/(?:fatal error|panic): (.*)/.exec(printed)?.[1] ?? 'it gave no reason');
    },
    (error: unknown) => host.crash(String(error)),
  );
  return instance.exports.mem as WebAssembly.Memory;
}
