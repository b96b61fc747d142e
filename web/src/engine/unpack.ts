import { XzReadableStream } from 'xz-decompress';

/** Undoes packEngine in web/build/engine.js. Unpacking here, and not by Content-Encoding, asks nothing of the host. */
export function unpackEngine(packed: BodyInit): Response {
  const wasm = new XzReadableStream(new Response(packed).body as ReadableStream<Uint8Array>);
  return new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } });
}
