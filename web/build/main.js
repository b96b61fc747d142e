// Builds the assets that tools/site joins with a bundle. Usage: node web/build/main.js FOLDER
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildEngine, web } from './engine.js';
import { collectLicences } from './licences.js';
import { buildScripts } from './scripts.js';

/** The element's types as one file, for the authors of host pages. */
function elementDeclarations() {
  const sources = ['engine/types.ts', 'engine/operations.ts', 'element/api.ts'];
  const text = sources.map((file) => readFileSync(join(web, 'src', file), 'utf8')).join('\n');
  return text.replace(/^import .*\n/gm, '').replace(/\bapi\.(?=[A-Z])/g, '');
}

const [out] = process.argv.slice(2);
if (!out) throw new Error('Usage: node web/build/main.js FOLDER');

const { files, inputs } = await buildScripts();
for (const kind of ['light', 'whole']) {
  const { path, contents } = buildEngine(out, kind);
  files.set(path, contents);
}
files.set('licences.txt', collectLicences(inputs));
files.set('phenoweave.d.ts', elementDeclarations());

rmSync(join(out, 'app'), { recursive: true, force: true });
mkdirSync(join(out, 'app'), { recursive: true });
for (const [path, contents] of files) writeFileSync(join(out, path), contents);
