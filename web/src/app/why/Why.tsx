import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Explanation, Info } from '../../engine/types';
import { count, percent, scoreText } from '../format';
import { useAnswer } from '../hooks/useAnswer';
import { roomForInspector, useMedia } from '../hooks/useMedia';
import { scales } from '../results/scale';
import { useSession } from '../session';
import { isPatient } from '../state/analysis';
import { makeSeed, set } from '../state/edits';
import { Awaited } from '../ui/Awaited';
import { CloseButton } from '../ui/Dialog';
import { lazy } from '../ui/lazy';
import { Bar, Few, Notes } from '../ui/parts';
import { GeneVariants } from '../variants';
import { GeneFacts, GeneLinks, KnownDiseases } from './GeneFacts';
import { Matches } from './Matches';
import { Paths } from './Paths';
import { Terms } from './Terms';

const GeneTriage = lazy(async () => (await import('../later')).GeneTriage);

const partKinds: Record<string, string> = { gene: 'Known gene', disease: 'Your disease', similar: 'Similar disease', locus: 'Another locus' };

function Parts({ parts }: Pick<Explanation, 'parts'>): VNode | null {
  if (!parts.length) return null;
  const largest = Math.max(...parts.map(({ share }) => share));
  return (
    <section id="parts">
      <h3>Where the score comes from</h3>
      <p class="row hint legend">
        {Object.entries(partKinds)
          .filter(([kind]) => parts.some((part) => part.kind === kind))
          .map(([kind, name]) => (
            <span key={kind} data-part={kind}>
              <span class="swatch" /> {name}
            </span>
          ))}
      </p>
      <Few items={parts} limit={5} class="shares">
        {({ kind, id, label, score, share }) => (
          <li key={kind + id} data-part={kind} data-score={score}>
            <span>
              {kind === 'gene' ? <b>{id}</b> : label} <span class="unseen">{partKinds[kind]}</span>
            </span>
            <span class="number" title={scoreText(score)}>
              {percent(share)}
            </span>
            <Bar share={share / largest} />
          </li>
        )}
      </Few>
    </section>
  );
}

/** "Why this gene?": beside the table where there is room, and over it elsewhere. */
export function Why({ info, symbol }: { info: Info; symbol: string }): VNode {
  const { analysis, update } = useSession();
  const answer = useAnswer('explain', { query: analysis.query, gene: symbol });
  const panel = useRef<HTMLElement>(null);
  const opener = useRef(document.activeElement as HTMLElement | null);
  const isTriaged = isPatient(analysis.query);
  const beside = useMedia(roomForInspector);

  function close() {
    update(set({ gene: undefined }), 'replace');
    (opener.current?.isConnected ? opener.current : document.getElementById('main'))?.focus({ preventScroll: true });
  }

  useLayoutEffect(() => {
    // Beside the table the focus stays on the row, so that arrows can go on to the next gene.
    if (!beside || !opener.current?.closest('#results')) panel.current?.focus({ preventScroll: true });
    const escape = ({ key, target }: KeyboardEvent) => key === 'Escape' && !(target as Element).closest('dialog, input') && close();
    addEventListener('keydown', escape);
    return () => removeEventListener('keydown', escape);
  }, []);

  return (
    <aside ref={panel} id="why" class="inspector why" aria-label={`Why ${symbol}?`} tabIndex={-1}>
      <div class="spread">
        <h2>Why {symbol}?</h2>
        <CloseButton label="Close the explanation" onClick={close} />
      </div>
      <Awaited answer={answer} label="Explaining">
        {({ gene, ranked, scale, terms, parts, links, matches, paths, notes }) => (
          <div class="stack loose">
            <div class="stack tight">
              <p>{gene.name}</p>
              <p class="standing" data-score={gene.score}>
                {gene.rank ? (
                  <>
                    Rank <b>{count(gene.rank)}</b> of {count(ranked)}, {scales[scale].title.toLowerCase()} <b>{scales[scale].text(gene)}</b>
                  </>
                ) : (
                  'Not among the ranked candidates'
                )}
              </p>
              <div class="row">
                <GeneLinks gene={gene} />
                {gene.rank > 0 && !isTriaged && (
                  <button id="make-seed" type="button" class="push" onClick={() => update(makeSeed(gene.symbol))}>
                    Use as a known gene
                  </button>
                )}
              </div>
              <Notes notes={notes} />
            </div>
            {isTriaged && <GeneTriage symbol={gene.symbol} />}
            <Terms terms={terms} />
            {analysis.query.exome && <GeneVariants symbol={gene.symbol} genotype={gene.genotype} />}
            <Matches matches={matches} />
            <GeneFacts gene={gene} assembly={info.assembly} />
            <Parts parts={parts} />
            <Paths info={info} paths={paths} />
            <KnownDiseases links={links} />
            {gene.rank > 0 && isTriaged && (
              <button id="make-seed" type="button" class="link" onClick={() => update(makeSeed(gene.symbol))}>
                Use as a known gene
              </button>
            )}
          </div>
        )}
      </Awaited>
    </aside>
  );
}
