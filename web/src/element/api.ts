import type { Caller } from '../engine/operations';
import type { Differential, ErrorData, Loci, Query, Ranking, Row } from '../engine/types';

export interface PhenoweaveRankingElement extends HTMLElement {
  /** When set, this is ranked in place of the attributes' query. */
  query: Query | undefined;
  /** The ranking on show. */
  readonly ranking: Ranking | undefined;
  /** The diseases on show. */
  readonly differential: Differential | undefined;
  /** The loci on show. */
  readonly loci: Loci | undefined;
  /** The worker that all the page's elements share. Throws unless the element is in the document. */
  readonly engine: Caller;
  /** Ranks again, as Retry does. */
  refresh(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'phenoweave-ranking': PhenoweaveRankingElement;
  }
  /** The element's events, which bubble. */
  interface GlobalEventHandlersEventMap {
    'phenoweave-ranked': CustomEvent<Ranking>;
    'phenoweave-diseases': CustomEvent<Differential>;
    'phenoweave-loci': CustomEvent<Loci>;
    'phenoweave-error': CustomEvent<ErrorData>;
    /** A gene was clicked. preventDefault() keeps its link from opening. */
    'phenoweave-select': CustomEvent<Row>;
  }
}
