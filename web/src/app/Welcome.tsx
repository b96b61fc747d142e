import type { VNode } from 'preact';
import type { Info, Query } from '../engine/types';
import { jobs, orphanDiseases, walkPaperExample } from './examples';
import { count } from './format';
import { useSession } from './session';
import { blank } from './state/analysis';

/** The empty page, which teaches by example. */
export function Welcome({ info }: { info?: Info }): VNode {
  const { analysis, update } = useSession();
  const { candidates, regions } = analysis.query;

  function show(query: Query, tab = blank.tab) {
    const source = query.candidates && { text: query.candidates.join('\n'), notes: [] };
    update(() => ({ ...blank, query, tab, source }));
    document.getElementById('main')?.focus();
  }

  return (
    <div class="welcome">
      {(candidates ?? regions) && (
        <p class="notice question">Your candidates are ready. Now search for a disease, a phenotype or a known gene to rank them by.</p>
      )}
      <div>
        <h2>Which gene is behind this disease?</h2>
        <p class="lead">
          Search for a disease, a patient’s phenotypes or some known genes. Phenoweave ranks{' '}
          {info ? `${count(info.genes)} genes` : 'the genome'} by how closely they are tied to them, and shows why. It all
          happens in this tab.
        </p>
      </div>
      <section>
        <h3>Try a question</h3>
        <div class="jobs">
          {jobs.map(({ question, detail, query, tab }) => (
            <button key={question} type="button" onClick={() => show(query, tab)}>
              <strong>{question}</strong>
              <span>{detail}</span>
            </button>
          ))}
        </div>
      </section>
      <section>
        <h3>Or a case from the papers</h3>
        <dl class="cases">
          <dt>Tian et al. 2017, by the walk (RWRB)</dt>
          <dd class="row">
            <button type="button" onClick={() => show(walkPaperExample.query)}>
              {walkPaperExample.label}
            </button>
          </dd>
          <dt>Zhu et al. 2012, by vertex similarity (VS)</dt>
          <dd class="row">
            {Object.entries(orphanDiseases).map(([label, diseases]) => (
              <button key={label} type="button" onClick={() => show({ diseases, method: 'vs' })}>
                {label}
              </button>
            ))}
          </dd>
        </dl>
      </section>
      <p class="hint">You can also drop a file anywhere: a gene list, a spreadsheet, a VCF, a BED file, a phenopacket or a saved analysis.</p>
    </div>
  );
}
