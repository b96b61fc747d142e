import type { VNode } from 'preact';
import type { Loci, Locus } from '../../engine/types';
import { chart } from '../figures/chart';
import { Figure, halo, textWidth, type Draw } from '../figures/Figure';
import { geneKeys, Mark, roleOf, type Key } from '../figures/legend';
import { count } from '../format';
import { neutral } from '../layers';
import { useSession } from '../session';
import { set } from '../state/edits';

const other: Key = { label: 'Other candidate in the locus', colour: neutral, shape: 'dot' };
const labelSize = 11;

/** A row for each locus, with its genes at their ranks in the genome. Distance may put the best one behind others here. */
export function LociPlot({ result: { loci, among }, subject }: { result: Loci; subject: string }): VNode {
  const { update } = useSession();
  const rows = loci.map((locus) => ({ locus, known: locus.genes.filter(({ rank }) => !rank), ranked: locus.genes.filter(({ genomeRank }) => genomeRank) }));
  const knownText = (known: Locus['genes']) => (known.length > 1 ? `${known[0].symbol} +${known.length - 1}` : (known.at(0)?.symbol ?? ''));
  const lane = Math.max(...rows.map(({ known }) => known.length && 18 + textWidth(knownText(known), labelSize, 600)));
  const label = { ...halo, 'font-size': labelSize, 'font-weight': 600, 'font-style': 'italic', fill: 'currentColor' };
  const choose = (gene: string) => ({ class: 'point', onClick: () => update(set({ gene }), 'replace') });
  const draw: Draw = chart({
    x: { label: `Rank among ${count(among)} genes (log scale)`, domain: [1, among], log: true, inset: lane },
    y: { label: '', domain: [loci.length - 0.4, -0.3], names: loci.map((locus) => locus.label) },
    height: 66 + 27 * loci.length,
    keys: [...(lane ? [geneKeys.seed] : []), geneKeys.known, geneKeys.novel, other],
    marks: (x, y) =>
      rows.map(({ locus, known, ranked: [best, ...rest] }, row) => (
        <g key={locus.id} transform={`translate(0 ${y(row)})`}>
          {[...new Set([...rest.map(({ genomeRank }) => genomeRank), ...locus.others].filter(Boolean).map((rank) => Math.round(x(rank))))].map((at) => (
            <circle key={at} cx={at} r="2.2" fill={other.colour} fill-opacity="0.7" />
          ))}
          {known.length > 0 && (
            <g {...choose(known[0].symbol)}>
              <Mark {...geneKeys.seed} x={x(1) - lane + 2} y={0} />
              <text {...label} x={x(1) - lane + 10} y="4">
                {knownText(known)}
              </text>
            </g>
          )}
          {best && (
            <g {...choose(best.symbol)}>
              <Mark {...geneKeys[roleOf(best)]} x={x(best.genomeRank)} y={0} size={5} />
              <text {...label} x={Math.min(x(best.genomeRank), x(among) + 16 - textWidth(best.symbol, labelSize, 600) / 2)} y="-9" text-anchor={best.genomeRank < 3 ? 'start' : 'middle'}>
                {best.symbol}
              </text>
            </g>
          )}
        </g>
      )),
  });
  return <Figure name="loci" title="The best gene of each locus" subject={subject} draw={draw} />;
}
