import type { Method } from '../engine/types';

export const methodNames: Record<Method, { short: string; long: string; about: string }> = {
  rwrb: { short: 'RWRB', long: 'Gene–disease walk', about: 'Uses known genes and similar diseases together. Start with this one.' },
  vs: { short: 'VS', long: 'Vertex similarity', about: 'Looks at the neighbours that a gene shares with the known genes, so it needs some.' },
  rwrh: { short: 'RWRH', long: 'Li and Patra’s walk', about: 'An earlier walk over genes and diseases, for comparison.' },
  prp: { short: 'PRP', long: 'PageRank with priors', about: 'A walk from the known genes that uses no diseases, for comparison.' },
  icn: { short: 'ICN', long: 'Interconnectedness', about: 'Counts direct and shared ties to the known genes, for comparison.' },
  'cipher-sp': { short: 'CIPHER-SP', long: 'Shortest paths', about: 'Correlates disease similarity with distance between genes, for comparison.' },
  'cipher-dn': { short: 'CIPHER-DN', long: 'Direct neighbours', about: 'Correlates disease similarity with direct ties between genes, for comparison.' },
};

export const defaultMethod: Method = 'rwrb';
