// Edits to a WebAssembly module's sections, as the binary format defines them.

const headerSize = 8;
const dataSection = 11;

/** Reads a LEB128 number that is not negative. */
export function readNumber(bytes, start) {
  let value = 0;
  let end = start;
  do value += (bytes[end] & 127) * 128 ** (end - start);
  while (bytes[end++] & 128);
  return { value, end };
}

/** Writes LEB128 with the sign bit clear, which serves for signed and unsigned numbers alike. */
export function encodeNumber(value) {
  return value < 64 ? [value] : [(value & 127) | 128, ...encodeNumber(value >> 7)];
}

/** Returns the module with one section's contents replaced by what edit makes of them. */
export function editSection(wasm, id, edit) {
  for (let start = headerSize; start < wasm.length; ) {
    const size = readNumber(wasm, start + 1);
    const end = size.end + size.value;
    if (wasm[start] === id) {
      const contents = edit(wasm.subarray(size.end, end));
      return Buffer.concat([wasm.subarray(0, start), Buffer.from([id, ...encodeNumber(contents.length)]), contents, wasm.subarray(end)]);
    }
    start = end;
  }
  throw new Error(`The engine has no section ${id}.`);
}

/**
 * Go leaves out every run of zeros, which makes 90,000 data segments. As one they pack smaller and load
 * sooner.
 */
export function joinDataSegments(wasm) {
  const [active, i32Const, endOfExpression] = [0x00, 0x41, 0x0b];
  return editSection(wasm, dataSection, (section) => {
    const count = readNumber(section, 0);
    const segments = [];
    for (let at = count.end; segments.length < count.value; ) {
      if (section[at] !== active || section[at + 1] !== i32Const) throw new Error('The engine has a data segment of an unknown kind.');
      const address = readNumber(section, at + 2);
      const size = readNumber(section, address.end + 1);
      at = size.end + size.value;
      segments.push({ address: address.value, bytes: section.subarray(size.end, at) });
    }
    const memory = Buffer.alloc(segments.reduce((top, { address, bytes }) => Math.max(top, address + bytes.length), 0));
    for (const { address, bytes } of segments) memory.set(bytes, address);
    return Buffer.concat([Buffer.from([1, active, i32Const, 0, endOfExpression, ...encodeNumber(memory.length)]), memory]);
  });
}
