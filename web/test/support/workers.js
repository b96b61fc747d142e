import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRelease, siteFolder } from './built.js';

/**
 * Records the page's workers in `window.workers`. Each gets `memory`, its WebAssembly memory in bytes at
 * its last answer, and `terminated`.
 */
export function watchWorkers(page) {
  return page.evaluateOnNewDocument(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      terminated = false;

      constructor(...args) {
        super(...args);
        this.addEventListener('message', ({ data }) => (this.memory = data.memory ?? this.memory));
        window.workers.push(this);
      }

      terminate() {
        this.terminated = true;
        super.terminate();
      }
    };
  });
}

/** Opens a bare page on a site's server, in which `window.engine` takes calls. Its first worker has the whole engine. */
export async function openEngine(page, site) {
  const { engine, wholeEngine } = readRelease();
  site.pages[engine] ??= readFileSync(join(siteFolder, wholeEngine));
  site.pages['engine.html'] = '<!doctype html><script src="phenoweave.js"></script><phenoweave-ranking></phenoweave-ranking>';
  await page.goto(`${site.url}engine.html`);
  await page.evaluate(() => {
    window.engine = document.querySelector('phenoweave-ranking').engine;
  });
}
