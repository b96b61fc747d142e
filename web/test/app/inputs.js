// Small invented files, of the kinds that users bring.
import { strToU8, zipSync } from 'fflate';

export const ciliaGenes = 'BBS1 BBS2 BBS4 BBS5 BBS7 BBS9 TTC8 ARL6 MKKS MKS1 CEP290 IFT27 IFT172 TMEM67 NPHP1'.split(' ');

const feature = (id, excluded) => ({ type: { id }, excluded });

export const phenopacket = JSON.stringify({
  id: 'invented',
  subject: { id: 'child' },
  phenotypicFeatures: [feature('HP:0001166'), feature('HP:0001083'), feature('HP:0002616'), feature('HP:0001249', true)],
  metaData: { phenopacketSchemaVersion: '2.0' },
});

export const vcf = [
  '##fileformat=VCFv4.2',
  '##INFO=<ID=CSQ,Number=.,Type=String,Description="Consequence annotations from Ensembl VEP. Format: Allele|Consequence|IMPACT|SYMBOL|gnomADe_AF">',
  '#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT child mother',
  '1 94000000 . G A 50 PASS CSQ=A|synonymous_variant|LOW|ABCA4|0.0001 GT 0/1 0/0',
  '1 216000000 . G A 50 PASS CSQ=A|missense_variant|MODERATE|USH2A|0.2 GT 0/1 0/1',
  '2 178600000 . C T 50 PASS CSQ=T|missense_variant|MODERATE|TTN|0.0001 GT 0/1 0/1',
  '7 117550000 . G A 50 PASS CSQ=A|missense_variant|MODERATE|CFTR|0.001 GT 1/1 0/1',
  '15 48500000 . C T 50 PASS CSQ=T|stop_gained|HIGH|FBN1| GT 0/1 0/0',
  '16 2100000 . C T 50 PASS CSQ=T|missense_variant|MODERATE|PKD1| GT 0/0 0/1',
]
  .map((line) => (line.startsWith('##') ? line : line.replaceAll(' ', '\t')))
  .join('\n');

/** One sheet. A Date is stored as spreadsheets store it: a number with a date's style. */
export function workbook(rows, padding = '') {
  const cell = (value, at) =>
    value instanceof Date ? `<c r="${at}" s="1"><v>${value / 864e5 + 25569}</v></c>` : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const sheet = rows.map((row, y) => `<row r="${y + 1}">${row.map((value, x) => cell(value, 'ABCDE'[x] + (y + 1))).join('')}</row>`).join('');
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets><sheet name="Panel" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/><Relationship Id="b" Type="${relations}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${sheet}</sheetData></worksheet>${padding}`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])), { level: 1 });
}
