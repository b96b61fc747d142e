import type { Row, Scale } from '../../engine/types';
import { formatPercentile } from '../format';

interface ScaleLook {
  title: string;
  text: (row: Row) => string;
  /** How full the row's bar is. It is the same on every page and in every ranking. */
  share: (row: Row) => number;
}

/** A percentile's bar grows by a quarter with each nine: at 90, 99, 99.9 and 99.99. */
const nines = 4;

export const scales: Record<Scale, ScaleLook> = {
  chance: { title: 'Chance', text: ({ chanceText = '' }) => chanceText, share: ({ chance = 0 }) => chance },
  percentile: {
    title: 'Percentile',
    text: ({ percentile = 0 }) => formatPercentile(percentile),
    share: ({ percentile = 0 }) => Math.min(1, -Math.log10(1 - percentile / 100) / nines),
  },
};
