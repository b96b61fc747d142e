import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { importSources } from './modules.js';
import { onWorkbench } from './workbench.js';

const { arrange, edgesToDraw, frameFor, mostEdges, overlap, placeLabels, settle } = await importSources('app/network/layout', 'app/network/edges', 'app/figures/geometry');

const baf = 'ARID1A ARID1B ARID2 SMARCA2 SMARCA4 SMARCB1 SMARCC1 SMARCC2 SMARCD1 SMARCD2 SMARCE1 DPF2 ACTL6A ACTL6B BICRA'.split(' ');
const anyOverlap = (boxes) => boxes.some((box, index) => boxes.slice(0, index).some((other) => overlap(box, other)));

describe('the network figure', () => {
  it('keeps labels off each other and off the genes, even when all are dropped on one spot', () => {
    const extents = fc.array(fc.record({ radius: fc.integer({ min: 6, max: 11 }), labelWidth: fc.integer({ min: 15, max: 140 }) }), { minLength: 1, maxLength: 60, size: 'max' });
    const pairs = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 90, size: 'max' });
    const holds = (genes, ends, width, piled) => {
      const links = ends.map(([a, b]) => ({ a: a % genes.length, b: b % genes.length, length: 1 })).filter(({ a, b }) => a !== b);
      const frame = frameFor(genes.length, width);
      const points = settle(piled ? genes.map(() => ({ x: 0, y: 0 })) : arrange(genes, links, frame), genes, [...genes.keys()], frame);
      const labels = placeLabels(points, genes, links.map(({ a, b }) => [points[a], points[b]]), width);
      const marks = points.map((point, gene) => ({ ...point, halfWidth: genes[gene].radius, halfHeight: genes[gene].radius }));
      assert.ok(!anyOverlap(labels) && !anyOverlap(marks));
      assert.ok(labels.every((label, gene) => marks.every((mark, other) => other === gene || !overlap(label, mark))));
      assert.ok(labels.every(({ x, y, halfWidth }) => x >= halfWidth && x + halfWidth <= width && y > 0));
    };
    fc.assert(fc.property(extents, pairs, fc.constantFrom(320, 760), fc.boolean(), holds), { seed: 1, numRuns: 25 });
  });

  it('draws a weak edge only where nothing stronger joins its ends', () => {
    const edges = [['A', 'B', 0.9], ['B', 'C', 0.8], ['A', 'C', 0.7], ['C', 'D', 0.3], ['A', 'D', 0.2]].map(([a, b, strength]) => ({ a, b, strength }));
    assert.deepEqual(edgesToDraw(edges, 0.7).map(({ a, b, weak }) => `${a}${b}${weak ? '?' : ''}`), ['AB', 'BC', 'AC', 'CD?']);
  });

  it('thins edges of equal strength until the slider asks for all', () => {
    const nodes = [...'ABCDEFGH'];
    const edges = nodes.flatMap((a, index) => nodes.slice(0, index).map((b) => ({ a, b, strength: 1 })));
    const solid = (strength) => edgesToDraw(edges, strength, mostEdges({ nodes, edges }, strength)).filter(({ weak }) => !weak).length;
    assert.deepEqual([solid(1), solid(0.99)], [12, 28]);
  });
});

onWorkbench('gene sets and loci', (app) => {
  const placeOf = (gene) => app.page.$eval(`[data-gene="${gene}"] .mark`, (mark) => mark.getAttribute('transform'));
  const boxesOf = (selector) =>
    app.page.$$eval(selector, (found) => found.map((each) => each.getBoundingClientRect()).map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2, halfWidth: width / 2, halfHeight: height / 2 })));
  const figure = async () => String(await app.download('[data-save="network.svg"]', 'phenoweave-network.svg'));
  const edgeCount = async () => (await app.texts('.network [data-a]')).length;

  it('keeps a dragged gene and the selection, across tabs, in the figure and in a saved analysis', async () => {
    await app.open(`genes=${baf}&tab=network`);
    const start = await placeOf('BICRA');
    const [[from], [onto]] = [await boxesOf('[data-gene="BICRA"] .mark'), await boxesOf('[data-gene="SMARCE1"] .mark')];
    await app.page.mouse.move(from.x, from.y);
    await app.page.mouse.down();
    await app.page.mouse.move(onto.x, onto.y, { steps: 3 });
    await app.page.mouse.up();
    await app.settle();
    const dropped = await placeOf('BICRA');
    assert.notEqual(dropped, start);
    assert.ok(!anyOverlap(await boxesOf('[data-gene] text')));

    await app.click('[data-gene="PHF10"] .mark');
    assert.equal(await app.text('#results tr[aria-current] .symbol'), 'PHF10');
    await app.click('#tab-ranking');
    await app.click('#tab-network');
    assert.equal(await placeOf('BICRA'), dropped);
    const svg = await figure();
    for (const text of ['xmlns="http://www.w3.org/2000/svg"', dropped, 'Selected: PHF10', 'Known gene of the query']) assert.ok(svg.includes(text), text);

    await app.press('Export');
    const saved = await app.download('[data-save=analysis]', 'analysis.phenoweave.json');
    await app.open();
    await app.upload('#open-file', app.file('baf.json', saved));
    assert.equal(await figure(), svg);
  });

  it('draws the strongest edges, more on request, or my genes only, and saves them', async () => {
    await app.open(`genes=${baf}&tab=network`);
    const usual = await edgeCount();
    assert.ok(usual >= 34 && usual < 3 * 35, `${usual} edges`);
    await app.page.focus('#edge-strength');
    await app.key('Home');
    assert.ok((await edgeCount()) > 2 * usual);

    await app.select('#network-size', '0');
    const { nodes, edges } = JSON.parse(await app.download('[data-save="network.cyjs"]', 'phenoweave-network.cyjs')).elements;
    assert.deepEqual(nodes.map(({ data }) => data.id).toSorted(), baf.toSorted());
    assert.equal(edges.length, await edgeCount());
    const png = await app.download('[data-save="network.png"]', 'phenoweave-network.png');
    assert.ok(png.toString('latin1', 1, 4) === 'PNG' && png.readUInt32BE(16) > 3000);
  });

  it('finds what genes share, and colours the network by a term', async () => {
    await app.open(`genes=${baf}&tab=enrich`);
    assert.match(await app.text('[data-source=cc] [data-term]'), /SWI\/SNF/);
    assert.match(String(await app.download('[data-save="enrichment.tsv"]', 'phenoweave-enrichment.tsv')), /^id\tname\tgenes\tp\tq\t/);
    await app.click('[data-source=cc] [data-term] summary');
    assert.deepEqual(await app.seriousViolations(), []);
    await app.press('Show in the network');
    assert.match(await app.text('.network text'), /SWI\/SNF.*\(GO:\d+\)/);
    assert.ok(await app.page.$('[data-gene="SMARCA4"] path'));
  });

  it('names the gene that does not belong, and ranks without it', async () => {
    await app.open(`genes=${baf},GALT&tab=trust`);
    assert.match(await app.text('#verdict'), /^Far better/);
    assert.deepEqual(await app.texts('#outliers .gene'), ['GALT']);
    await app.press('Rank without it');
    assert.equal(await app.page.$('#outliers'), null);
    const svg = String(await app.download('[data-save="leave-one-out.svg"]', 'phenoweave-leave-one-out.svg'));
    assert.match(svg.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' '), /and 12 other genes \(Gene–disease walk; \w/);
  });

  it('shows separate groups, and ranks from one', async () => {
    await app.open('genes=PEX1,PEX2,PEX5,PEX6,PEX10,KRT1,KRT5,KRT10,KRT14&tab=trust');
    assert.deepEqual(await app.texts('[data-group="2"] .gene'), ['KRT1', 'KRT10', 'KRT14', 'KRT5']);
    await app.click('[data-group="2"] .spread button');
    assert.equal(await app.text('.results h2'), 'KRT1, KRT5, KRT10, KRT14');
  });

  it('says which edges are hidden, and forgets the choices with the set', async () => {
    await app.open('genes=FBN1,TGFBR2&tab=network');
    await app.click('[name=network-by-term]');
    await app.click('#edges > summary');
    await app.click('#edges .legend input');
    assert.match(await app.text('.network text'), /Hidden: edges/);
    await app.press('Clear');
    await app.search('PEX1, PEX6');
    assert.doesNotMatch(await app.text('.network text'), /Hidden|GO:/);
    assert.equal(await app.page.$eval('[name=network-by-term]', ({ checked }) => checked), false);
  });

  it('ranks leads from each other, with a way back from a wrong assembly', async () => {
    await app.open();
    await app.upload('#region-file', app.file('leads.txt', 'chr1:25490000\nchr1:55040000\nchr2:21040000\nchr19:11100000\n'));
    await app.answer('GRCh37');
    await app.select('#assembly', 'GRCh38');
    assert.deepEqual(await app.texts('#loci tr:nth-child(2) .gene'), ['LDLRAP1', 'PCSK9', 'APOB', 'LDLR']);
    await app.click('#loci [data-symbol=LDLRAP1] .gene');
    assert.match(await app.text('#why'), /LDLR in 19p13\.2/);
    await app.fill('[name=window]', '-50');
    await app.key('Enter');
    assert.match(await app.text('[role=alert]'), /cannot be negative/);
  });

  it('gives one lead the usual window', async () => {
    await app.open();
    await app.fill('#region', 'chr1:55040000 (GRCh38)');
    await app.key('Enter');
    await app.click('#tab-loci');
    assert.equal(await app.text('[name=window]'), '500');
    assert.equal((await app.texts('#loci .gene'))[0], 'PCSK9');
  });

  it('keeps every tab and every button of Export in sight on a phone', async () => {
    const { width, height } = app.page.viewport();
    await app.page.setViewport({ width: 320, height: 700 });
    await app.open('disease=ORPHA:84&region=16q24&region=9q22');
    await app.press('Export');
    const [[dialog], tabs, buttons] = [await boxesOf('dialog'), await boxesOf('[role=tab]'), await boxesOf('dialog button')];
    await app.page.setViewport({ width, height });
    const right = ({ x, halfWidth }) => x + halfWidth;
    assert.ok(tabs.length >= 9 && tabs.every((tab) => right(tab) <= 320));
    assert.ok(buttons.every((button) => right(button) <= right(dialog)));
  });

  it('ranks the genes of each locus, in one plot', async () => {
    await app.open('genes=FBN1,SMAD3,TGFB2&region=chr3:30500000&region=chr9:99000000&window=500000&assembly=GRCh38&tab=loci');
    assert.deepEqual(await app.texts('#loci tr:nth-child(2) .gene'), ['TGFBR2', 'TGFBR1']);
    assert.match(await app.text('[data-figure=loci] text'), /TGFBR2\nTGFBR1/);
    assert.deepEqual(await app.seriousViolations(), []);
  });

  it('names shared domains, counts every shared paper, and gives a link its source', async () => {
    await app.open('genes=FBN1&why=FBN2');
    assert.match(await app.text('#paths [data-layer=pfam]'), /Fibrillin.* domain.*PF\d{5}, in \d+ genes/);
    const papers = Number(/(\d+) shared papers/.exec(await app.text('#paths [data-layer=lit] h4'))[1]);
    await app.click('#paths [data-layer=lit] .more button');
    assert.ok(papers > 6);
    assert.equal((await app.texts('#paths [data-layer=lit] li a')).length, papers);

    await app.open('hpo=HP:0001166,HP:0001083,HP:0002616&why=FBN1');
    assert.match(await app.text('#paths [data-link]'), /FBN1 is linked to \w+:\d+ in (OMIM|Orphanet).*From /s);
  });
});
