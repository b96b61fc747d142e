import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../format';
import { useSession } from '../session';
import { privateLists, type PrivateField } from '../state/analysis';
import { addressWith } from '../state/history';
import { fragmentFromAnalysis } from '../state/link';
import { CopyBox } from '../ui/CopyBox';
import { Dialog } from '../ui/Dialog';
import { Check } from '../ui/parts';

const listNames: Record<PrivateField, string> = {
  diseases: 'Diseases',
  terms: 'The patient’s phenotypes',
  excluded: 'Absent phenotypes',
  candidates: 'Candidate genes',
  genes: 'Your known genes',
  without: 'Genes switched off',
  regions: 'Your regions',
};

const entriesShown = 12;
const longestSafeLink = 8000;

/** A link or a snippet for the analysis, which holds private lists only once the user has seen them and agreed. */
export function ShareDialog({ kind, onClose }: { kind: 'share' | 'embed'; onClose: () => void }): VNode {
  const { host, analysis, ownBundle } = useSession();
  const { query } = analysis;
  const [included, setIncluded] = useState(false);
  const lists = privateLists(analysis);
  const fragment = fragmentFromAnalysis(analysis, included);
  const snippets = kind === 'embed' ? host.embedSnippets(fragment) : undefined;
  const what = snippets ? 'snippet' : 'link';
  return (
    <Dialog title={snippets ? 'Embed this analysis' : 'Share this analysis'} onClose={onClose}>
      {lists.length > 0 && (
        <div class="notice question stack tight">
          <p>{included ? `Anyone who sees the ${what} can read these:` : `The ${what} leaves these out, so it gives another ranking than yours:`}</p>
          <ul class="facts" id="private-lists">
            {lists.map((field) => {
              const entries = query[field] ?? [];
              return (
                <li key={field}>
                  <b>
                    {listNames[field]} ({count(entries.length)})
                  </b>
                  <span class="hint">{entries.slice(0, entriesShown).join(', ') + (entries.length > entriesShown ? ', …' : '')}</span>
                </li>
              );
            })}
          </ul>
          <Check name="include-private" checked={included} onChange={setIncluded}>
            Put them in the {what} {analysis.source?.vcf && <span class="hint">Variants never go in.</span>}
          </Check>
        </div>
      )}
      {snippets ? (
        <>
          <CopyBox id="iframe-snippet" label="The whole page, in an iframe" rows={4} text={snippets.iframe} />
          {snippets.element && <CopyBox id="element-snippet" label="The ranking alone, as an element" rows={4} text={snippets.element} />}
        </>
      ) : (
        <CopyBox id="link" label="Link" text={addressWith(fragment)} />
      )}
      {query.network?.upload && <p class="notice">Whoever opens the {what} needs your network file too, and will be asked for it.</p>}
      {ownBundle && <p class="notice">Whoever opens the {what} needs your bundle too, and will be told so.</p>}
      {location.protocol === 'file:' && <p class="notice">The {what} points to a file on this computer. Put in the address where others can open the page.</p>}
      {fragment.length > longestSafeLink && <p class="notice">This {what} is too long for some mail programs and wikis. A saved analysis, under Export, has no such limit.</p>}
    </Dialog>
  );
}
