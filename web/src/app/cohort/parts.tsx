import type { VNode } from 'preact';
import type { Candidate } from '../../engine/types';
import { Bar } from '../ui/parts';

export const variantsText = ({ variants }: Candidate): string => variants.map(({ text }) => text).join(' and ');

export function Chance({ chance, chanceText }: { chance: number; chanceText?: string }): VNode {
  return (
    <td class="chance">
      {chanceText ?? 'no variants'}
      {chanceText && <Bar share={chance} />}
    </td>
  );
}

export function OpenFamily({ id, open }: { id: string; open: (id: string) => void }): VNode {
  return (
    <button type="button" class="link" data-open={id} title="Open as a case" onClick={() => open(id)}>
      {id}
    </button>
  );
}
