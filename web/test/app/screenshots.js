// Retakes the pictures in docs/images from the built site. Usage: make site && node web/test/app/screenshots.js
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from '../support/browsers.js';
import { Workbench } from './workbench.js';

const folder = join(import.meta.dirname, '../../../docs/images');
const bafComplex = 'ARID1A,ARID1B,ARID2,SMARCA2,SMARCA4,SMARCB1,SMARCC1,SMARCC2,SMARCD1,SMARCD2,SMARCE1,DPF2,ACTL6A,ACTL6B,BICRA';
const browser = await launchBrowser('chromium');
const app = new Workbench();
await app.start(await browser.newPage());

async function shoot(name) {
  await app.page.mouse.move(0, 0);
  await app.page.evaluate(() => document.activeElement.blur());
  await app.page.screenshot({ path: join(folder, `${name}.png`) });
}

try {
  mkdirSync(folder, { recursive: true });
  await app.look(1360, 840, 'light');
  await app.open('disease=ORPHA:84&region=6p22-p21');
  await app.click('tr[data-symbol] button.gene');
  await shoot('page');

  await app.open();
  await app.press('What could my patient have?');
  await shoot('letter');

  await app.open();
  await app.press('Which variant explains my patient?');
  await app.click('tr[data-symbol] button.gene');
  await shoot('patient');

  await app.open();
  await app.press('Which gene in each associated locus?');
  await shoot('loci');

  await app.open(`genes=${bafComplex}&tab=network`);
  await shoot('network');

  await app.open();
  await app.press('Which gene recurs in my unsolved families?');
  await app.page.waitForSelector('#cohort-families');
  await app.click('[data-show=genes]');
  await shoot('cohort');

  await app.open('tab=accuracy');
  for (const [id, plot] of [['split-genome', 'ranks'], ['loo-genome', 'roc']]) {
    await app.click(`[data-experiment="${id}"]`);
    const name = `${id}-${plot}.svg`;
    writeFileSync(join(folder, `accuracy-${id}.svg`), await app.download(`[data-save="${name}"]`, `phenoweave-${name}`));
  }
  await app.click('#chances');
  writeFileSync(join(folder, 'accuracy-calibration.svg'), await app.download('[data-save="calibration-groups.svg"]', 'phenoweave-calibration-groups.svg'));
} finally {
  await browser.close();
  app.stop();
}
