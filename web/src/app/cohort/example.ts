// An invented cohort. Its people, signs and variants are made up, within real genes of GRCh38. Nothing here is evidence for a gene.

/** Each patient's sex and signs, and any variants: gene, effect, change, and the copies in child, father and mother. */
const families = `
F; Seizure, Global developmental delay, Microcephaly, Polymicrogyria; TUBA1B missense p.Arg264Cys 100
M; Rod-cone dystrophy, Postaxial polydactyly, Renal cyst, Obesity; IFT46 stop p.Gln112Ter 211
F; Neonatal seizure, Epileptic encephalopathy, EEG with burst suppression; KCNQ2 missense p.Ala185Thr 100
M; Short stature, Global developmental delay, Hypertelorism
M; Focal-onset seizure, Intellectual disability, Microcephaly, Hypoplasia of the corpus callosum; TUBA1B missense p.Pro173Ser 100
F; Autistic behavior, Delayed speech and language development; TTN missense p.Ala9120Thr 100
M; Ectopia lentis, Arachnodactyly, Aortic root aneurysm, Tall stature; FBN1 stop p.Gln1210Ter 100
F; Hypotonia, Muscle weakness, Scoliosis
F; Global developmental delay, Polymicrogyria, Hypoplasia of the corpus callosum, Seizure; TUBA1B missense p.Ala314Thr 100
M; Sensorineural hearing impairment, Motor delay; TTN missense p.Pro20455Ser 100
F; Rod-cone dystrophy, Nephronophthisis, Short ribs, Postaxial polydactyly; IFT46 stop p.Gln47Ter 110; IFT46 missense p.Pro201Ser 101
M; Intellectual disability, Ataxia, Nystagmus; CKAP5 missense p.Thr870Ala 100
F; Failure to thrive, Feeding difficulties, Global developmental delay
M; Cleft palate, Ventricular septal defect; TTN missense p.Thr31007Ala 100
F; Retinal dystrophy, Hypotonia, Oculomotor apraxia; CLUAP1 missense p.Ala88Thr 211
M; Spasticity, Dystonia, Developmental regression
`;

/** Long genes in which everyone has something, and then those above: symbol, chromosome, start and end. */
const genes = `
TTN 2 178525989 178830802, OBSCN 1 228208044 228378876, MUC16 19 8848844 9010390, SYNE1 6 152121687 152637801, PLEC 8 143915153 143976734,
NEB 2 151485336 151734487, LRP2 2 169127109 169362534, DST 6 56457987 56954830, FAT4 4 125314918 125492932, DNAH5 5 13690328 14011818,
LAMA5 20 62307955 62367312, HMCN1 1 185734391 186190949, AHNAK2 14 104937244 104978374, KMT2C 7 152134922 152436644,
TUBA1B 12 49127782 49131397, IFT46 11 118544528 118572970, KCNQ2 20 63400208 63472677, FBN1 15 48408313 48645721,
CKAP5 11 46743048 46846308, CLUAP1 16 3500976 3539048`
  .split(',')
  .map((gene) => gene.trim().split(' '));
const longGenes = 13;

const consequences: Record<string, string> = { stop: 'stop_gained|HIGH', missense: 'missense_variant|MODERATE' };

export function exampleCohort(): File[] {
  const rows = families
    .trim()
    .split('\n')
    .map((line) => line.split('; '));
  const ids = rows.map((_, family) => `P${String(family + 1).padStart(2, '0')}`);
  const records: { order: number; text: string }[] = [];
  let seed = 1;
  const draw = (below: number) => (seed = (seed * 48271) % 2147483647) % below;

  function add(symbol: string, effect: string, change: string, frequency: string, copiesOf: (family: number) => string) {
    const [, chromosome, start, end] = genes.find(([name]) => name === symbol)!;
    const position = Number(start) + draw(Number(end) - Number(start));
    const calls = rows.flatMap((_, family) => [...copiesOf(family)].map((copies) => ['0/0', '0/1', '1/1'][Number(copies)]));
    const annotation = `CSQ=T|${consequences[effect]}|${symbol}|${change}|${frequency}`;
    const text = [`chr${chromosome}`, position, '.', 'C', 'T', '.', 'PASS', annotation, 'GT', ...calls].join('\t');
    records.push({ order: Number(chromosome) * 1e9 + position, text });
  }

  rows.forEach(([, , ...variants], family) => {
    const only = (copies: string) => (other: number) => (other === family ? copies : '000');
    for (const [symbol, effect, change, copies] of variants.map((variant) => variant.split(' ')))
      add(symbol, effect, change, '', only(copies));
    for (let left = 8; left > 0; left--) {
      add(
        genes[draw(longGenes)][0],
        'missense',
        `p.Pro${1 + draw(3000)}Ser`,
        `0.00${1 + draw(9)}`,
        only(['110', '101', '010', '001'][draw(4)]),
      );
    }
  });
  // An artefact, which looks de novo in some children.
  add('KMT2C', 'stop', 'p.Gln816Ter', '', (family) => ['100', '010', '001', '000', '101'][family % 5]);

  const header = [
    '##fileformat=VCFv4.2',
    '##source=Invented for Phenoweave: no real person has these genotypes',
    '##reference=GRCh38',
    '##INFO=<ID=CSQ,Number=.,Type=String,Description="Format: Allele|Consequence|IMPACT|SYMBOL|HGVSp|gnomADe_AF">',
    `#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\t${ids.map((id) => `${id}\t${id}-father\t${id}-mother`).join('\t')}`,
  ];
  const trio = (id: string, sex: string) =>
    `${id} ${id} ${id}-father ${id}-mother ${sex === 'M' ? 1 : 2} 2\n${id} ${id}-father 0 0 1 1\n${id} ${id}-mother 0 0 2 1`;
  const texts = {
    'invented-cohort.vcf': [...header, ...records.sort((a, b) => a.order - b.order).map(({ text }) => text)],
    'invented-cohort.ped': rows.map(([sex], family) => trio(ids[family], sex)),
    'invented-signs.tsv': ['id\thpo', ...rows.map(([, signs], family) => `${ids[family]}\t${signs}`)],
  };
  return Object.entries(texts).map(([name, lines]) => new File([lines.join('\n'), '\n'], name, { lastModified: 0 }));
}
