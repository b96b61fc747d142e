// Serves the page and its code offline. The page reads the data from the store itself.
import { unpackEngine } from '../../engine/unpack';
import { pathsNeeded, type Release } from '../../files/release';
import { Store } from '../store';

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

/** A lecture hall's network may be up and still answer nothing. */
const patienceMilliseconds = 3000;

const folder = self.registration.scope;
const store = new Store(RELEASE, folder);

/** A release takes over only once all that it needs is stored; until then the one before stays whole. */
async function install(): Promise<void> {
  const wanted = (await store.wantsEverything()) ? Object.keys(RELEASE.files) : pathsNeeded(RELEASE, 'first', 'offline');
  const page = await fetch(`${folder}index.html`, { cache: 'no-cache' });
  if (!(await store.keepPage(await page.text()))) throw new Error('index.html is from another release');
  await Promise.all((await store.lacking(wanted)).map(keep));
  // The page can do without it.
  await keepUnpackedEngine().catch(() => undefined);
  await self.skipWaiting();
}

/** Unpacking would otherwise add 0.2 s to every visit. */
async function keepUnpackedEngine(): Promise<void> {
  const packed = await store.find(RELEASE.wholeEngine);
  if (packed) await store.keepUnpackedEngine(unpackEngine(await packed.blob()));
}

async function keep(path: string): Promise<void> {
  for (const cache of ['default', 'reload'] as const) {
    const response = await fetch(folder + path, { cache });
    if (await store.keep(path, new Uint8Array(await response.arrayBuffer()))) return;
  }
  throw new Error(`${path} is missing or damaged`);
}

async function activate(): Promise<void> {
  await store.dropOtherReleases();
  await self.clients.claim();
}

async function isApp(answer: Response): Promise<boolean> {
  return answer.ok && (await answer.clone().text()).includes('id="phenoweave-release"');
}

/** A redirect or a page that may ask to sign in is of use only to someone who still needs files from the host. */
async function isWorthShowing(answer: Response): Promise<boolean> {
  return (await isApp(answer)) || (answer.status <= 401 && (await store.lacking(Object.keys(RELEASE.files))).length > 0);
}

/** The host's app comes first, so that a new release shows at once. */
async function answerPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const timeout = new Promise<false>((resolve) => setTimeout(resolve, patienceMilliseconds, false));
  if (await Promise.race([fresh.then(isWorthShowing).catch(() => false), timeout])) return fresh;
  return (await store.findPage().catch(() => undefined)) ?? fresh;
}

async function answerCode(path: string, request: Request): Promise<Response> {
  return (await store.find(path).catch(() => undefined)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(folder)) return;
  const path = request.url.slice(folder.length).replace(/[?#].*/, '');
  if (request.mode === 'navigate' && (path === '' || path === 'index.html')) {
    event.respondWith(answerPage(request));
  } else if (request.url === store.unpackedKey) {
    event.respondWith(store.findUnpackedEngine().then((wasm) => wasm ?? Response.error()));
  } else if (/\.(js|css)$/.test(path) && path in RELEASE.files) {
    event.respondWith(answerCode(path, request));
  }
});
