import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { InputReport } from '../../engine/types';
import { useAnswer } from '../hooks/useAnswer';
import { useSession } from '../session';
import { hasStart } from '../state/analysis';
import { addressWith } from '../state/history';
import { fragmentOf } from '../state/link';
import { secretsOf, withConsent, withoutSecrets } from '../state/privacy';
import { CopyBox } from '../ui/CopyBox';
import { Dialog } from '../ui/Dialog';
import { Secrets } from './Secrets';
import { Snippets } from './Snippets';

const longestSafeLink = 8000;

/** A link or a snippet for the analysis, which holds private parts only once the user has seen them and agreed. */
export function ShareDialog({ what, inputs, onClose }: { what: 'link' | 'snippet'; inputs: InputReport[]; onClose: () => void }): VNode {
  const { analysis, journal, ownBundle } = useSession();
  const { query } = analysis;
  const [consent, setConsent] = useState(false);
  const open = withoutSecrets(analysis, journal.vocabulary);
  // Variants never go into a link, so the genes that they leave stand for them.
  const exome = useAnswer('rank', query.exome && hasStart(query) ? { query, view: { limit: 0 } } : null).result;
  const whole = exome ? { ...analysis, query: { ...query, candidates: exome.rows.map(({ symbol }) => symbol) } } : analysis;
  const secrets = secretsOf(whole, journal.vocabulary);
  const disclosure = consent ? withConsent(whole) : open;
  const fragment = fragmentOf(disclosure);
  return (
    <Dialog title={what === 'link' ? 'Share this analysis' : 'Embed this analysis'} onClose={onClose}>
      <Secrets what={what} inputs={inputs} secrets={secrets} partial={open.partial} consent={consent} onConsent={setConsent} />
      {what === 'snippet' ? (
        <Snippets disclosure={disclosure} />
      ) : (
        <>
          <CopyBox id="link" label="Link" text={addressWith(fragment)} />
          {(query.network?.upload ?? query.upload) && <p class="notice">Whoever opens the link needs your network file too, and will be asked for it.</p>}
          {ownBundle && <p class="notice">Whoever opens the link needs your own data too, and will be told so.</p>}
        </>
      )}
      {location.protocol === 'file:' && <p class="notice">The {what} points to a file on this computer. Put in the address where others can open the page.</p>}
      {fragment.length > longestSafeLink && <p class="notice">This {what} is too long for some mail programs and wikis. A saved analysis, under Export, has no such limit.</p>}
    </Dialog>
  );
}
