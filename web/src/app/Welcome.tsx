import type { VNode } from 'preact';
import type { Info, Query } from '../engine/types';
import { held } from './cohort/held';
import { interactome, jobs, orphanDiseases, walkPaperExample, type Example } from './examples';
import { count } from './format';
import { useTask } from './hooks/useTask';
import type { Intake } from './query/useIntake';
import { useSession } from './session';
import { blank } from './state/analysis';
import { layerAlone } from './state/link';
import { TaskStatus } from './ui/Awaited';
import { fetched } from './ui/lazy';

/** The empty page, which teaches by example. */
export function Welcome({ info, intake }: { info?: Info; intake: Intake }): VNode {
  const { host, analysis, startOver } = useSession();
  const { candidates, regions, regionGenes } = analysis.query;
  const loading = useTask();
  const hasInteractome = host.edition !== 'small' && (info?.layers.some(({ name }) => name === interactome) ?? true);
  const network = hasInteractome ? layerAlone(interactome) : undefined;

  function show(query: Query, tab = blank.tab) {
    startOver(() => ({ ...blank, query, tab }));
    document.getElementById('main')?.focus();
    scrollTo(0, 0);
  }

  function start({ query, tab, letter, files }: Example) {
    if (letter) return intake.setLetter(letter);
    if (!files) return show(query, tab);
    loading.run(async () => {
      const given = await fetched(files());
      if (tab === 'cohort') held.waiting = given;
      show(query, tab);
      if (tab !== 'cohort') intake.open(given, 'candidates');
    });
  }

  return (
    <div class="welcome">
      {(candidates ?? regions ?? regionGenes) && (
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
          {jobs.map((job) => (
            <button key={job.question} type="button" onClick={() => start(job)}>
              <strong>{job.question}</strong>
              <span>{job.detail}</span>
            </button>
          ))}
        </div>
        <TaskStatus task={loading} label="Loading the example" />
      </section>
      <section>
        <h3>Or a case from the papers</h3>
        <dl class="cases">
          <dt>Tian et al. 2017, by a walk among genes and diseases</dt>
          <dd class="row">
            <button type="button" onClick={() => show(walkPaperExample.query)}>
              {walkPaperExample.label}
            </button>
          </dd>
          <dt>Zhu et al. 2012, by shared neighbours{network && ' among interacting proteins'}</dt>
          <dd class="row">
            {Object.entries(orphanDiseases).map(([label, diseases]) => (
              <button key={label} type="button" onClick={() => show({ diseases, method: 'vs', network })}>
                {label}
              </button>
            ))}
          </dd>
        </dl>
      </section>
      <p class="hint">You can also drop a file anywhere: a gene list, a spreadsheet, an exome and its pedigree, regions, a phenopacket or a saved analysis.</p>
    </div>
  );
}
