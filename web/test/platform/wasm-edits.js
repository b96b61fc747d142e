// Makes faulty engines out of the real one.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packEngine, stamp } from '../../build/engine.js';
import { editSection, encodeNumber, readNumber } from '../../build/wasm.js';
import { readRelease, siteFolder } from '../support/built.js';

const memorySection = 5;
const pageSize = 65536;

function readEngine() {
  return execFileSync('xz', ['--decompress'], { input: readFileSync(join(siteFolder, readRelease().wholeEngine)), maxBuffer: Infinity });
}

export function engineOfAnotherRelease() {
  const wasm = readEngine();
  wasm.write('0'.repeat(stamp.length), wasm.indexOf(stamp));
  return packEngine(wasm, 0);
}

/** The browser refuses to grow this engine's memory past the limit, as it does when it has none left. */
export function engineWithMemoryLimit(bytes) {
  const limited = editSection(readEngine(), memorySection, (section) => {
    const initial = readNumber(section, 2).value;
    return Buffer.from([1, 1, ...encodeNumber(initial), ...encodeNumber(Math.floor(bytes / pageSize))]);
  });
  return packEngine(limited, 0);
}
