// The worker: messages in, Go, messages out.
import { describeCrash, describeFailedStart } from '../failures';
import type { Bytes, FromWorker, ToWorker } from '../messages';
import type { ErrorData } from '../types';
import { type BytesCallback, type GoHost, gunzip, runGo, type StartCall } from './go';

const send = (message: FromWorker): void => self.postMessage(message);

let engine: { start: StartCall; cancel: (id: number) => void } | undefined;
let memory: WebAssembly.Memory | undefined;
let requestCount = 0;
const partRequests = new Map<number, BytesCallback>();

// Timers are clamped, to a second in a background tab; a message to ourselves is not.
const paused: (() => void)[] = [];
const wakeUps = new MessageChannel();
wakeUps.port1.onmessage = () => paused.shift()?.();

const unreadable: ErrorData = {
  code: 'bad-input',
  message: 'the file could not be read; if it has been moved or changed, choose it again',
};

const host: GoHost = {
  ready(stamp, start, cancel) {
    engine = { start, cancel };
    send({ type: 'started', stamp });
  },
  load(id, file, reply) {
    partRequests.set(++requestCount, reply);
    send({ type: 'load', id, request: requestCount, file });
  },
  read(file, start, end, reply) {
    const chunk = file.slice(start, end).arrayBuffer();
    chunk.then((bytes) => new Uint8Array(bytes), () => JSON.stringify(unreadable)).then(reply).catch(reportError);
  },
  pause(resume) {
    paused.push(resume);
    wakeUps.port2.postMessage(null);
  },
  progress: (id, stage, done, total) => send({ type: 'progress', id, progress: { stage, done, total } }),
  answer: (id, json) => send({ type: 'answer', id, json, memory: memory?.buffer.byteLength ?? 0 }),
  fail: (id, json) => send({ type: 'fail', id, json }),
  crash: (cause) => send({ type: 'died', error: describeCrash(cause) }),
};

async function start(gzippedWasm: Bytes): Promise<void> {
  const wasm = await gunzip(gzippedWasm).catch(() => undefined);
  if (!wasm) {
    send({ type: 'died', error: { code: 'damaged', message: "the engine's file is cut short or corrupt" } });
    return;
  }
  memory = await runGo(wasm, host);
}

self.onmessage = ({ data: message }: MessageEvent<ToWorker>) => {
  switch (message.type) {
    case 'start':
      start(message.gzippedWasm).catch((error: unknown) => {
        send({ type: 'died', error: describeFailedStart(String(error)) });
      });
      break;
    case 'call':
      engine?.start(message.id, message.op, message.args, ...message.files);
      break;
    case 'cancel':
      engine?.cancel(message.id);
      break;
    case 'part':
      partRequests.get(message.request)?.('code' in message.part ? JSON.stringify(message.part) : message.part);
      partRequests.delete(message.request);
      break;
  }
};

// A worker that the browser kills raises no event, so the page listens for this to stop.
setInterval(() => send({ type: 'alive' }), 2000);
