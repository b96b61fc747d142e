import type { Edge, Graph, Info } from '../../engine/types';
import { layerLabel } from '../layers';

export interface DrawnEdge extends Edge {
  /** It is under the threshold, and drawn so that a part does not float, or to show what a selected gene is near. */
  weak: boolean;
}

/** Stands for the layer of an edge that no single layer has. */
const noLayer = 'diffusion';
const edgesPerGene = 1.5;
const edgesOfSelected = 8;

export const layerOf = ({ layers }: Edge): string => layers.at(0) ?? noLayer;

export function sourceLabel(info: Info, layer: string): string {
  if (layer !== noLayer) return layerLabel(info, layer);
  return info.layers.length ? 'Shared neighbours only' : 'Edge';
}

const usualCount = ({ nodes }: Graph) => Math.ceil(edgesPerGene * nodes.length);

/** The threshold that leaves the strongest edges only. */
export function usualStrength(graph: Graph): number {
  const last = graph.edges.at(usualCount(graph) - 1);
  return last ? Math.floor(last.strength * 100 + 1e-6) / 100 : 0;
}

/** No threshold can part edges of equal strength. Where it leaves a third too many, only the engine's first are drawn. */
export function mostEdges(graph: Graph, strength: number): number | undefined {
  const reaching = graph.edges.filter((edge) => edge.strength >= strength).length;
  return strength >= usualStrength(graph) && 3 * reaching > 4 * usualCount(graph) ? usualCount(graph) : undefined;
}

/** Keeps the edges that reach a strength, the strongest that join what those leave apart (Kruskal), and the selected gene's strongest. */
export function edgesToDraw(edges: Edge[], strength: number, most = Infinity, selected?: string): DrawnEdge[] {
  const own = edges.filter(({ a, b }) => a === selected || b === selected).slice(0, edgesOfSelected);
  const parents = new Map<string, string>();
  const root = (gene: string): string => (parents.has(gene) ? root(parents.get(gene)!) : gene);
  return edges.flatMap((edge, index) => {
    const [a, b] = [root(edge.a), root(edge.b)];
    if (a !== b) parents.set(a, b);
    const weak = edge.strength < strength || index >= most;
    return weak && a === b && !own.includes(edge) ? [] : [{ ...edge, weak }];
  });
}
