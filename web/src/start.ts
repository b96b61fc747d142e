import { mountApp } from './app/mount';
import type { Engine } from './engine/client';
import type { Host } from './host';

/** Drawing the app blocks the page, through which the engine's files must first be asked for and handed on. */
const engineHeadStartMilliseconds = 50;
/** Long enough for a link's ranking to go first. */
const searchDelayMilliseconds = 300;

/** Loads and indexes the names before anyone types: the first key then takes 20 ms, and otherwise over 200. */
function preloadSearch(engine: Engine): void {
  // Whatever fails here is told when the visitor asks for it.
  const search = (): void => void engine.call('search', { text: 'a' }).catch(() => undefined);
  let timer: number | undefined;
  engine.onStatus(({ state }) => {
    clearTimeout(timer);
    if (state === 'ready') timer = window.setTimeout(search, searchDelayMilliseconds);
  });
}

/** Replaces the page's loading notice with the app. */
export function startApp(host: Host): void {
  document.getElementById('starting')?.remove();
  const root = document.getElementById('app') ?? document.body;
  setTimeout(() => mountApp(root, host), engineHeadStartMilliseconds);
  preloadSearch(host.engine);
}
