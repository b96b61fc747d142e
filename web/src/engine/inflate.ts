import type { Blocks, Bytes } from './messages';

/**
 * Inflates BGZF blocks on the page's idle thread, while the engine reads those before. Without it a VCF takes half as
 * long again. A batch is about a millisecond's work. See core/format/bgzf.
 */
export async function inflateBlocks({ bytes, ends, textBytes }: Blocks): Promise<Bytes> {
  const text = new Uint8Array(textBytes);
  let filled = 0;
  for (const [i, end] of ends.entries()) {
    // A stream takes one gzip member only.
    const { readable, writable } = new DecompressionStream('gzip');
    const [writer, reader] = [writable.getWriter(), readable.getReader()];
    // The reader hears of any failure too.
    Promise.all([writer.write(bytes.subarray(ends[i - 1] ?? 0, end)), writer.close()]).catch(() => undefined);
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      text.set(piece.value, filled);
      filled += piece.value.length;
    }
  }
  return text.subarray(0, filled);
}
