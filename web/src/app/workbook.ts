import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { EngineError } from '../engine/client';
import type { Sheet } from '../engine/types';

const maxBytes = 20e6;
const maxUnpackedBytes = 100e6;

/** Turns a workbook into rows of text. What the rows mean is for the engine to say. */
export async function readWorkbook(file: File): Promise<Sheet[]> {
  const tooLarge = new EngineError({
    code: 'too-large',
    message: `${file.name} is too large for a workbook (${maxBytes / 1e6} MB, or ${maxUnpackedBytes / 1e6} MB unpacked): save its gene sheet as CSV`,
  });
  if (file.size > maxBytes) throw tooLarge;
  try {
    const bytes = await file.arrayBuffer();
    if (unpackedSize(new Uint8Array(bytes)) > maxUnpackedBytes) throw tooLarge;
    const sheets = await readXlsxFile(bytes, { parseNumber: (digits) => digits });
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }));
  } catch (error) {
    if (error === tooLarge) throw error;
    throw new EngineError({ code: 'bad-input', message: `${file.name} cannot be read as an xlsx workbook: save it as xlsx or CSV` });
  }
}

function unpackedSize(archive: Uint8Array): number {
  let total = 0;
  unzipSync(archive, {
    filter: ({ originalSize }) => {
      total += originalSize;
      return false;
    },
  });
  return total;
}

/** A date is written as a spreadsheet shows it, so that the engine can tell what gene it once was. */
function cellText(cell: unknown): string {
  if (cell instanceof Date) return `${cell.getUTCDate()}-${cell.toLocaleString('en-US', { month: 'short', timeZone: 'UTC' })}`;
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}
