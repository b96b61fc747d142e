import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { InputReport } from '../../engine/types';
import { count, counted } from '../format';
import { useSession } from '../session';
import { clearCandidates, editCase, remove } from '../state/edits';
import { CloseButton } from '../ui/Dialog';
import { FileButton } from '../ui/FileButton';
import { Notes } from '../ui/parts';
import { ExomePanel } from '../variants';
import type { Intake } from './useIntake';

const typingPause = 350;

function CandidateText({ intake }: { intake: Intake }): VNode {
  const { analysis, update } = useSession();
  const inUse = analysis.source?.text ?? analysis.query.candidates?.join('\n') ?? '';
  const [text, setText] = useState(inUse);
  const sent = useRef(inUse);
  const timer = useRef(0);

  // Follow Back and New, but not the echo of what was typed a moment ago.
  useLayoutEffect(() => {
    if (inUse !== sent.current) setText((sent.current = inUse));
  }, [inUse]);
  useLayoutEffect(() => () => clearTimeout(timer.current), []);

  function send(value: string) {
    sent.current = value.trim() ? value : '';
    if (sent.current) return intake.read(value, 'candidates');
    intake.drop('candidates');
    update(clearCandidates);
  }

  function type(value: string, pasted: boolean) {
    setText(value);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => send(value), pasted ? 0 : typingPause);
  }

  return (
    <textarea
      id="candidates"
      rows={3}
      spellcheck={false}
      autocapitalize="off"
      placeholder={analysis.query.exome ? 'All genes with a variant. Or paste a panel.' : 'All genes. Or paste a list, such as a panel.'}
      value={text}
      onInput={(event) => type(event.currentTarget.value, event.inputType === 'insertFromPaste')}
    />
  );
}

function OpenedFile({ name, onRemove }: { name: string; onRemove: () => void }): VNode {
  return (
    <div class="file spread">
      <span>{name}</span>
      <CloseButton label={`Remove ${name}`} onClick={onRemove} />
    </div>
  );
}

/** The list of genes to rank, pasted or from a file. */
function Panel({ inputs, intake }: { inputs: InputReport[]; intake: Intake }): VNode {
  const { analysis, update } = useSession();
  const { source, query } = analysis;
  const report = inputs.find(({ field }) => field === 'candidates');
  return (
    <>
      {source?.name ? <OpenedFile name={source.name} onRemove={() => update(clearCandidates)} /> : <CandidateText intake={intake} />}
      {source?.column && (source.columns?.length ?? 0) > 1 && (
        <label class="inline">
          Gene column
          <select
            id="gene-column"
            value={source.column}
            disabled={!intake.chooseColumn}
            onChange={(event) => intake.chooseColumn?.(event.currentTarget.value)}
          >
            {source.columns?.map((column) => <option key={column}>{column}</option>)}
          </select>
        </label>
      )}
      {query.candidates && (
        <p class="hint" id="candidate-count">
          {report ? `${count(report.used)} of ${counted(report.given, 'name')} used.` : `${counted(query.candidates.length, 'name')} read.`}
        </p>
      )}
      <Notes notes={source?.notes ?? []} />
    </>
  );
}

/** What is ranked: a gene must be in the panel, and have a variant in the VCFs. */
export function Candidates({ inputs, intake }: { inputs: InputReport[]; intake: Intake }): VNode {
  const { analysis, update } = useSession();
  const { source, query, files = [], people } = analysis;
  const { regionGenes } = query;
  return (
    <div class="field">
      <div class="spread">
        {source?.name ? <h3>Candidates</h3> : <label for="candidates">Candidates</label>}
        <FileButton id="candidate-file" look="link" multiple onFiles={(opened) => intake.open(opened, 'candidates')}>
          Exome or table…
        </FileButton>
      </div>
      {files.map(({ name, digest }) => (
        <OpenedFile key={digest} name={name} onRemove={() => update(editCase({ kind: 'remove-file', value: digest }))} />
      ))}
      {people && !files.length && (
        <OpenedFile name="A pedigree, which waits for its VCF" onRemove={() => update(editCase({ kind: 'clear-family' }))} />
      )}
      {query.exome && <ExomePanel choosePatient={intake.choosePatient} />}
      <Notes notes={files.flatMap(({ name, notes = [] }) => notes.map((note) => (files.length > 1 ? `${name}: ${note}` : note)))} />
      <Panel inputs={inputs} intake={intake} />
      {regionGenes && (
        <OpenedFile name={`${counted(regionGenes.length, 'gene')} in a file of regions`} onRemove={() => update(remove('regionGenes', regionGenes))} />
      )}
    </div>
  );
}
