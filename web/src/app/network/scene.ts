import type { Graph, Row } from '../../engine/types';
import { textWidth } from '../figures/Figure';
import { cutsBox, type Box, type Position, type Segment } from '../figures/geometry';
import { edgesToDraw, layerOf, mostEdges, usualStrength, type DrawnEdge } from './edges';
import type { NetworkState } from './kept';
import { arrange, frameFor, placeLabels, settle, toFrame, type Extent, type Frame } from './layout';

export interface SceneNode extends Position, Extent {
  row: Row;
  label: Box;
  /** An edge runs behind its label. */
  crossed: boolean;
}

/** A network as it is drawn at one width. */
export interface Scene {
  frame: Frame;
  nodes: SceneNode[];
  edges: (DrawnEdge & { ends: Segment })[];
  strength: number;
  /** How many edges reach that strength, when only the first of them are drawn. */
  thinnedFrom?: number;
  /** The sources whose edges are left out. */
  hidden: string[];
}

export const labelWeight = ({ rank }: Row): number => (rank === 0 ? 700 : 400);

/** Names the drawn genes, since a dragged gene's place means nothing among others. */
export const genesOf = ({ nodes }: Graph): string => nodes.map(({ symbol }) => symbol).toSorted().join(' ');

export const draggedIn = (graph: Graph, { dragged }: NetworkState): [string, number, number][] => (dragged?.genes === genesOf(graph) ? dragged.places : []);

function extentsOf({ nodes }: Graph): Extent[] {
  const first = nodes.findIndex(({ rank }) => rank > 0);
  return nodes.map((row, index) => ({
    radius: row.rank === 0 ? 11 : 9.5 - (2.5 * (index - first)) / (nodes.length - first),
    // Italics lean out, and another program may set the figure in a wider font.
    labelWidth: 1.06 * textWidth(row.symbol, 12, labelWeight(row)),
  }));
}

/** Each graph's layouts, by width. They follow the usual edges, so that genes stay put as the slider moves. */
const layouts = new WeakMap<Graph, Map<number, Position[]>>();

function layoutOf(graph: Graph, numbers: Map<string, number>, extents: Extent[], frame: Frame): Position[] {
  const byWidth = layouts.get(graph) ?? new Map<number, Position[]>();
  if (!byWidth.has(frame.width)) {
    const usual = edgesToDraw(graph.edges, usualStrength(graph), mostEdges(graph, usualStrength(graph)));
    const links = usual.map(({ a, b, strength }) => ({ a: numbers.get(a)!, b: numbers.get(b)!, length: 1.5 - 0.6 * strength }));
    layouts.set(graph, byWidth.set(frame.width, arrange(extents, links, frame)));
  }
  return byWidth.get(frame.width)!;
}

export function sceneOf(graph: Graph, state: NetworkState, width: number, selected?: string): Scene {
  const { strength = usualStrength(graph), hiddenLayers = [] } = state;
  const [frame, extents] = [frameFor(graph.nodes.length, width), extentsOf(graph)];
  const numbers = new Map(graph.nodes.map(({ symbol }, index) => [symbol, index]));
  const wanted = [...layoutOf(graph, numbers, extents, frame)];
  const dragged = draggedIn(graph, state).flatMap(([symbol, x, y]) => {
    const gene = numbers.get(symbol);
    if (gene === undefined) return [];
    wanted[gene] = toFrame({ x, y }, frame);
    return [gene];
  });
  const points = settle(wanted, extents, [...new Set([...dragged, ...wanted.keys()])], frame);
  const [shown, most] = [graph.edges.filter((edge) => !hiddenLayers.includes(layerOf(edge))), mostEdges(graph, strength)];
  const reaching = shown.filter((edge) => edge.strength >= strength).length;
  const hidden = hiddenLayers.filter((layer) => graph.edges.some((edge) => layerOf(edge) === layer));
  const edges = edgesToDraw(shown, strength, most, selected).map((edge) => ({
    ...edge,
    ends: [points[numbers.get(edge.a)!], points[numbers.get(edge.b)!]] as Segment,
  }));
  const labels = placeLabels(points, extents, edges.map(({ ends }) => ends), width);
  const nodes = graph.nodes.map((row, gene) => ({ row, ...points[gene], ...extents[gene], label: labels[gene], crossed: edges.some(({ ends }) => cutsBox(ends, labels[gene])) }));
  return { frame, nodes, edges, strength, hidden, thinnedFrom: most && reaching > most ? reaching : undefined };
}
