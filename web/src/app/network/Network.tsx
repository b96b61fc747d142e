import type { Core, EventObjectEdge, EventObjectNode } from 'cytoscape';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Graph, Info } from '../../engine/types';
import { download } from '../download';
import { SaveFigure } from '../figures/Figure';
import { geneKeys, Mark, type Key } from '../figures/legend';
import { counted } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { useMedia } from '../hooks/useMedia';
import { useSession } from '../session';
import { set } from '../state/edits';
import { Awaited } from '../ui/Awaited';
import { CloseButton } from '../ui/Dialog';
import { Check, Notes } from '../ui/parts';
import { Evidence } from '../why/Evidence';
import { drawScene } from './drawScene';
import { createScene, edgeKeys, fit, sceneCaption, styleFor, toCyjs, type EdgeData } from './scene';

const sizes = [10, 20, 50, 100];

function KeyMark({ shape, colour }: Key): VNode {
  return (
    <svg class="key" viewBox="0 0 16 14" aria-hidden="true">
      <Mark shape={shape} colour={colour} x={8} y={7} />
    </svg>
  );
}

function Drawing({ info, graph, title, children }: { info: Info; graph: Graph; title: string; children: ComponentChildren }): VNode {
  const { analysis, update } = useSession();
  const container = useRef<HTMLDivElement>(null);
  const [scene, setScene] = useState<Core>();
  const [hidden, setHidden] = useState<string[]>([]);
  const [edge, setEdge] = useState<EdgeData & { side: 'left' | 'right' }>();
  const dark = useMedia('(prefers-color-scheme: dark)');
  const lines = edgeKeys(info, graph);

  useLayoutEffect(() => {
    const created = createScene(container.current!, graph);
    created.on('tap', 'node', ({ target }: EventObjectNode) => update(set({ gene: target.id() }), 'replace'));
    created.on('tap', 'edge', ({ target, renderedPosition }: EventObjectEdge) => {
      setEdge({ ...(target.data() as EdgeData), side: renderedPosition.x > created.width() / 2 ? 'left' : 'right' });
    });
    created.on('tap', ({ target }) => target === created && setEdge(undefined));
    created.on('mouseover mouseout', 'node, edge', ({ type }) => container.current?.classList.toggle('point', type === 'mouseover'));
    created.on('resize', () => fit(created));
    setScene(created);
    setEdge(undefined);
    return () => created.destroy();
  }, [graph]);

  useLayoutEffect(() => void scene?.style(styleFor(container.current!)), [dark]);

  useLayoutEffect(() => {
    if (!scene || scene.destroyed()) return;
    const gene = scene.getElementById(analysis.gene ?? '');
    scene.elements().removeClass('far chosen off');
    scene.edges().filter((line) => hidden.includes((line.data() as EdgeData).interaction)).addClass('off');
    if (gene.nonempty()) scene.elements().not(gene.addClass('chosen').closedNeighborhood()).addClass('far');
    if (edge) scene.getElementById(`${edge.source} ${edge.target}`).addClass('chosen');
  }, [scene, analysis.gene, hidden, edge]);

  const zoom = (factor: number) => scene?.zoom({ level: scene.zoom() * factor, renderedPosition: { x: scene.width() / 2, y: scene.height() / 2 } });

  return (
    <figure data-figure="network">
      <div class="row tools">
        {children}
        <div class="segments saves push" role="group" aria-label="Zoom">
          <button type="button" aria-label="Zoom in" onClick={() => zoom(1.3)}>
            +
          </button>
          <button type="button" aria-label="Zoom out" onClick={() => zoom(1 / 1.3)}>
            −
          </button>
          <button type="button" onClick={() => scene && fit(scene)}>
            Fit
          </button>
        </div>
        {scene && (
          <span class="row fixed saves">
            <SaveFigure name="network" title={title} draw={drawScene(scene, [...Object.values(geneKeys), ...lines.filter(({ layer }) => !hidden.includes(layer))])} />
            <button type="button" data-save="network.cyjs" onClick={() => download('phenoweave-network.cyjs', toCyjs(scene, title), 'application/json')}>
              Cytoscape
            </button>
          </span>
        )}
      </div>
      <div class="canvas-frame">
        <div ref={container} class="canvas" role="img" aria-label={`${title}: ${counted(graph.nodes.length, 'gene')} and ${counted(graph.edges.length, 'edge')}. The table below has the same candidates.`} />
        {edge && (
          <div class={`edge-card spread ${edge.side}`}>
            <Evidence info={info} a={edge.source} b={edge.target} />
            <CloseButton label="Close the evidence" onClick={() => setEdge(undefined)} />
          </div>
        )}
      </div>
      <figcaption class="stack tight">
        <div class="row legend">
          {Object.values(geneKeys).map((key) => (
            <span key={key.label}>
              <KeyMark {...key} /> {key.label}
            </span>
          ))}
        </div>
        <div class="row legend" role="group" aria-label="Edges, by their strongest layer">
          {lines.map((key) => (
            <Check key={key.layer} checked={!hidden.includes(key.layer)} onChange={(on) => setHidden(on ? hidden.filter((layer) => layer !== key.layer) : [...hidden, key.layer])}>
              <KeyMark {...key} /> {key.label}
            </Check>
          ))}
        </div>
        <p class="hint">{sceneCaption} Choose a gene for its reasons or an edge for its evidence, and drag genes to arrange them.</p>
      </figcaption>
    </figure>
  );
}

/** The seeds and the best candidates, as a network that shares its selection with the table. */
export function Network({ info, subject }: { info: Info; subject: string }): VNode {
  const { query, view } = useSession().analysis;
  const [limit, setLimit] = useState(20);
  const answer = useAnswer('graph', { query, view: { known: view.known, limit } });
  return (
    <Awaited answer={answer} label="Drawing the network">
      {(graph) => (
        <>
          {graph.nodes.length > 0 && (
            <Drawing info={info} graph={graph} title={`Known genes and best candidates: ${subject}`}>
              <label class="row">
                Candidates to draw
                <select id="network-size" value={limit} onChange={(event) => setLimit(Number(event.currentTarget.value))}>
                  {sizes.map((size) => (
                    <option key={size}>{size}</option>
                  ))}
                </select>
              </label>
            </Drawing>
          )}
          <Notes notes={graph.notes} />
        </>
      )}
    </Awaited>
  );
}
