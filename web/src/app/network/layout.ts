import type { Core, Position } from 'cytoscape';

/** The room that a gene and its label need. */
const cell = { width: 62, height: 38 };
const cellsPerGene = 3.2;
const spacingRounds = 60;
const boundingBox = { x1: 0, y1: 0, w: 800, h: 800 };

export const startingRing = { name: 'circle', boundingBox } as const;

/** Turns the points so that their longest extent lies along x. */
function levelled(points: Position[]): Position[] {
  const mean = (of: (point: Position) => number) => points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const angle = Math.atan2(2 * mean(({ x, y }) => (x - midX) * (y - midY)), mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2)) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

/** Spreads values over a length, halfway to even spacing, which opens clusters and draws stragglers in. */
function spread(values: number[], length: number): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const extent = sorted[sorted.length - 1] - sorted[0] || 1;
  return values.map((value) => (length * ((value - sorted[0]) / extent + sorted.indexOf(value) / (values.length - 1 || 1))) / 2);
}

/** Nudges apart the points whose cells overlap. */
function separate(points: Position[]): void {
  for (let round = 0; round < spacingRounds; round++) {
    points.forEach((a, index) => {
      for (const b of points.slice(0, index)) {
        const [dx, dy] = [(a.x - b.x) / cell.width, (a.y - b.y) / cell.height || 0.01];
        const distance = Math.hypot(dx, dy);
        if (distance >= 1.1) continue;
        const push = (1.1 - distance) / distance / 2;
        const [x, y] = [dx * push * cell.width, dy * push * cell.height];
        Object.assign(a, { x: a.x + x, y: a.y + y });
        Object.assign(b, { x: b.x - x, y: b.y - y });
      }
    });
  }
}

/** A force layout that fills the canvas and keeps labels apart. It has no random start, so a figure can be made again. */
export function arrange(scene: Core, margin: number): void {
  const nodes = scene.nodes();
  scene.layout({ name: 'cose', boundingBox, fit: false, animate: false, nodeRepulsion: () => 400_000, idealEdgeLength: () => 70, numIter: 150, coolingFactor: 0.97 }).run();

  const [width, height] = [scene.width() - 2 * margin - cell.width, scene.height() - 2 * margin - cell.height];
  const growth = Math.max(0.5, Math.sqrt((nodes.length * cellsPerGene * cell.width * cell.height) / (width * height)));
  const level = levelled(nodes.map((node) => node.position()));
  const [long, short] = [level.map(({ x }) => x), level.map(({ y }) => y)];
  const [xs, ys] = [spread(width >= height ? long : short, width * growth), spread(width >= height ? short : long, height * growth)];
  const points = xs.map((x, index) => ({ x, y: ys[index] }));
  separate(points);
  nodes.positions((_, index) => points[index]);
}
