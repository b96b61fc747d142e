import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import typescript from 'typescript';
import { scratchFolder, siteFolder } from '../support/built.js';

const hostScript = `
  import type { Query } from './phenoweave';
  const query: Query = { terms: ['HP:0001903'], method: 'vs' };
  const element = document.createElement('phenoweave-ranking');
  element.query = query;
  element.addEventListener('phenoweave-ranked', ({ detail }) => detail.rows[0].score.toFixed());
  document.addEventListener('phenoweave-select', ({ detail }) => detail.symbol.toUpperCase());
  element.engine.call('search', { text: 'BRCA1' }).then((found) => found[0].id);
  // @ts-expect-error
  element.query = { gene: ['BRCA1'] };
  // @ts-expect-error
  element.engine.call('guess', {});
`;

it("the site's phenoweave.d.ts, on its own, types a host page's script", (t) => {
  const folder = scratchFolder(t);
  copyFileSync(join(siteFolder, 'phenoweave.d.ts'), join(folder, 'phenoweave.d.ts'));
  writeFileSync(join(folder, 'host.ts'), hostScript);
  const options = { strict: true, noEmit: true, skipDefaultLibCheck: true, types: [], lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'] };
  const problems = typescript.getPreEmitDiagnostics(typescript.createProgram([join(folder, 'host.ts')], options));
  assert.deepEqual(problems.map(({ messageText }) => typescript.flattenDiagnosticMessageText(messageText, ' ')), []);
});
