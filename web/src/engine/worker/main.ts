// The worker: messages in, Go, messages out.
import { describeCrash, describeFailedStart } from '../failures';
import type { Bytes, FromWorker, ToWorker } from '../messages';
import type { ErrorData } from '../types';
import { unpackEngine } from '../unpack';
import { type BytesCallback, type GoHost, runGo, type StartCall } from './go';
import { Peer } from './peer';

const send = (message: FromWorker, transfer: Transferable[] = []): void => self.postMessage(message, { transfer });

let engine: { start: StartCall; cancel: (id: number) => void; help: () => void } | undefined;
let compiled: WebAssembly.Module;
let memory: WebAssembly.Memory | undefined;
const memorySize = (): number => memory?.buffer.byteLength ?? 0;

let requestCount = 0;
const requests = new Map<number, BytesCallback>();

function expect(reply: BytesCallback): number {
  requests.set(++requestCount, reply);
  return requestCount;
}

/** The latest rebuild's helpers by number, or in a helper its leader. */
const peers = new Map<number, Peer>();
let helperCount = 0;

function spawnHelper(): number {
  const { port1, port2 } = new MessageChannel();
  peers.set(++helperCount, new Peer(port1));
  send({ type: 'spawn', peer: helperCount, port: port2, module: compiled }, [port2]);
  return helperCount;
}

// Timers are clamped, to a second in a background tab; a message to ourselves is not.
const paused: (() => void)[] = [];
const wakeUps = new MessageChannel();
wakeUps.port1.onmessage = () => paused.shift()?.();

const unreadable: ErrorData = {
  code: 'bad-input',
  message: 'the file could not be read; if it has been moved or changed, choose it again',
};

const host: GoHost = {
  ready(stamp, start, cancel, help) {
    engine = { start, cancel, help };
    send({ type: 'started', stamp });
  },
  load: (id, file, reply) => send({ type: 'load', id, request: expect(reply), file }),
  read(file, start, end, reply) {
    const chunk = file.slice(start, end).arrayBuffer();
    chunk.then((bytes) => new Uint8Array(bytes), () => JSON.stringify(unreadable)).then(reply).catch(reportError);
  },
  inflate: (bytes, ends, textBytes, reply) => send({ type: 'inflate', request: expect(reply), bytes, ends, textBytes }, [bytes.buffer]),
  release: ({ buffer }) => void structuredClone(buffer, { transfer: [buffer] }),
  pause(resume) {
    paused.push(resume);
    wakeUps.port2.postMessage(null);
  },
  progress: (id, stage, done, total) => send({ type: 'progress', id, progress: { stage, done, total } }),
  answer(id, json) {
    send({ type: 'answer', id, json, memory: memorySize(), helpers: [...peers.values()].map((peer) => peer.memory) });
  },
  fail: (id, json) => send({ type: 'fail', id, json }),
  crash: (cause) => send({ type: 'died', error: describeCrash(cause) }),
  spawn(most) {
    // One fusion runs at a time.
    peers.clear();
    return Array.from({ length: Math.min(most, navigator.hardwareConcurrency - 1) }, spawnHelper);
  },
  send: (peer, message) => peers.get(peer)?.send(message, memorySize()),
  receive: (peer, reply) => peers.get(peer)?.receive(reply),
  close(peer) {
    peers.get(peer)?.close();
    send({ type: 'terminate', peer });
  },
};

async function compile(packed: Bytes): Promise<WebAssembly.Module | undefined> {
  try {
    return await WebAssembly.compile(await unpackEngine(packed).arrayBuffer());
  } catch (error) {
    // This is how a policy forbids WebAssembly, which the unpacker needs too.
    if (error instanceof WebAssembly.CompileError) throw error;
    send({ type: 'died', error: { code: 'damaged', message: "the engine's file is cut short or corrupt" } });
    return undefined;
  }
}

async function start(program: Bytes | WebAssembly.Module): Promise<void> {
  const module = program instanceof WebAssembly.Module ? program : await compile(program);
  if (module) memory = await runGo((compiled = module), host);
}

async function help(port: MessagePort, module: WebAssembly.Module): Promise<void> {
  peers.set(0, new Peer(port));
  const die = (): void => port.postMessage({ type: 'died' });
  memory = await runGo(module, { ...host, crash: die }).catch(() => void die());
  engine?.help();
}

self.onmessage = ({ data: message }: MessageEvent<ToWorker>): void => {
  switch (message.type) {
    case 'start':
      return void start(message.engine).catch((error) => send({ type: 'died', error: describeFailedStart(String(error)) }));
    case 'help':
      return void help(message.port, message.module);
    case 'lost':
      return peers.get(message.peer)?.close();
    case 'call':
      return engine?.start(message.id, message.op, message.args, ...message.files);
    case 'cancel':
      return engine?.cancel(message.id);
    case 'reply':
      requests.get(message.request)?.('code' in message.reply ? JSON.stringify(message.reply) : message.reply);
      requests.delete(message.request);
  }
};

// A worker that the browser kills raises no event, so the page listens for this to stop.
setInterval(() => send({ type: 'alive' }), 2000);
