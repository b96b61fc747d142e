import type { Bytes, Rows } from '../messages';
import type { BytesCallback } from './go';

const lost = JSON.stringify({ code: 'failed', message: 'a helping worker stopped' });

/** One end of a link between the workers that share a rebuild. See core/fusion/helpers.go. */
export class Peer {
  /** The other end's, in bytes. */
  memory = 0;
  private readonly inbox: Bytes[] = [];
  private waiting?: BytesCallback;
  private closed = false;

  constructor(private readonly port: MessagePort) {
    // All that a helper says besides its rows is that it has died.
    port.onmessage = ({ data }: MessageEvent<Rows | { type: 'died' }>) => (data.type === 'rows' ? this.arrive(data) : this.close());
  }

  send(bytes: Bytes, memory: number): void {
    this.port.postMessage({ type: 'rows', bytes, memory } satisfies Rows, [bytes.buffer]);
  }

  receive(reply: BytesCallback): void {
    this.waiting = reply;
    queueMicrotask(() => this.deliver());
  }

  close(): void {
    this.closed = true;
    this.inbox.length = 0;
    this.port.close();
    queueMicrotask(() => this.deliver());
  }

  private arrive({ bytes, memory }: Rows): void {
    this.memory = memory;
    this.inbox.push(bytes);
    this.deliver();
  }

  private deliver(): void {
    const reply = this.waiting;
    if (!reply || (this.inbox.length === 0 && !this.closed)) return;
    this.waiting = undefined;
    reply(this.inbox.shift() ?? lost);
  }
}
