import type { VNode } from 'preact';
import { count } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { useKept } from '../hooks/useKept';
import { subjectOf, titleOf } from '../results/title';
import { useSession } from '../session';
import { SaveTable } from '../share/SaveTable';
import { Awaited } from '../ui/Awaited';
import { Notes } from '../ui/parts';
import type { AnswerProps } from '../views';
import type { EnrichmentState } from './kept';
import { enrichRequest, knownGenes, topChoices } from './request';
import { SourceTerms } from './SourceTerms';
import { TermPlot } from './TermPlot';

/** The GO terms, pathways and phenotypes that the known genes, or the best candidates, share. */
export function Enrichment({ ranking }: AnswerProps): VNode {
  const { host, analysis } = useSession();
  const { query } = analysis;
  const [state, keep] = useKept('enrichment');
  const request = enrichRequest(query, ranking, state);
  const testable = request.top !== undefined;
  const answer = useAnswer('enrich', testable ? request : null);
  if (!testable) return <p class="empty">Finding what genes share takes two known genes, or ten candidates.</p>;
  const subject = request.top ? `best ${request.top} candidates for ${subjectOf(ranking)}` : titleOf(ranking);
  return (
    <div id="enrichment" class="stack prose">
      <div class="row">
        <label class="row">
          Test
          <select id="enrich-genes" value={request.top} onChange={({ currentTarget }) => keep({ ...state, top: Number(currentTarget.value) })}>
            {knownGenes(ranking) > 1 && <option value={0}>the {count(knownGenes(ranking))} known genes</option>}
            {topChoices(ranking).map((top) => (
              <option key={top} value={top}>
                the best {top} candidates
              </option>
            ))}
          </select>
        </label>
        <label class="row">
          against
          <select
            id="enrich-background"
            value={request.diseaseGenes ? 'disease' : request.background ? 'candidates' : 'all'}
            onChange={({ currentTarget }) => keep({ ...state, background: currentTarget.value as EnrichmentState['background'] })}
          >
            <option value="all">{request.top ? 'all ranked genes' : 'all genes'}</option>
            <option value="disease">disease genes</option>
            {!request.top && (
              <option value="candidates" disabled={!query.candidates}>
                {query.candidates ? 'my candidate list' : 'a candidate list (none yet)'}
              </option>
            )}
          </select>
        </label>
        <div class="push">
          <SaveTable name="enrichment" write={(format, controls) => host.engine.call('exportEnrichment', { ...request, format }, controls)} />
        </div>
      </div>
      <Awaited answer={answer} label="Finding what the genes share">
        {(enrichment) => (
          <>
            <Notes notes={enrichment.notes} />
            {enrichment.terms.length ? (
              <TermPlot enrichment={enrichment} subject={subject} />
            ) : (
              <p class="notice">These genes share no term more than chance would have it, at a false discovery rate of 5%. The background is {enrichment.background}.</p>
            )}
            {enrichment.sources.map((source) => (
              <SourceTerms key={source.id} source={source} terms={enrichment.terms.filter((term) => term.source === source.id)} />
            ))}
          </>
        )}
      </Awaited>
    </div>
  );
}
