import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Locus, LocusGene, Ranking } from '../../engine/types';
import { chart, Line } from '../figures/chart';
import { Figure, halo } from '../figures/Figure';
import { placeLabels } from '../figures/labels';
import { geneKeys, Mark, roleOf, type Key } from '../figures/legend';
import { count } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { neutral } from '../layers';
import { useSession } from '../session';
import { set } from '../state/edits';
import { Awaited } from '../ui/Awaited';
import { subjectOf } from './title';

const mostGenes = 2500;
const labelled = 10;
const leadKey: Key = { label: 'Lead position', colour: neutral, shape: 'dashed' };

const megabases = ({ start, end }: LocusGene) => (start + end) / 2e6;

function Plot({ locus, genes, among, subject }: { locus: Locus; genes: LocusGene[]; among: number; subject: string }): VNode {
  const { analysis, update } = useSession();
  const seeds = genes.filter(({ rank }) => !rank);
  const prominent = genes.slice(0, seeds.length + labelled);
  const places = [...genes.map(megabases), ...(locus.lead ? [locus.lead / 1e6] : [])];
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const margin = (last - first) * 0.04 || 0.1;
  const span: [number, number] = [Math.max(0, first - margin), last + margin];
  const best = Math.max(1, Math.min(among, ...genes.slice(seeds.length).map(({ genomeRank }) => genomeRank)) / 2);

  const draw = chart({
    x: { label: `Chromosome ${locus.chromosome} (Mb, ${locus.assembly})`, domain: span },
    // Known genes have no rank, and sit in a lane of their own above the rest.
    y: { label: 'Rank in the genome', domain: [among, Math.min(best, among / 20)], log: true, inset: seeds.length ? 34 : 8 },
    height: seeds.length ? 240 : 215,
    keys: [...(seeds.length ? [geneKeys.seed] : []), geneKeys.known, geneKeys.novel, ...(locus.lead ? [leadKey] : [])],
    marks: (x, y) => {
      const at = (gene: LocusGene) => ({ x: x(megabases(gene)), y: gene.rank ? y(gene.genomeRank) : 24 });
      const selected = genes.filter(({ symbol }) => symbol === analysis.gene);
      const named = [...new Set([...prominent, ...selected])].map((gene) => ({ text: gene.symbol, ...at(gene) }));
      return (
        <>
          {!!locus.lead && <Line {...leadKey} points={[12, y(among)].map((end) => [x(locus.lead! / 1e6), end])} />}
          {genes.toReversed().map((gene) => (
            <g key={gene.symbol} class="point" opacity={prominent.includes(gene) ? 1 : 0.7} onClick={() => update(set({ gene: gene.symbol }), 'replace')}>
              <title>{gene.rank ? `${gene.symbol}: rank ${count(gene.rank)} here, and ${count(gene.genomeRank)} in the genome` : `${gene.symbol}: known gene`}</title>
              <Mark {...geneKeys[roleOf(gene)]} {...at(gene)} size={prominent.includes(gene) ? 4.2 : 2.8} />
            </g>
          ))}
          {selected.map((gene) => (
            <circle key="ring" cx={at(gene).x} cy={at(gene).y} r="7" fill="none" stroke="currentColor" stroke-width="1.5" />
          ))}
          {placeLabels(named, [x(span[0]) - 8, x(span[1]) + 16]).map((label) => (
            <text key={`label ${label.text}`} {...halo} x={label.x} y={label.y + 4} text-anchor="middle" font-size="11" font-weight="600" font-style="italic" fill="currentColor">
              {label.text}
            </text>
          ))}
        </>
      );
    },
  });
  return <Figure name="region" title={`Ranks along ${locus.id}`} subject={subject} draw={draw} />;
}

/** Rank against position, for one of the query's regions at a time. */
export function RegionPlot({ ranking }: { ranking: Ranking }): VNode {
  const { query, view } = useSession().analysis;
  const regions = query.regions?.filter((region) => !ranking.inputs.some(({ items }) => items.some(({ input, status }) => input === region && status !== 'found'))) ?? [];
  const [chosen, setChosen] = useState('');
  const region = regions.includes(chosen) ? chosen : regions.at(0);
  const answer = useAnswer('loci', region ? { query, only: region, top: mostGenes } : null);
  return (
    <>
      {regions.length > 1 && (
        <label class="row">
          Region
          <select value={region} onChange={(event) => setChosen(event.currentTarget.value)}>
            {regions.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      <Awaited answer={answer} label="Plotting the region">
        {({ loci, among }) =>
          loci.map((locus) => {
            const genes = locus.genes.filter(({ chromosome, rank, diseases }) => chromosome && (!view.known || !rank || diseases.length));
            return (
              <div key={locus.id}>
                {genes.some(({ rank, genomeRank }) => !rank || genomeRank) && (
                  <Plot locus={locus} genes={genes} among={among} subject={subjectOf(ranking)} />
                )}
                {locus.others.length > 0 && <p class="hint">Only the best {count(mostGenes)} candidates are drawn.</p>}
              </div>
            );
          })
        }
      </Awaited>
    </>
  );
}
