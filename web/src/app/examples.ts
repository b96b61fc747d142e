import type { Query } from '../engine/types';
import { exampleLetter } from './letter/example';
import type { Tab } from './state/analysis';

export interface Example {
  question: string;
  detail: string;
  query: Query;
  /** A letter to read, in place of a query. */
  letter?: string;
  /** Files of candidates or of a cohort, which load only when the example is chosen. */
  files?: () => Promise<File[]>;
  tab?: Tab;
}

export const jobs: Example[] = [
  {
    question: 'What could my patient have?',
    detail: 'An invented clinic letter, from its signs to diseases and genes',
    query: {},
    letter: exampleLetter,
  },
  {
    question: 'Which variant explains my patient?',
    detail: 'Four phenotypes, and the exomes of an invented child and her parents',
    query: { terms: ['HP:0001250', 'HP:0001263', 'HP:0001252', 'HP:0001251'] },
    files: async () => (await import('./later')).exampleTrio(),
  },
  {
    question: 'Which gene recurs in my unsolved families?',
    detail: 'Sixteen invented trios, with their signs and one joint VCF',
    query: {},
    files: async () => (await import('./later')).exampleCohort(),
    tab: 'cohort',
  },
  {
    question: 'Which gene in this region is next?',
    detail: 'Primary ciliary dyskinesia, its known genes, and a linked region at 6p22–p21',
    query: { diseases: ['ORPHA:244'], regions: ['6p22-p21'] },
  },
  {
    question: 'What else belongs with my genes?',
    detail: 'Fifteen genes of the primary cilium, and the network around them',
    query: {
      genes: ['BBS1', 'BBS2', 'BBS4', 'BBS5', 'BBS7', 'BBS9', 'TTC8', 'ARL6', 'MKKS', 'MKS1', 'CEP290', 'IFT27', 'IFT172', 'TMEM67', 'NPHP1'],
    },
    tab: 'network',
  },
  {
    question: 'Which gene in each associated locus?',
    detail: 'Type 2 diabetes, and eight lead variants with 500 kb on either side',
    query: {
      diseases: ['OMIM:125853'],
      regions: ['chr2:27508073', 'chr6:20679478', 'chr9:22134095', 'chr10:92703125', 'chr10:112998590', 'chr11:2818521', 'chr11:17388025', 'chr16:53786615'],
      window: 500_000,
      assembly: 'GRCh38',
    },
    tab: 'loci',
  },
  {
    question: 'Which genes could be new for this disease?',
    detail: 'Leigh syndrome, among genes that no disease is linked to yet',
    query: { diseases: ['OMIM:256000'], novel: true },
  },
];

export const walkPaperExample = { label: 'Alzheimer disease', query: { diseases: ['OMIM:104300'] } };

/** The layer that is closest to Zhu et al.'s network. */
export const interactome = 'ppi';

/** Zhu et al.'s Table 1. Where Orphanet has since split a disease, its subtypes stand in for it. */
export const orphanDiseases: Record<string, string[]> = {
  'Cone rod dystrophy': ['ORPHA:1872'],
  'Severe combined immunodeficiency': ['ORPHA:275', 'ORPHA:276', 'ORPHA:277', 'ORPHA:35078', 'ORPHA:169095', 'ORPHA:169154', 'ORPHA:169160', 'ORPHA:331206'],
  'Fanconi anemia': ['ORPHA:84'],
  'Zellweger syndrome': ['ORPHA:912'],
  'Charcot-Marie-Tooth disease type 2, dominant': ['ORPHA:99939', 'ORPHA:99940', 'ORPHA:99944', 'ORPHA:99947', 'ORPHA:435387', 'ORPHA:466768', 'ORPHA:488333'],
  'Gonadal dysgenesis': ['ORPHA:242', 'ORPHA:243', 'ORPHA:251510'],
  'Hereditary nonpolyposis colon cancer': ['ORPHA:144'],
  'Papillary or follicular thyroid carcinoma': ['ORPHA:319487'],
  'Romano-Ward syndrome': ['ORPHA:101016'],
  'Maturity-onset diabetes of the young': ['ORPHA:552'],
};
