import type { VNode } from 'preact';
import type { Info } from '../../engine/types';
import { count } from '../format';
import { useSession } from '../session';
import { Out } from '../ui/Out';
import { Scroller, Stats } from '../ui/parts';
import { linksAge } from './age';
import { KeepOffline } from './KeepOffline';
import { OwnBundle } from './OwnBundle';

const papers = {
  'Tian et al. 2017 (RWRB)': 'Constructing an integrated gene similarity network for the identification of disease genes',
  'Zhu et al. 2012 (VS)': 'A vertex similarity-based framework to discover and rank orphan disease-related genes',
};

/** What the rankings are made from, and who is to thank for it. */
export function Data({ info }: { info: Info }): VNode {
  const { offline } = useSession().host;
  return (
    <div class="stack loose">
      <section class="stack">
        <div>
          <h2>Data</h2>
          <p class="hint" id="bundle-name">
            {info.name}, bundle {info.digest.slice(0, 12)}
            {info.assembly && `, positions on ${info.assembly}`}
            {info.linksDate && `, links of ${linksAge(info.linksDate)}`}
          </p>
        </div>
        <Stats values={{ Genes: count(info.genes), Diseases: count(info.diseases), 'Phenotype terms': count(info.terms), 'Disease–gene links': count(info.links), 'Network edges': count(info.network.edges) }} />
        <Scroller label="Sources">
          <table id="sources" class="figures words">
            <thead>
              <tr>
                {['Source', 'Holds', 'Release', 'Licence'].map((title) => (
                  <th key={title} scope="col">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {info.sources.map(({ name, holds, release, licence, url }) => (
                <tr key={name}>
                  <th scope="row">
                    <Out href={url}>{name}</Out>
                  </th>
                  <td>{holds}</td>
                  <td>{release}</td>
                  <td>{licence}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      </section>
      <div class="cards">
        {offline && <KeepOffline offline={offline} />}
        <OwnBundle />
        <section class="card">
          <h3>The methods’ papers</h3>
          {Object.entries(papers).map(([authors, title]) => (
            <p key={title}>
              {authors}: <Out href={`https://pubmed.ncbi.nlm.nih.gov/?term=${encodeURIComponent(title)}`}>{title}</Out>
            </p>
          ))}
        </section>
      </div>
    </div>
  );
}
