import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const repository = join(import.meta.dirname, '../../..');

/** What `make pages` wrote. */
export const dist = process.env.PHENOWEAVE_DIST ?? join(repository, 'dist');
export const siteFolder = join(dist, 'site');
export const singleFile = join(dist, 'phenoweave.html');
export const smallFile = join(dist, 'phenoweave-small.html');
export const commandFile = process.env.PHENOWEAVE_COMMAND ?? join(repository, 'bin/phenoweave');

/** Runs the phenoweave command, and returns its stdout. */
export function command(...args) {
  return execFileSync(commandFile, args, { encoding: 'utf8', maxBuffer: 1 << 28, stdio: 'pipe' });
}

export function readRelease(folder = siteFolder) {
  return JSON.parse(readFileSync(join(folder, 'release.json'), 'utf8'));
}

/** The path in the site of a bundle's part, such as "catalog" or "layer-bp". */
export function partPath(part) {
  return `data/${JSON.parse(readFileSync(join(siteFolder, 'data/manifest.json'), 'utf8')).parts[part].file}`;
}

/** A new folder that goes when the test ends. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'phenoweave-test-'));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
