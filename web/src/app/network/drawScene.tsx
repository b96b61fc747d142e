import type { Core, EdgeSingular } from 'cytoscape';
import type { Draw } from '../figures/Figure';
import { legend, Mark, type Key } from '../figures/legend';
import { edgeOpacity, labelSize, type EdgeData, type NodeData } from './scene';

/** Draws the network as the user has arranged it, for export. */
export function drawScene(scene: Core, keys: Key[]): Draw {
  return (width) => {
    const box = scene.nodes().boundingBox();
    const scale = Math.min(1.3, width / box.w);
    const below = legend(keys, width, box.h * scale + 14);
    return {
      height: below.height,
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
              const { name, role, colour, size } = node.data() as NodeData;
              const { x, y } = node.position();
              const label = { x, y: y - size / 2 - 4, 'text-anchor': 'middle', 'font-size': labelSize, 'font-weight': 500 } as const;
              return (
                <g key={name}>
                  <Mark shape={role === 'seed' ? 'diamond' : 'dot'} colour={colour} x={x} y={y} size={size / (role === 'seed' ? 2.6 : 2)} />
                  <text {...label} fill="currentColor" stroke="#fff" stroke-width="3" stroke-linejoin="round" paint-order="stroke">
                    {name}
                  </text>
                </g>
              );
            })}
          </g>
          {below.marks}
        </g>
      ),
    };
  };
}
