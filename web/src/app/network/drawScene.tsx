import type { Core, EdgeSingular } from 'cytoscape';
import { halo, type Draw } from '../figures/Figure';
import { geneKeys, legend, Mark, type Key } from '../figures/legend';
import { edgeOpacity, labelSize, sceneCaption, type EdgeData, type NodeData } from './scene';

/** Draws the network as the user has arranged it, for export. */
export function drawScene(scene: Core, keys: Key[]): Draw {
  return (width) => {
    const box = scene.nodes().boundingBox();
    const scale = Math.min(1.3, width / box.w);
    const below = legend(keys, width, box.h * scale + 14);
    return {
      height: below.height + 19,
      marks: (
        <g>
          <g transform={`translate(${(width - box.w * scale) / 2} 0) scale(${scale}) translate(${-box.x1} ${-box.y1})`}>
            {scene.edges().not('.off').map((element) => {
              const edge = element as EdgeSingular;
              const { colour, width: thickness } = edge.data() as EdgeData;
              const [from, to] = [edge.source().position(), edge.target().position()];
              return <line key={edge.id()} x1={from.x} y1={from.y} x2={to.x} y2={to.y} stroke={colour} stroke-width={thickness} stroke-opacity={edgeOpacity} />;
            })}
            {scene.nodes().map((node) => {
              const { name, role, size } = node.data() as NodeData;
              const { x, y } = node.position();
              const label = { x, y: y - size / 2 - 4, 'text-anchor': 'middle', 'font-size': labelSize, 'font-weight': 500 } as const;
              return (
                <g key={name}>
                  <Mark {...geneKeys[role]} x={x} y={y} size={size / (role === 'seed' ? 2.6 : 2)} />
                  <text {...label} {...halo} fill="currentColor">
                    {name}
                  </text>
                </g>
              );
            })}
          </g>
          {below.marks}
          <text y={below.height + 13} fill="currentColor" fill-opacity="0.8">
            {sceneCaption}
          </text>
        </g>
      ),
    };
  };
}
