import type { VNode } from 'preact';
import type { GraphTerm, Info } from '../../engine/types';
import { paper, type Drawing } from '../figures/Figure';
import { footnote, geneKeys, legend, Mark, roleOf, type Key, type OwnKey } from '../figures/legend';
import { layerColour, neutral } from '../layers';
import { layerOf, sourceLabel, type DrawnEdge } from './edges';
import type { NetworkState } from './kept';
import { Pie } from './Pie';
import { labelWeight, type Scene, type SceneNode } from './scene';

/** What the figure shows beside the network itself. */
export interface Look extends Pick<NetworkState, 'byLayer' | 'edge'> {
  info: Info;
  terms: GraphTerm[];
  notes: string[];
  selected?: string;
}

const weakLine = { 'stroke-width': 1, 'stroke-dasharray': '1 3', 'stroke-linecap': 'round' } as const;
const dashes = [undefined, '7 3', '3 2', '8 2 2 2', '3 5', '12 3', '1.5 2', '5 2 1 2 1 2', '6 7', '2 8'];
const widthOf = (strength: number) => 0.5 + 2.5 * strength;
const round = (value: number) => Math.round(value * 10) / 10;

/** In grey print, layers differ by their dashes. The commonest has none. */
function layerKeys({ edges }: Scene, { info, byLayer }: Look): Map<string, Key> {
  const layers = byLayer ? edges.filter(({ weak }) => !weak).map(layerOf) : [];
  const uses = (layer: string) => layers.filter((other) => other === layer).length;
  const ordered = [...new Set(layers)].sort((a, b) => uses(b) - uses(a));
  return new Map(ordered.map((layer, index) => [layer, { label: sourceLabel(info, layer), colour: layerColour(info, layer), dash: dashes[index], shape: 'line' }]));
}

function Ring({ radius }: { radius: number }): VNode {
  return <circle r={radius} fill="none" stroke="currentColor" stroke-width="1.6" stroke-dasharray="3 2" />;
}

function Gene({ node, look: { terms, selected }, faint }: { node: SceneNode; look: Look; faint: boolean }): VNode {
  const { row, radius, x, y, label } = node;
  const role = roleOf(row);
  return (
    <g data-gene={row.symbol} data-selected={row.symbol === selected || undefined} opacity={faint ? 0.55 : undefined}>
      <title>{`${row.symbol}, ${row.name}: ${row.rank ? `rank ${row.rank}` : 'known gene'}`}</title>
      <g class="mark" transform={`translate(${round(x)} ${round(y)})`}>
        <circle r={radius + 6} fill="none" pointer-events="all" />
        {terms.length ? (
          <Pie has={terms.map(({ genes }) => genes.includes(row.symbol))} radius={role === 'seed' ? radius - 0.5 : radius} heavy={role === 'seed'} />
        ) : (
          <Mark {...geneKeys[role]} x={0} y={0} size={role === 'seed' ? radius / 1.3 : radius - 1} />
        )}
        {row.symbol === selected && <Ring radius={radius + 3} />}
      </g>
      {node.crossed && <rect {...paper} x={round(label.x - label.halfWidth + 2)} y={round(label.y - 6.5)} width={round(2 * label.halfWidth - 4)} height="13" rx="3" fill-opacity="0.88" />}
      <text x={round(label.x)} y={round(label.y + 4)} text-anchor="middle" font-style="italic" font-weight={labelWeight(row)} fill="currentColor">
        {row.symbol}
      </text>
    </g>
  );
}

function geneLegend({ nodes }: Scene, { terms }: Look): (Key | OwnKey)[] {
  const roles = new Set(nodes.map(({ row }) => roleOf(row)));
  if (!terms.length) return Object.entries(geneKeys).flatMap(([role, key]) => (roles.has(role as keyof typeof geneKeys) ? [key] : []));
  return [
    ...terms.map(({ id, name }, index) => ({ label: `${name} (${id})`, mark: <Pie has={terms.map((_, other) => other === index)} radius={7} /> })),
    ...(roles.delete('seed') ? [{ label: geneKeys.seed.label, mark: <Pie has={[]} radius={6.5} heavy /> }] : []),
    ...(roles.size ? [{ label: 'Candidate', mark: <Pie has={[]} radius={5} /> }] : []),
  ];
}

function edgeLegend({ edges }: Scene, layers: Key[], selected?: string): (Key | OwnKey)[] {
  const strong = edges.filter(({ weak }) => !weak);
  const line = (strength: number) => ({ label: `Edge strength ${strength.toFixed(2)}`, mark: <path d="M-8 0h16" stroke={neutral} stroke-width={widthOf(strength)} /> });
  const extremes = new Set(strong.length ? [strong[0], strong.at(-1)!].map(({ strength }) => Math.floor(strength * 100 + 1e-6) / 100) : []);
  return [
    ...(layers.length ? layers : [...extremes].map(line)),
    ...(strong.length < edges.length ? [{ label: `Further edge that joins the parts${selected ? ` or leads to ${selected}` : ''}`, mark: <path d="M-8 0h14" stroke="currentColor" {...weakLine} /> }] : []),
  ];
}

function captionOf({ nodes, edges, strength, thinnedFrom, hidden }: Scene, { info, byLayer, notes }: Look): string {
  const drawn = edges.filter(({ weak }) => !weak).length;
  const sentences = [
    `Edges have a strength of ${strength.toFixed(2)} or more, where 1 joins genes that are each other’s closest.`,
    thinnedFrom && `Of ${thinnedFrom} such edges, ${drawn} are drawn: the strongest, and among equals those whose genes share most neighbours.`,
    hidden.length > 0 && `Hidden: edges whose strongest source is ${hidden.map((layer) => sourceLabel(info, layer)).join(' or ')}.`,
    byLayer && 'An edge is drawn as its strongest source, and a stronger one is thicker.',
    nodes.some(({ row }) => row.rank > 0) && 'A larger candidate ranks higher.',
    ...notes,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Draws the network with its legend, for the screen and for a file alike. A selection brings out its own edges. */
export function drawScene(scene: Scene, look: Look): Drawing {
  const { nodes, edges, frame } = scene;
  const selected = nodes.find(({ row }) => row.symbol === look.selected)?.row.symbol;
  const isPicked = ({ a, b }: DrawnEdge) => !!look.edge?.includes(a) && look.edge.includes(b);
  const brought = edges.filter((edge) => edge.a === selected || edge.b === selected || isPicked(edge));
  const near = new Set([selected, ...brought.flatMap(({ a, b }) => [a, b])]);
  const bottom = Math.max(frame.height, ...nodes.map(({ y, radius, label }) => Math.max(y + radius, label.y + label.halfHeight)));
  const selection = selected ? [{ label: `Selected: ${selected}`, mark: <Ring radius={6} /> }] : [];
  const geneKeyLines = legend([...geneLegend(scene, look), ...selection], frame.width, bottom + 12);
  const layers = layerKeys(scene, look);
  const edgeKeyLines = legend(edgeLegend(scene, [...layers.values()], selected), frame.width, geneKeyLines.height);
  const caption = footnote(captionOf(scene, look), frame.width, edgeKeyLines.height);

  const line = (edge: Scene['edges'][number]) => {
    const [from, to] = edge.ends;
    const ends = { x1: round(from.x), y1: round(from.y), x2: round(to.x), y2: round(to.y) };
    const key = edge.weak ? undefined : layers.get(layerOf(edge));
    const stressed = brought.includes(edge);
    const stroke = key?.colour ?? (stressed || edge.weak ? 'currentColor' : neutral);
    const style = edge.weak ? weakLine : { 'stroke-width': round(widthOf(edge.strength) + (isPicked(edge) ? 2 : 0)), 'stroke-dasharray': key?.dash };
    return (
      <g key={`${edge.a} ${edge.b}`} data-a={edge.a} data-b={edge.b}>
        <line {...ends} {...style} stroke={stroke} stroke-opacity={selected && !stressed ? 0.3 : edge.weak ? 0.7 : 0.85} />
        <line {...ends} stroke-width="9" pointer-events="stroke" />
      </g>
    );
  };
  return {
    height: caption.height,
    marks: (
      <g>
        <g>{edges.toReversed().map(line)}</g>
        <g>
          {nodes.map((node) => (
            <Gene key={node.row.symbol} node={node} look={look} faint={!!selected && !near.has(node.row.symbol)} />
          ))}
        </g>
        {geneKeyLines.marks}
        {edgeKeyLines.marks}
        {caption.marks}
      </g>
    ),
  };
}
