import { useState } from 'preact/hooks';

export interface Choices {
  show: 'families' | 'genes';
  novel: boolean;
  search: string;
  offset: number;
  top: number;
  /** The gene whose families are drawn, and the patient whose likes are listed. */
  gene?: string;
  like?: string;
}

export const firstChoices = {
  show: 'families',
  novel: false,
  search: '',
  offset: 0,
  top: 20,
  gene: undefined,
  like: undefined,
} as const;

let last: Choices = firstChoices;

export type Choose = (change: Partial<Choices>) => void;

/** These outlast the view, so that Back from a family finds it as it was left. */
export function useChoices(): [Choices, Choose] {
  const [choices, setChoices] = useState(last);
  return [choices, (change) => setChoices((last = { ...last, ...change }))];
}
