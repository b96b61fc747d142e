import { render } from 'preact';
import type { Controls } from '../app/hooks/useTask';
import { asEngineError, type Engine } from '../engine/client';
import type { Differential, Loci, Progress, Query, Ranking, Row } from '../engine/types';
import type { PhenoweaveRankingElement } from './api';
import { observedAttributes } from './attributes';
import { Card, type CardState } from './Card';
import styles from './card.shadow.css';
import { readQuestion, type Question } from './question';
import type { SharedEngine } from './shared-engine';

async function ask(engine: Engine, question: Question, controls: Controls): Promise<[state: CardState, event: string, detail: unknown]> {
  const { query, view, show } = question;
  if (show === 'diseases') {
    const differential = await engine.call('diseases', { query, limit: view.limit }, controls);
    return [{ kind: show, question, differential }, 'phenoweave-diseases', differential];
  }
  if (show === 'loci') {
    const result = await engine.call('loci', { query, top: view.limit }, controls);
    return [{ kind: show, question, result }, 'phenoweave-loci', result];
  }
  const ranking = await engine.call('rank', { query, view }, controls);
  return [{ kind: show, question, ranking }, 'phenoweave-ranked', ranking];
}

export function defineRankingElement(name: string, shared: SharedEngine): void {
  // Unlike a style element, a constructed sheet needs nothing of the host's Content-Security-Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);

  class RankingElement extends HTMLElement implements PhenoweaveRankingElement {
    static readonly observedAttributes = observedAttributes;

    readonly #root = this.attachShadow({ mode: 'open' });
    #engine?: Engine;
    #query?: Query;
    #state: CardState = { kind: 'empty' };
    #fragment?: string;
    #work = new AbortController();

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [sheet];
      // A query that was set before this script ran hides the setter.
      if (Object.hasOwn(this, 'query')) {
        this.#query = this.query;
        Reflect.deleteProperty(this, 'query');
      }
    }

    get query(): Query | undefined {
      return this.#query;
    }

    set query(query: Query | undefined) {
      this.#query = structuredClone(query);
      this.refresh();
    }

    get ranking(): Ranking | undefined {
      return this.#state.kind === 'genes' ? this.#state.ranking : undefined;
    }

    get differential(): Differential | undefined {
      return this.#state.kind === 'diseases' ? this.#state.differential : undefined;
    }

    get loci(): Loci | undefined {
      return this.#state.kind === 'loci' ? this.#state.result : undefined;
    }

    get engine(): Engine {
      if (!this.#engine) throw new Error(`A ${name} has an engine only while it is in the document.`);
      return this.#engine;
    }

    connectedCallback(): void {
      this.#engine = shared.acquire();
      this.refresh();
    }

    disconnectedCallback(): void {
      this.#work.abort();
      this.#engine = undefined;
      shared.letGo();
    }

    attributeChangedCallback(): void {
      this.refresh();
    }

    refresh(): void {
      this.#work.abort();
      const { signal } = (this.#work = new AbortController());
      // Several changes in a row make one ranking.
      queueMicrotask(() => {
        if (this.#engine && !signal.aborted) void this.#rank(this.#engine, signal);
      });
    }

    async #rank(engine: Engine, signal: AbortSignal): Promise<void> {
      const onProgress = (progress?: Progress): void => this.#show({ kind: 'working', progress });
      let stopWatching: (() => void) | undefined;
      try {
        this.#fragment = undefined;
        const question = readQuestion(this, this.#query, shared.release.bundle);
        if (!question) return this.#show({ kind: 'empty' });
        this.#fragment = question.fragment;
        stopWatching = engine.onStatus(({ progress }) => onProgress(progress));
        const [answer, event, detail] = await ask(engine, question, { signal, onProgress });
        if (signal.aborted) return;
        this.#show(answer);
        this.#announce(event, detail);
      } catch (thrown) {
        if (signal.aborted) return;
        const error = asEngineError(thrown);
        this.#show({ kind: 'failed', error });
        this.#announce('phenoweave-error', { code: error.code, message: error.message, inputs: error.inputs });
      } finally {
        stopWatching?.();
      }
    }

    #show(state: CardState): void {
      this.#state = state;
      const appAddress = `${shared.folder}index.html${this.#fragment ? `#${this.#fragment}` : ''}`;
      const onSelect = (row: Row, click: Event): void => {
        if (!this.#announce('phenoweave-select', row)) click.preventDefault();
      };
      render(<Card state={state} appAddress={appAddress} onRetry={() => this.refresh()} onSelect={onSelect} />, this.#root);
    }

    #announce(type: string, detail: unknown): boolean {
      return this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable: true }));
    }
  }

  customElements.define(name, RankingElement);
}
