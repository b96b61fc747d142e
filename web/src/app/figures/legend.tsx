import type { VNode } from 'preact';
import type { Row } from '../../engine/types';
import { textWidth, type Drawing } from './Figure';

export type Shape = 'dot' | 'square' | 'diamond' | 'line' | 'dashed';

export interface Key {
  label: string;
  colour: string;
  shape: Shape;
}

/** The same colours and shapes stand for genes in every figure. */
export const geneKeys = {
  seed: { label: 'Known gene of the query', colour: '#d9542b', shape: 'diamond' },
  known: { label: 'Candidate linked to some disease', colour: '#6f86a0', shape: 'square' },
  novel: { label: 'Candidate with no known disease', colour: '#12a07a', shape: 'dot' },
} satisfies Record<string, Key>;

export function roleOf({ rank, diseases }: Row): keyof typeof geneKeys {
  return rank === 0 ? 'seed' : diseases.length ? 'known' : 'novel';
}

export function Mark({ shape, colour, x, y, size = 4.5 }: Omit<Key, 'label'> & { x: number; y: number; size?: number }): VNode {
  if (shape === 'dot') return <circle cx={x} cy={y} r={size} fill={colour} />;
  if (shape === 'square') return <rect x={x - size * 0.9} y={y - size * 0.9} width={size * 1.8} height={size * 1.8} rx={size / 4} fill={colour} />;
  const reach = size * 1.3;
  if (shape === 'diamond') return <path d={`M${x} ${y - reach}l${reach} ${reach}l${-reach} ${reach}l${-reach} ${-reach}z`} fill={colour} />;
  return <path d={`M${x - 8} ${y}h16`} stroke={colour} stroke-width="2.5" stroke-dasharray={shape === 'dashed' ? '4 3' : undefined} />;
}

/** Lays keys out in lines, from the given height down. */
export function legend(keys: Key[], width: number, top: number): Drawing {
  const lineHeight = 19;
  let [x, y] = [0, top + 10];
  const marks = keys.map((key) => {
    const room = 40 + textWidth(key.label);
    if (x > 0 && x + room - 19 > width) [x, y] = [0, y + lineHeight];
    x += room;
    return (
      <g key={key.label} transform={`translate(${x - room} ${y})`}>
        <Mark {...key} x={8} y={0} />
        <text x="21" y="4" fill="currentColor">
          {key.label}
        </text>
      </g>
    );
  });
  return { height: keys.length ? y + 10 : top, marks: <g>{marks}</g> };
}
