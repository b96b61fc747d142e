import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { InputReport } from '../../engine/types';
import { useSession } from '../session';
import { hasStart } from '../state/analysis';
import { FileButton } from '../ui/FileButton';
import { Entries } from './Entries';
import type { Intake } from './useIntake';

/** The diseases, phenotypes and known genes that the ranking starts from. */
export function Starts({ inputs, intake }: { inputs: InputReport[]; intake: Intake }): VNode {
  const { query } = useSession().analysis;
  const [pasting, setPasting] = useState(false);
  const [text, setText] = useState('');
  // The box comes back with its text when the engine cannot read it.
  const open = pasting || (text !== '' && intake.role === 'start' && intake.task.error !== undefined);

  function addPasted() {
    intake.read(text, 'start');
    setPasting(false);
  }

  return (
    <>
      {!hasStart(query) && <p class="hint">Any mix of diseases, a patient’s phenotypes and known genes. Use the search box above.</p>}
      <Entries field="diseases" title="Diseases" inputs={inputs} />
      <Entries field="terms" title="Phenotypes" inputs={inputs} />
      <Entries field="excluded" title="Absent phenotypes" inputs={inputs} />
      <Entries field="genes" title="Known genes" inputs={inputs} />
      <div class="row">
        <button
          id="paste-starts"
          type="button"
          aria-expanded={open}
          onClick={() => {
            setPasting(!open);
            setText('');
          }}
        >
          Paste a list
        </button>
        <FileButton id="start-file" multiple onFiles={(files) => intake.open(files, 'start')}>
          Phenopacket or file
        </FileButton>
      </div>
      {open && (
        <div class="field">
          <label for="starts">Known genes, HPO ids or disease ids</label>
          <textarea id="starts" rows={4} spellcheck={false} value={text} onInput={(event) => setText(event.currentTarget.value)} />
          <button id="add-starts" type="button" class="primary" disabled={!text.trim()} onClick={addPasted}>
            Add to the query
          </button>
        </div>
      )}
    </>
  );
}
