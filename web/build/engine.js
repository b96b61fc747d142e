import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { joinDataSegments } from './wasm.js';

export const web = join(import.meta.dirname, '..');
export const wasmTarget = { GOOS: 'js', GOARCH: 'wasm' };

/** Runs the Go toolchain in the repository, and returns what it printed. */
export function go(args, env = {}) {
  const options = { cwd: join(web, '..'), env: { ...process.env, ...env }, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] };
  return execFileSync('go', args, options).trim();
}

export const goRoot = go(['env', 'GOROOT']);
export const wasmExec = join(goRoot, 'lib/wasm/wasm_exec.js');

function hash(...contents) {
  return createHash('sha256').update(Buffer.concat(contents)).digest('hex').slice(0, 16);
}

/** Changes with anything that page and engine must agree on. */
export const stamp = hash(
  readFileSync(wasmExec),
  ...['types.ts', 'operations.ts', 'worker/go.ts'].map((file) => readFileSync(join(web, 'src/engine', file))),
);

// Inlining makes code about a quarter faster and the download 0.2 MB larger, so it is kept for the inner loops.
const coldPackages = ['phenoweave/...', 'archive/zip', 'compress/flate', 'fmt', 'log', 'regexp/syntax', 'text/tabwriter', 'time'];
const hotPackages = [
  'bundle',
  ...['internal/...', 'format/lines', 'format/vcf', 'ontology', 'sparse', 'search'].map((name) => `core/${name}`),
  ...['fusion', 'topology', 'rank', 'scoring', 'model', 'phenotype', 'geneset', 'variant', 'genotype'].map((name) => `core/${name}`),
];
const inlining = [...coldPackages.map((name) => `-gcflags=${name}=-l`), ...hotPackages.map((name) => `-gcflags=phenoweave/${name}=`)];

/**
 * xz is a tenth smaller than Zstandard, and smaller again when told that nothing is aligned (pb, lc).
 * The decoder knows no checksum but CRC32.
 */
export function packEngine(wasm, preset) {
  const options = [`--lzma2=preset=${preset},pb=0,lc=4`, '--check=crc32', '--threads=1'];
  return execFileSync('xz', options, { input: wasm, maxBuffer: Infinity });
}

/** The kind is whole or light: see core/edition/whole.go. Packing takes seconds, so one already in the folder is kept. */
export function buildEngine(folder, kind) {
  const scratch = mkdtempSync(join(tmpdir(), 'phenoweave-'));
  try {
    const file = join(scratch, 'engine.wasm');
    const flags = ['-trimpath', '-buildvcs=false', `-tags=${kind}`, ...inlining, `-ldflags=-s -w -X main.stamp=${stamp}`];
    go(['build', ...flags, '-o', file, './wasm'], wasmTarget);
    const wasm = joinDataSegments(readFileSync(file));
    // Not .gz, which some hosts take as a reason to send Content-Encoding.
    const path = `app/engine-${kind}-${hash(wasm, readFileSync(import.meta.filename))}.bin`;
    return { path, contents: existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : packEngine(wasm, '7e') };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
