import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../download';
import { useTask } from '../hooks/useTask';
import { useSession } from '../session';
import { TaskStatus } from '../ui/Awaited';
import { decisionsOf } from './marks';

const files = {
  html: { name: 'report.html', type: 'text/html' },
  variants: { name: 'variants.tsv', type: 'text/tab-separated-values' },
  phenopacket: { name: 'phenopacket.json', type: 'application/json' },
  matchmaker: { name: 'matchmaker.json', type: 'application/json' },
  pheval: { name: 'pheval.json', type: 'application/json' },
};

/** The case as files for a colleague or another tool. */
export function Handover({ findings }: { findings?: boolean }): VNode {
  const { host, analysis } = useSession();
  const { query, marks, files: vcfs, subjects, source } = analysis;
  const task = useTask();
  const [contact, setContact] = useState('');
  const [chosen, setChosen] = useState('');
  const shortlisted = [...decisionsOf(analysis)].filter(([, decision]) => decision === 'shortlisted').map(([symbol]) => symbol);
  const gene = shortlisted.includes(chosen) ? chosen : shortlisted[0];

  function button(format: keyof typeof files, label: string, look?: string) {
    const request = { case: { query, marks, files: vcfs, subjects, source }, format, findings, gene, contact };
    const { name, type } = files[format];
    const save = () => task.run(async (controls) => download(`phenoweave-${name}`, (await host.engine.call('handover', request, controls)).text, type));
    return (
      <button type="button" class={look} data-save={name} onClick={save}>
        {label}
      </button>
    );
  }

  return (
    <section class="stack tight handover" aria-label="Pass the case on">
      <div class="row">
        {button('html', 'Report', 'primary')}
        {query.terms && button('phenopacket', 'Phenopacket')}
        {query.exome && button('variants', 'Variants (TSV)')}
        {button('pheval', 'PhEval')}
      </div>
      <p class="hint">The report is one file, to open and print. Like the phenopacket, it holds no finding unrelated to the signs unless you shortlist it.</p>
      {gene && (
        <details>
          <summary>Matchmaker Exchange request</summary>
          <div class="row">
            <select aria-label="Gene to match" value={gene} onChange={(event) => setChosen(event.currentTarget.value)}>
              {shortlisted.map((symbol) => <option key={symbol}>{symbol}</option>)}
            </select>
            <input
              name="contact"
              type="text"
              aria-label="Your name and address"
              placeholder="Your name <you@lab.example>"
              spellcheck={false}
              value={contact}
              onInput={(event) => setContact(event.currentTarget.value)}
            />
            {button('matchmaker', 'Save the request')}
          </div>
          <p class="hint">It is saved as a file. Nothing is sent.</p>
        </details>
      )}
      <TaskStatus task={task} label="Writing the file" />
    </section>
  );
}
