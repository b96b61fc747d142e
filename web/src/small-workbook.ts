// Takes the place of app/workbook.ts in the small file.
import { EngineError } from './engine/client';
import type { Sheet } from './engine/types';

export function readWorkbook(file: File): Promise<Sheet[]> {
  const message = `this small edition cannot read Excel workbooks; save ${file.name} as CSV, or use the full edition`;
  return Promise.reject(new EngineError({ code: 'not-included', message }));
}
