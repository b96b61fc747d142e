import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Loci as Result, Locus, LocusGene } from '../../engine/types';
import { formatBases } from '../figures/numbers';
import { count, counted } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { GeneButton } from '../results/GeneButton';
import { subjectOf } from '../results/title';
import { useSession } from '../session';
import { SaveTable } from '../share/SaveTable';
import { Awaited } from '../ui/Awaited';
import type { AnswerProps } from '../views';
import { LociPlot } from './LociPlot';

const depths = [1, 3, 5, 10];

interface Columns {
  chances: boolean;
  leads: boolean;
}

function GeneLine({ gene, locus, chances, leads }: Columns & { gene: LocusGene; locus: Locus }): VNode {
  const selected = useSession().analysis.gene === gene.symbol;
  return (
    <tr data-symbol={gene.symbol} aria-current={selected || undefined} class={gene.rank ? undefined : 'known'}>
      <td>{gene.rank || 'known'}</td>
      <td class="words">
        <GeneButton symbol={gene.symbol} />
      </td>
      <td class="words wide hint">{gene.name}</td>
      {chances && <td>{gene.chanceText}</td>}
      <td>{gene.genomeRank > 0 && count(gene.genomeRank)}</td>
      {leads && <td>{!!locus.lead && (gene.distance ? formatBases(gene.distance) : 'spans it')}</td>}
    </tr>
  );
}

function Support({ gene: { symbol, supportText } }: { gene: LocusGene }): VNode | null {
  if (!supportText) return null;
  return (
    <tr class="support">
      <td colSpan={6} class="words hint">
        For {symbol}: {supportText}
      </td>
    </tr>
  );
}

function LocusLines({ locus, ...columns }: Columns & { locus: Locus }): VNode {
  const place = locus.name ? locus.band : locus.input;
  const facts = [place, counted(locus.ranked, 'candidate'), locus.nearest && `nearest gene ${locus.nearest}`];
  return (
    <tbody data-locus={locus.id}>
      <tr>
        <th scope="rowgroup" colSpan={6} class="words">
          {locus.label} <span class="hint">{facts.filter((fact) => fact && fact !== locus.label).join(' · ')}</span>
        </th>
      </tr>
      {locus.genes.map((gene) => (
        <GeneLine key={gene.symbol} gene={gene} locus={locus} {...columns} />
      ))}
      {locus.genes.length > 0 && <Support gene={locus.genes[0]} />}
    </tbody>
  );
}

const hasGenomeRanks = ({ loci }: Result) => loci.some(({ genes }) => genes.some(({ rank, genomeRank }) => !rank || genomeRank));

/** The best genes of each of the query's regions. */
export function Loci({ ranking }: AnswerProps): VNode {
  const { host, analysis } = useSession();
  const [top, setTop] = useState(3);
  const request = { query: analysis.query, top };
  const hasRegions = analysis.query.regions ?? analysis.query.regionGenes;
  const answer = useAnswer('loci', hasRegions ? request : null);
  if (!hasRegions) {
    return <p class="empty">Add regions, or the lead positions of a GWAS, and the best genes of each appear here.</p>;
  }
  return (
    <Awaited answer={answer} label="Ranking each locus">
      {(result) => {
        const columns = { chances: result.loci.some(({ hasChances }) => hasChances), leads: result.loci.some(({ lead }) => lead) };
        return (
          <>
            {hasGenomeRanks(result) && <LociPlot result={result} subject={subjectOf(ranking)} />}
            <div class="row">
              <label class="row fixed">
                Candidates for each locus
                <select id="loci-top" value={top} onChange={({ currentTarget }) => setTop(Number(currentTarget.value))}>
                  {depths.map((depth) => (
                    <option key={depth}>{depth}</option>
                  ))}
                  <option value={0}>all</option>
                </select>
              </label>
              <div class="push">
                <SaveTable name="loci" write={(format, controls) => host.engine.call('exportLoci', { ...request, format }, controls)} />
              </div>
            </div>
            <table id="loci">
              <caption class="hint">{result.meaning}</caption>
              <thead>
                <tr>
                  <th scope="col">Rank</th>
                  <th scope="col" class="words">Gene</th>
                  <th scope="col" class="words wide">Name</th>
                  {columns.chances && <th scope="col">Chance</th>}
                  <th scope="col">In genome</th>
                  {columns.leads && <th scope="col">From lead</th>}
                </tr>
              </thead>
              {result.loci.map((locus) => (
                <LocusLines key={locus.id} locus={locus} {...columns} />
              ))}
            </table>
          </>
        );
      }}
    </Awaited>
  );
}
