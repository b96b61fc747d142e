import type { Method } from '../engine/types';

export const methodNames: Record<Method, { short: string; long: string }> = {
  rwrb: { short: 'RWRB', long: 'Walk over genes and diseases' },
  vs: { short: 'VS', long: 'Similarity to the known genes' },
  rwrh: { short: 'RWRH', long: 'Li and Patra’s walk' },
  prp: { short: 'PRP', long: 'PageRank with priors' },
  icn: { short: 'ICN', long: 'Interconnectedness' },
  'cipher-sp': { short: 'CIPHER-SP', long: 'Shortest paths' },
  'cipher-dn': { short: 'CIPHER-DN', long: 'Direct neighbours' },
};

export const defaultMethod: Method = 'rwrb';
