import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Graph, Info } from '../../engine/types';
import { download } from '../download';
import { exportWidth, figureFont, SaveFigure, useWidth } from '../figures/Figure';
import { counted } from '../format';
import { useSession } from '../session';
import { set } from '../state/edits';
import { CloseButton } from '../ui/Dialog';
import { Evidence } from '../why/Evidence';
import { toCyjs } from './cytoscape';
import { drawScene } from './drawScene';
import { usualStrength } from './edges';
import type { NetworkState } from './kept';
import { frameFor, fromFrame } from './layout';
import { draggedIn, genesOf, sceneOf } from './scene';
import { useDrag, type Drag } from './useDrag';

export interface DrawingProps {
  info: Info;
  graph: Graph;
  state: NetworkState;
  change: (part: NetworkState) => void;
}

/** Widths come in steps, so that a window is not laid out afresh at each pixel of a resize. */
const widthStep = 40;
/** From this width on, the screen shows the exported figure itself. */
const wideEnough = 640;

export function Drawing({ info, graph, state, change, title }: DrawingProps & { title: string }): VNode {
  const { analysis, update } = useSession();
  const [frame, room] = useWidth<HTMLDivElement>();
  const [sliding, setSliding] = useState<number>();
  const width = room >= wideEnough ? exportWidth : Math.max(8, Math.round(room / widthStep)) * widthStep;
  const strength = sliding ?? state.strength ?? usualStrength(graph);

  const withDrag = (drag: Drag): NetworkState['dragged'] => {
    const { x, y } = fromFrame(drag, frameFor(graph.nodes.length, width));
    return { genes: genesOf(graph), places: [[drag.gene, x, y], ...draggedIn(graph, state).filter(([gene]) => gene !== drag.gene)] };
  };
  const [drag, handlers] = useDrag({
    drop: (dropped) => change({ dragged: withDrag(dropped) }),
    choose: (gene) => update(set({ gene: gene === analysis.gene ? undefined : gene }), 'replace'),
  });

  const sceneAt = (at: number) => sceneOf(graph, { ...state, strength, dragged: drag ? withDrag(drag) : state.dragged }, at, analysis.gene);
  const look = { info, terms: graph.terms, notes: graph.notes, selected: analysis.gene, byLayer: state.byLayer, edge: state.edge };
  const scene = room > 0 ? sceneAt(width) : undefined;
  const drawing = scene && drawScene(scene, look);
  const picked = scene?.edges.find(({ a, b }) => state.edge?.includes(a) && state.edge.includes(b));

  const isChanged = state.strength !== undefined || draggedIn(graph, state).length > 0 || !!scene?.hidden.length;
  const reset = () => change({ strength: undefined, dragged: undefined, hiddenLayers: undefined });

  function pickEdge(target: Element) {
    const { a, b } = target.closest<SVGElement>('[data-a]')?.dataset ?? {};
    if (a && b) change({ edge: [a, b] });
    else if (state.edge) change({ edge: undefined });
  }

  return (
    <figure data-figure="network" class="stack tight">
      <div class="row">
        <label class="row fixed">
          Edge strength
          <input
            id="edge-strength"
            type="range"
            min="0"
            max="1"
            step="0.01"
            value={strength}
            onInput={({ currentTarget }) => setSliding(currentTarget.valueAsNumber)}
            onChange={({ currentTarget }) => [change({ strength: currentTarget.valueAsNumber }), setSliding(undefined)]}
          />
          <span class="number hint" aria-hidden="true">≥ {strength.toFixed(2)}</span>
        </label>
        {isChanged && (
          <button type="button" id="network-reset" class="link" onClick={reset}>
            Reset
          </button>
        )}
        <span class="row fixed saves push">
          <SaveFigure name="network" title={title} draw={(at) => drawScene(sceneAt(at), look)} />
          <button type="button" data-save="network.cyjs" onClick={() => download('phenoweave-network.cyjs', toCyjs(graph, sceneAt(exportWidth), title, analysis.gene), 'application/json')}>
            Cytoscape
          </button>
        </span>
      </div>
      <div ref={frame} class="network">
        {drawing && (
          <svg
            role="img"
            aria-label={`${title}: ${counted(scene.nodes.length, 'gene')} and ${counted(scene.edges.length, 'edge')}, which are listed below. ${graph.notes.join(' ')}`}
            viewBox={`0 0 ${width} ${drawing.height}`}
            font-family={figureFont}
            font-size="12"
            onClick={({ target }) => pickEdge(target as Element)}
            {...handlers}
          >
            {drawing.marks}
          </svg>
        )}
        {picked && (
          <div class={`edge-card spread ${picked.ends[0].x + picked.ends[1].x > width ? 'left' : 'right'}`}>
            <Evidence info={info} a={picked.a} b={picked.b} />
            <CloseButton label="Close the evidence" onClick={() => change({ edge: undefined })} />
          </div>
        )}
      </div>
      <figcaption class="hint">Choose a gene for its reasons or an edge for its evidence, and drag genes to arrange them.</figcaption>
    </figure>
  );
}
