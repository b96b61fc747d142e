// The Chromium half of tools/bench. It reads jobs and writes their answers, as lines of JSON.
import { createInterface } from 'node:readline';
import { launchBrowser } from '../test/support/browsers.js';
import { serveFolder } from '../test/support/server.js';
import { timeCalls } from './calls.js';
import { timeCase } from './case.js';
import { timeStoredLink, timeVisit } from './visit.js';

const browser = await launchBrowser('chromium');
/** By the site's folder. A visitor's profile lasts, so that a site is stored once. */
const visitors = new Map();

async function arrive(folder) {
  const site = await serveFolder(folder, { headers: { 'Cache-Control': 'max-age=600' } });
  const context = await browser.createBrowserContext();
  return { site, context, leave: () => context.close().finally(site.close) };
}

const afresh = (time) => async (job) => {
  const { site, context, leave } = await arrive(job.site);
  return time(context, site, job).finally(leave);
};

async function visitor(job) {
  if (!visitors.has(job.site)) {
    const arrived = await arrive(job.site);
    visitors.set(job.site, arrived);
    arrived.visit = await timeVisit(arrived.context, arrived.site, job);
  }
  return visitors.get(job.site);
}

const jobs = {
  calls: afresh(timeCalls),
  case: afresh(timeCase),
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
  for (const { leave } of visitors.values()) await leave();
  await browser.close();
  process.stdin.destroy();
}
