import type { Cohort, CohortGene } from '../../engine/types';
import { textWidth, wrap, type Draw } from '../figures/Figure';
import { footnote, geneKeys, legend, Mark } from '../figures/legend';
import { counted, percent } from '../format';
import { variantsText } from './parts';

const ink = '#0b62a8';
/** The engine lists the edges among so many genes. */
const mostGenes = 30;
const mostFamilies = 12;

const widest = (texts: string[], size = 12, weight = 400) => Math.max(0, ...texts.map((text) => textWidth(text, size, weight)));

/** A bar for each gene's chance, and an arc for each edge. */
export function drawLeaders({ genes: all, edges }: Cohort): Draw {
  const genes = all.slice(0, mostGenes);
  const rows = new Map(genes.map(({ symbol }, row) => [symbol, 12 + 20 * row]));
  const labels = genes.map(({ chanceText, families }) => `${chanceText}, ${counted(families, 'family', 'families')}`);
  return (width) => {
    const axis = edges.length ? Math.min(130, width / 5) : 8;
    const left =
      axis +
      20 +
      widest(
        genes.map(({ symbol }) => symbol),
        12,
        600,
      );
    const length = Math.max(20, width - left - widest(labels) - 10);
    const edgeKey = { label: 'Edge of the network: the heavier, the stronger', colour: ink, shape: 'line' } as const;
    const keys = legend([geneKeys.known, geneKeys.novel, ...(edges.length ? [edgeKey] : [])], width, 20 * genes.length + 8);
    const note = footnote(
      edges.length ? 'Edges count in no chance.' : 'The network has no edge among these genes.',
      width,
      keys.height,
    );
    const marks = (
      <g>
        {edges.map(({ a, b, strength }) => {
          const [from, to] = [Math.min(rows.get(a)!, rows.get(b)!), Math.max(rows.get(a)!, rows.get(b)!)];
          const reach = (axis - 4) * Math.sqrt((to - from) / (20 * genes.length));
          return (
            <path
              key={`${a} ${b}`}
              d={`M${axis} ${from}A${reach} ${(to - from) / 2} 0 0 0 ${axis} ${to}`}
              fill="none"
              stroke={ink}
              stroke-opacity="0.7"
              stroke-width={0.7 + 2.5 * strength}
            />
          );
        })}
        {genes.map(({ symbol, chance, diseases }, row) => (
          <g key={symbol} transform={`translate(0 ${rows.get(symbol)})`} fill="currentColor">
            <Mark {...geneKeys[diseases.length ? 'known' : 'novel']} x={axis} y={0} />
            <text x={axis + 11} y={4} font-weight="600">
              {symbol}
            </text>
            <rect x={left} y={-6} width={Math.max(1, chance * length)} height={12} fill="#4a92d0" />
            <text x={left + chance * length + 6} y={4}>
              {labels[row]}
            </text>
          </g>
        ))}
        {keys.marks}
        {note.marks}
      </g>
    );
    return { height: note.height, marks };
  };
}

/** A gene's families, numbered, with their genotypes. Below them, a row for each shared sign. */
export function drawFamilies({ candidates, signs = [] }: CohortGene): Draw {
  const drawn = candidates.slice(0, mostFamilies);
  return (width) => {
    const step = Math.min(30, (width * 0.45) / drawn.length);
    const tail = 78;
    const left = Math.min(widest(signs.map(({ label }) => label)) + 12, width - tail - step * drawn.length);
    const x = (column: number) => left + step * (column + 0.5);
    let y = 0;
    const lines = (text: string, room: number, indent: number) =>
      wrap(text, room).map((line, index) => (
        <text key={index} x={indent} y={(y += 15)}>
          {line}
        </text>
      ));
    const families = drawn.map((each, column) => (
      <g key={each.family}>
        <text y={y + 15} font-weight="600">
          {column + 1}
        </text>
        {lines(`${each.family}. ${each.label}: ${variantsText(each)}`, width - 22, 22)}
      </g>
    ));
    const top = (y += signs.length ? 26 : 0);
    const rows = signs.map(({ id, label, families: having, inCohort }) => {
      const middle = (y += 6) + 11;
      return (
        <g key={id}>
          <path d={`M0 ${y}H${x(drawn.length) + tail - step}`} stroke="currentColor" stroke-opacity="0.15" />
          {lines(label, left - 6, 0)}
          {drawn.map(({ family }, column) => (
            <circle
              key={family}
              cx={x(column)}
              cy={middle}
              r={having.includes(family) ? 5 : 1.2}
              fill={having.includes(family) ? ink : 'currentColor'}
            />
          ))}
          <text x={x(drawn.length) + tail - step} y={middle + 4} text-anchor="end">
            {percent(inCohort)}
          </text>
        </g>
      );
    });
    const more =
      candidates.length > drawn.length ? ` The likeliest ${drawn.length} of ${candidates.length} families are drawn.` : '';
    const meaning = signs.length
      ? 'A large dot is a sign that was recorded, itself or in a narrower form.'
      : 'These patients share no telling sign.';
    const note = footnote(meaning + more, width, y + 8);
    const marks = (
      <g fill="currentColor">
        {families}
        {signs.length > 0 && (
          <g font-weight="600" text-anchor="middle">
            {drawn.map(({ family }, column) => (
              <text key={family} x={x(column)} y={top}>
                {column + 1}
              </text>
            ))}
            <text x={x(drawn.length) + tail - step} y={top} text-anchor="end">
              Cohort
            </text>
          </g>
        )}
        {rows}
        {note.marks}
      </g>
    );
    return { height: note.height, marks };
  };
}
