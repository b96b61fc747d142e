import type { JSX } from 'preact';
import type { InputReport, Row } from '../engine/types';

const mostShown = 12;

export type Select = (row: Row, click: Event) => void;

export function GeneLink({ row, onSelect }: { row: Row; onSelect: Select }): JSX.Element {
  const address = `https://www.ncbi.nlm.nih.gov/gene/${row.entrez || `?term=${encodeURIComponent(row.symbol)}`}`;
  return <a href={address} target="_blank" rel="noreferrer" onClick={(click) => onSelect(row, click)}>{row.symbol}</a>;
}

export function Notes({ notes }: { notes: string[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  const shown = [...new Set(notes)];
  return (
    <ul class="quiet">
      {shown.slice(0, mostShown).map((note) => <li key={note}>{note}</li>)}
      {shown.length > mostShown && <li>And {shown.length - mostShown} more notes.</li>}
    </ul>
  );
}

export function inputNotes(inputs: InputReport[]): string[] {
  return inputs.flatMap((report) => report.items.flatMap((item) => item.note ?? []));
}

export function abridged(names: string[], most = mostShown): string {
  const shown = names.slice(0, most).join(', ');
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}
