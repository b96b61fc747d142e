import type { VNode } from 'preact';
import type { Info, SharedItem } from '../../engine/types';
import { counted } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { layerColour, layerLabel } from '../layers';
import { useSession } from '../session';
import { settingsOf } from '../state/analysis';
import { Awaited } from '../ui/Awaited';
import { addressOf, Out } from '../ui/Out';
import { Few, NotInEdition } from '../ui/parts';

export function Swatch({ colour }: { colour: string }): VNode {
  return <span class="swatch" style={{ background: colour }} />;
}

function Item({ id, label, genes }: SharedItem): VNode {
  return (
    <li>
      <Out href={addressOf(id)} title={id}>
        {label || id}
      </Out>{' '}
      <span class="hint">
        {label && id.startsWith('PF') && `${id}, `}
        {id.startsWith('PMID:') ? 'names' : 'in'} {counted(genes, 'gene')}
      </span>
    </li>
  );
}

function Sources({ names }: { names: (string | undefined)[] }): VNode | null {
  const distinct = [...new Set(names.filter(Boolean))];
  return distinct.length ? <p class="sources">From {distinct.join('; ')}</p> : null;
}

/** What two genes share in each layer. */
export function Evidence({ info, a, b }: { info: Info; a: string; b: string }): VNode {
  const { host, analysis } = useSession();
  const included = host.edition !== 'small';
  const answer = useAnswer('edge', included ? { settings: settingsOf(analysis.query), a, b } : null);
  if (!included) return <NotInEdition what="The evidence behind an edge" />;
  return (
    <Awaited answer={answer} label="Loading the evidence">
      {(edge) => (
        <div class="evidence">
          <p>
            <b>{edge.a}</b> and <b>{edge.b}</b> <span class="hint">strength {edge.strength.toFixed(2)}</span>
          </p>
          {edge.layers.length === 0 && <p class="hint">They are near neighbours in no single layer: the edge comes from the neighbours that they share.</p>}
          {edge.evidence.map(({ layer, summary, items }) => (
            <div key={layer} data-layer={layer}>
              <h4>
                <Swatch colour={layerColour(info, layer)} /> {layerLabel(info, layer)} <span class="hint">{summary}</span>
              </h4>
              <Few items={items} limit={3} class="items">
                {(item) => <Item key={item.id} {...item} />}
              </Few>
            </div>
          ))}
          <Sources names={edge.evidence.map(({ source }) => source)} />
        </div>
      )}
    </Awaited>
  );
}

const linkTypes: Record<string, string> = { mendelian: 'a Mendelian cause', polygenic: 'a risk factor or modifier' };

/** Where the link between a disease and a gene comes from. */
export function LinkEvidence({ disease, gene }: { disease: string; gene: string }): VNode {
  const answer = useAnswer('link', { disease, gene, links: useSession().analysis.query.links });
  return (
    <Awaited answer={answer} label="Loading the link">
      {({ catalogue, source, type, alleles }) => (
        <div class="evidence" data-link={disease}>
          <p>
            <b>{gene}</b> is linked to <Out href={addressOf(disease)}>{disease}</Out> in {catalogue || 'your own links'}
            {linkTypes[type] ? `, as ${linkTypes[type]}.` : '.'} {alleles > 0 && `ClinVar has ${counted(alleles, 'pathogenic allele')} for the pair.`}
          </p>
          <Sources names={[source]} />
        </div>
      )}
    </Awaited>
  );
}
