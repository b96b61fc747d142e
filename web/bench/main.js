// The Chromium half of tools/bench. It reads jobs and writes their answers, as lines of JSON.
import { createInterface } from 'node:readline';
import { launchBrowser } from '../test/support/browsers.js';
import { serveFolder } from '../test/support/server.js';
import { timeCalls } from './calls.js';
import { timeCase } from './case.js';
import { runProgram } from './program.js';
import { timeStoredLink, timeVisit } from './visit.js';

const browser = await launchBrowser('chromium');
/** By the site's folder. Each is stored once, for all rounds. */
const visitors = new Map();

const serve = (folder) => serveFolder(folder, { headers: { 'Cache-Control': 'max-age=600' } });

const afresh = (time) => async (job) => {
  const [site, context] = [await serve(job.site), await browser.createBrowserContext()];
  return time(context, site, job).finally(() => context.close().finally(site.close));
};

/** Visits use the browser's own profile, since a private one keeps no compiled code. Each site has its own origin. */
async function visitor(job) {
  if (!visitors.has(job.site)) {
    const arrived = { site: await serve(job.site), context: browser.defaultBrowserContext() };
    visitors.set(job.site, arrived);
    arrived.visit = await timeVisit(arrived.context, arrived.site, job);
  }
  return visitors.get(job.site);
}

const jobs = {
  calls: afresh(timeCalls),
  case: afresh(timeCase),
  program: afresh(runProgram),
  visit: async (job) => (await visitor(job)).visit,
  stored: (job) => visitor(job).then(({ context, site }) => timeStoredLink(context, site, job)),
};

try {
  console.log(JSON.stringify(await browser.version()));
  for await (const line of createInterface({ input: process.stdin })) {
    const job = JSON.parse(line);
    console.log(JSON.stringify(await jobs[job.job](job)));
  }
} finally {
  await browser.close();
  for (const { site } of visitors.values()) await site.close();
  process.stdin.destroy();
}
