import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { go, goRoot, wasmTarget, web } from './engine.js';

function notice(name, folder) {
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  if (file) return `${name}\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
  const description = join(folder, 'package.json');
  return `${name}\n\n${existsSync(description) ? JSON.parse(readFileSync(description, 'utf8')).license : 'See its source.'}\n`;
}

function goModules(program, env) {
  const format = '{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}';
  return go(['list', '-e', '-deps', '-f', format, program], env).split('\n').filter(Boolean).map((line) => line.split('\t'));
}

/** The licence texts that must travel with the code in the page and the command. */
export function collectLicences(scriptInputs) {
  const packages = [...scriptInputs].map((input) => /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)).filter(Boolean);
  const folders = new Map([
    ['Phenoweave', join(web, '..')],
    ['Go', goRoot],
    ...goModules('./wasm', wasmTarget),
    ...goModules('./tools/phenoweave'),
    ...packages.map(([folder, name]) => [name, join(web, folder)]).sort(),
  ]);
  return [...folders].map(([name, folder]) => notice(name, folder)).join(`\n${'='.repeat(72)}\n\n`);
}
