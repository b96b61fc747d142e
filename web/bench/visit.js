import { setTimeout as sleep } from 'node:timers/promises';

const line = { download: 10e6 / 8, upload: 10e6 / 8, latency: 20 };
const table = 'table#results tbody tr[data-symbol]';
/** How long a visitor looks at the table before typing or clicking. */
const glanceMilliseconds = 1500;

/** A new tab keeps a core busy for a while with the browser's own pages. */
const newTabMilliseconds = 1500;

/** Gives the page `painted(selector)`: the time at which something that matches was first on screen. */
function watchPaint(table) {
  window.painted = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        // A task queued in a frame's callback runs once that frame is painted.
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  window.tablePainted = window.painted(table);
}

async function openLink(context, address) {
  const page = await context.newPage();
  await page.emulateNetworkConditions(line);
  await page.evaluateOnNewDocument(watchPaint, table);
  await sleep(newTabMilliseconds);
  await page.goto(address, { waitUntil: 'domcontentloaded' });
  return { page, time: await page.evaluate(() => window.tablePainted) };
}

async function timeUntil(page, selector, act) {
  await sleep(glanceMilliseconds);
  await page.evaluate((wanted) => {
    const acted = new Promise((resolve) => ['keydown', 'mousedown'].forEach((type) => addEventListener(type, ({ timeStamp }) => resolve(timeStamp), true)));
    window.waited = Promise.all([acted, window.painted(wanted)]).then(([start, end]) => end - start);
  }, selector);
  await act();
  return page.evaluate(() => window.waited);
}

/** A first visit, which stores the site, and then two more: one types, and the other asks why. */
export async function timeVisit(context, site, { fragment }) {
  const first = await openLink(context, site.url + fragment);
  const transferred = await first.page.evaluate(async () => {
    const end = await window.tablePainted;
    const loaded = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
    return loaded.filter(({ responseEnd }) => responseEnd <= end).reduce((sum, { transferSize }) => sum + transferSize / 1e6, 0);
  });
  await first.page.waitForFunction(async () => (await navigator.serviceWorker.getRegistration())?.active?.state === 'activated', { polling: 100 });
  await first.page.close();

  const typing = await openLink(context, site.url + fragment);
  const key = await timeUntil(typing.page, '#suggestions [role=option]', () => typing.page.type('#search', 'm'));
  await typing.page.close();

  const asking = await openLink(context, site.url + fragment);
  const explanation = await timeUntil(asking.page, '#why h3', () => asking.page.click(`${table} button.gene`));
  await asking.page.close();
  return { first: first.time, transferred, key, explanation };
}

export async function timeStoredLink(context, site, { fragment }) {
  const { page, time } = await openLink(context, site.url + fragment);
  await page.close();
  return time;
}
