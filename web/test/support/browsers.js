import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, before, describe } from 'node:test';
import puppeteer from 'puppeteer-core';

const programs = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome', '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
  firefox: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
};

export const browserNames = process.env.PHENOWEAVE_BROWSERS?.split(',') ?? Object.keys(programs);

/** Looks in the CHROMIUM or FIREFOX variable, then on the PATH. */
export function findBrowser(name) {
  const folders = ['', ...process.env.PATH.split(delimiter)];
  const candidates = programs[name].flatMap((program) => folders.map((folder) => join(folder, program)));
  return process.env[name.toUpperCase()] ?? candidates.find(existsSync);
}

const settings = {
  chromium: {
    browser: 'chrome',
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  },
  firefox: {
    browser: 'firefox',
    extraPrefsFirefox: {
      // Puppeteer turns this off, which would let a file:// page do what a user's cannot.
      'security.fileuri.strict_origin_policy': true,
      'network.dns.disabled': true,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'services.settings.server': 'data:,',
    },
  },
};

export function launchBrowser(name) {
  return puppeteer.launch({ ...settings[name], executablePath: findBrowser(name), defaultViewport: { width: 1280, height: 900 } });
}

/**
 * Defines a suite in each browser: inBrowsers('title', ({ name, newPage }) => { it(...) }).
 * newPage(t) gives a page with empty storage, closed when the test ends. Its `problems` lists uncaught
 * errors and Content-Security-Policy violations.
 */
export function inBrowsers(title, define, names = Object.keys(programs)) {
  for (const name of names.filter((each) => browserNames.includes(each) && findBrowser(each))) {
    describe(`${title} (${name})`, { timeout: 600_000 }, () => {
      let browser;
      before(async () => (browser = await launchBrowser(name)));
      after(() => browser?.close());
      define({ name, newPage: (t) => openPage(browser, t) });
    });
  }
}

export function inChromium(title, define) {
  inBrowsers(title, define, ['chromium']);
}

async function openPage(browser, t) {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  const page = await context.newPage();
  page.setDefaultTimeout(90_000);
  page.problems = [];
  page.on('pageerror', (error) => page.problems.push(error.message));
  await page.evaluateOnNewDocument(() => {
    addEventListener('securitypolicyviolation', (event) => {
      reportError(new Error(`${event.effectiveDirective} blocked ${event.blockedURI}`));
    });
  });
  return page;
}
