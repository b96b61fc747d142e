// Runs the web tests, two files at a time: a worker keeps one core busy. Usage: node web/test/run.js [FILE...]
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { browserNames, findBrowser } from './support/browsers.js';

const missing = browserNames.filter((name) => !findBrowser(name));
if (missing.length > 0 && process.env.PHENOWEAVE_REQUIRE_BROWSERS) {
  console.error(`Not found: ${missing.join(', ')}. This run may skip no browser test.`);
  process.exit(1);
}

const everyFile = readdirSync(import.meta.dirname, { recursive: true })
  .filter((file) => /\.test\.m?js$/.test(file))
  .map((file) => join(import.meta.dirname, file));
const files = process.argv.length > 2 ? process.argv.slice(2) : everyFile;
const reporter = join(import.meta.dirname, 'support/refuse-skips.js');
const reporters = ['spec', reporter].flatMap((name) => [`--test-reporter=${name}`, '--test-reporter-destination=stdout']);
const { status } = spawnSync(process.execPath, ['--test', '--test-concurrency=2', ...reporters, ...files], { stdio: 'inherit' });

for (const name of missing) {
  console.warn(`The ${name} tests did not run: it was not found. Install it, or put its path in ${name.toUpperCase()}.`);
}
process.exit(status ?? 1);
