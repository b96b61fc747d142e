import { EngineError } from '../engine/client';
import type { Bytes } from '../engine/messages';
import type { ReadFile } from './reader';

const pollMilliseconds = 25;

/** Reads a file that the single HTML page holds as base64, as soon as the browser has come that far. */
export const readInline: ReadFile = async (path, onBytes) => {
  for (;;) {
    const holder = document.querySelector(`script[data-path="${CSS.escape(path)}"]`);
    // Something follows every holder in a whole page.
    if (holder?.nextElementSibling) {
      const bytes = decode(path, holder.textContent ?? '');
      onBytes(bytes.length);
      return bytes;
    }
    if (document.readyState !== 'loading') throw damaged(`is cut short before the end of ${path}`);
    onBytes(Math.floor((holder?.textContent?.length ?? 0) * 0.75));
    await new Promise((resolve) => setTimeout(resolve, pollMilliseconds));
  }
};

function decode(path: string, base64: string): Bytes {
  let binary: string;
  try {
    binary = atob(base64);
  } catch {
    throw damaged(`has a corrupt copy of ${path}`);
  }
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

function damaged(how: string): EngineError {
  return new EngineError({ code: 'damaged', message: `this HTML file ${how}; download it again` });
}
