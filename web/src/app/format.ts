import type { Gene } from '../engine/types';

const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

export function count(value: number): string {
  return whole.format(value);
}

export function counted(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

export function percent(share: number): string {
  if (share > 0 && share < 0.001) return '<0.1%';
  return `${(share * 100).toFixed(1)}%`;
}

/** Three significant digits, with an exponent where leading zeros would be hard to count. */
export function figure(value: number): string {
  if (value === 0) return '0';
  if (Math.abs(value) >= 1000) return count(value);
  return Math.abs(value) < 0.001 ? value.toExponential(2) : value.toPrecision(3);
}

/** A walk's scores are all small, and easier to compare down a column in one notation. */
export function scoreText(value: number): string {
  return value !== 0 && Math.abs(value) < 0.1 ? value.toExponential(2) : figure(value);
}

export function coordinates({ chromosome, start, end }: Gene): string {
  return chromosome ? `chr${chromosome}:${count(start)}–${count(end)}` : '';
}

/** Dresses the engine's lower-case messages as sentences. A leading name, as of a file or "p53", is left alone. */
export function sentence(message: string): string {
  const capitalised = /^[a-z]+[ ,’']/.test(message) ? message[0].toUpperCase() + message.slice(1) : message;
  return /[.?!]$/.test(capitalised) ? capitalised : `${capitalised}.`;
}

export function messageOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

/** Rounded down, since no gene scores above all genes. */
export function formatPercentile(percentile: number): string {
  const digits = percentile >= 99 ? 2 : 1;
  return (Math.floor(Math.min(percentile, 99.99) * 10 ** digits + 1e-6) / 10 ** digits).toFixed(digits);
}
