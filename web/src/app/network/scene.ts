import cytoscape, { type Core, type ElementDefinition, type StylesheetJson } from 'cytoscape';
import type { Graph, Info } from '../../engine/types';
import { figureFont } from '../figures/Figure';
import { geneKeys, roleOf, type Key } from '../figures/legend';
import { layerColour, layerLabel, neutral } from '../layers';
import { arrange, startingRing } from './layout';

export interface NodeData {
  id: string;
  name: string;
  description: string;
  entrez: number;
  role: keyof typeof geneKeys;
  rank: number;
  score: number;
  colour: string;
  size: number;
}

export interface EdgeData {
  source: string;
  target: string;
  weight: number;
  /** The strongest of its layers, which gives its colour. */
  interaction: string;
  layers: string[];
  colour: string;
  width: number;
}

const noLayer = 'diffusion';
export const sceneCaption = 'A larger candidate has a higher score. An edge has its strongest layer’s colour, and a heavier one is thicker.';
export const labelSize = 12;
export const edgeOpacity = 0.55;
const margin = 14;
const largestFit = 1.25;

export function edgeKeys(info: Info, { edges }: Graph): (Key & { layer: string })[] {
  const layers = [...new Set(edges.map((edge) => edge.layers[0] ?? noLayer))].sort((a, b) => Number(a === noLayer) - Number(b === noLayer) || a.localeCompare(b));
  const unlayered = info.layers.length ? 'Shared neighbours only' : 'Edge';
  return layers.map((layer) => ({
    layer,
    label: layer === noLayer ? unlayered : layerLabel(info, layer),
    colour: layer === noLayer ? neutral : layerColour(layer),
    shape: 'line',
  }));
}

function elementsOf({ nodes, edges }: Graph): ElementDefinition[] {
  const best = Math.max(...nodes.filter(({ rank }) => rank).map(({ score }) => score)) || 1;
  const heaviest = Math.max(...edges.map(({ weight }) => weight));
  return [
    ...nodes.map((row) => {
      const { symbol, name, entrez, rank, score } = row;
      const role = roleOf(row);
      const size = rank === 0 ? 20 : 10 + 12 * Math.sqrt(Math.max(0, score / best));
      return { data: { id: symbol, name: symbol, description: name, entrez, role, rank, score, colour: geneKeys[role].colour, size } satisfies NodeData };
    }),
    ...edges.map(({ a, b, weight, layers }) => {
      const colour = layers.length ? layerColour(layers[0]) : neutral;
      const data: EdgeData = { source: a, target: b, weight, interaction: layers[0] ?? noLayer, layers, colour, width: 0.7 + (3.3 * weight) / heaviest };
      return { data: { ...data, id: `${a} ${b}` } };
    }),
  ];
}

/** The canvas cannot use CSS colours, so it takes them from its container. */
export function styleFor(container: HTMLElement): StylesheetJson {
  const { color, backgroundColor } = getComputedStyle(container);
  return [
    {
      selector: 'node',
      style: {
        'background-color': 'data(colour)',
        width: 'data(size)',
        height: 'data(size)',
        label: 'data(name)',
        color,
        'font-family': figureFont,
        'font-size': labelSize,
        'font-weight': 500,
        'text-margin-y': -2,
        'text-outline-color': backgroundColor,
        'text-outline-width': 1.5,
      },
    },
    { selector: 'node[role="seed"]', style: { shape: 'diamond' } },
    { selector: 'node[role="known"]', style: { shape: 'round-rectangle' } },
    { selector: 'edge', style: { 'line-color': 'data(colour)', width: 'data(width)', opacity: edgeOpacity, 'curve-style': 'straight' } },
    { selector: '.far', style: { opacity: 0.15 } },
    { selector: 'node.far', style: { opacity: 0.4 } },
    { selector: 'node.chosen', style: { 'border-width': 3, 'border-color': color, 'font-weight': 700 } },
    { selector: 'edge.chosen', style: { opacity: 1, width: 5 } },
    { selector: '.off', style: { display: 'none' } },
  ];
}

export function fit(scene: Core): void {
  scene.fit(undefined, margin);
  if (scene.zoom() > largestFit) scene.zoom(largestFit).center();
}

export function createScene(container: HTMLElement, graph: Graph): Core {
  const scene = cytoscape({
    container,
    elements: elementsOf(graph),
    style: styleFor(container),
    layout: startingRing,
    autounselectify: true,
    boxSelectionEnabled: false,
    // The wheel is left to scroll the page; buttons zoom.
    userZoomingEnabled: false,
    minZoom: 0.2,
    maxZoom: 4,
  });
  arrange(scene, margin);
  fit(scene);
  return scene;
}

/** Cytoscape desktop opens this with File > Import > Network from File. */
export function toCyjs(scene: Core, name: string): string {
  const elements = {
    nodes: scene.nodes().map((node) => ({ data: node.data() as NodeData, position: node.position() })),
    edges: scene.edges().not('.off').map((edge) => ({ data: edge.data() as EdgeData })),
  };
  return JSON.stringify({ data: { name }, elements }, null, 1);
}
