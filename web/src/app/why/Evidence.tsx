import type { VNode } from 'preact';
import type { Info } from '../../engine/types';
import { figure } from '../format';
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
            <b>{edge.a}</b> and <b>{edge.b}</b> <span class="hint">edge weight {figure(edge.weight)}</span>
          </p>
          {edge.layers.length === 0 && <p class="hint">They are near neighbours in no single layer: the edge comes from the neighbours that they share.</p>}
          {edge.evidence.map(({ layer, summary, items }) => (
            <div key={layer} data-layer={layer}>
              <h4>
                <Swatch colour={layerColour(layer)} /> {layerLabel(info, layer)} <span class="hint">{summary}</span>
              </h4>
              <Few items={items} limit={3} class="items">
                {({ id, label }) => (
                  <li key={id}>
                    <Out href={addressOf(id)} title={id}>
                      {id.startsWith('PMID:') ? id : label || id}
                    </Out>{' '}
                    {id.startsWith('PMID:') && <span class="hint">{label}</span>}
                  </li>
                )}
              </Few>
            </div>
          ))}
        </div>
      )}
    </Awaited>
  );
}
