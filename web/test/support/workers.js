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

/** Opens a bare page on a site's server, in which `window.engine` takes calls. */
export async function openEngine(page, site) {
  site.pages['engine.html'] = '<!doctype html><script src="phenoweave.js"></script><phenoweave-ranking></phenoweave-ranking>';
  await page.goto(`${site.url}engine.html`);
  await page.evaluate(() => {
    window.engine = document.querySelector('phenoweave-ranking').engine;
  });
}
