import { counted } from '../format';

const month = 30.44 * 24 * 60 * 60 * 1000;

/** Writes 2026-03-18 as "March 2026, 9 months ago". */
export function linksAge(date: string): string {
  const made = new Date(date);
  const months = Math.floor((Date.now() - made.getTime()) / month);
  const when = made.toLocaleDateString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });
  return months > 0 ? `${when}, ${counted(months, 'month')} ago` : when;
}
