import { EngineError } from '../engine/client';
import type { Bytes } from '../engine/messages';
import type { ReadFile } from './reader';

const pollMilliseconds = 25;

/** Reads a file that the single HTML page holds as text, as soon as the browser has come that far. */
export const readInline: ReadFile = async (path, onBytes) => {
  for (;;) {
    const holder = document.querySelector(`script[data-path="${CSS.escape(path)}"]`);
    // Something follows every holder in a whole page.
    if (holder?.nextElementSibling) {
      const bytes = decode(path, holder.textContent ?? '', Number(holder.getAttribute('data-size')));
      onBytes(bytes.length);
      return bytes;
    }
    if (document.readyState !== 'loading') throw damaged(`is cut short before the end of ${path}`);
    onBytes(Math.floor((holder?.textContent?.length ?? 0) * (13 / 16)));
    await new Promise((resolve) => setTimeout(resolve, pollMilliseconds));
  }
};

const [firstLetter, skippedLetter] = ['#'.charCodeAt(0), '<'.charCodeAt(0)];

/** Undoes asLetters in tools/site/single.go. A wrong letter shows when the file's checksum is tried. */
function decode(path: string, text: string, size: number): Bytes {
  // Mail and editors may wrap long lines.
  const letters = new TextEncoder().encode(text.replace(/\s/g, ''));
  if (letters.length !== 2 * Math.ceil((size * 8) / 13)) throw damaged(`has a corrupt copy of ${path}`);
  const digit = (at: number): number => letters[at] - firstLetter - Number(letters[at] > skippedLetter);
  const bytes = new Uint8Array(size);
  for (let at = 0, filled = 0, held = 0, count = 0; filled < size; at += 2) {
    held |= (digit(at) + 91 * digit(at + 1)) << count;
    for (count += 13; count >= 8; count -= 8, held >>= 8) bytes[filled++] = held;
  }
  return bytes;
}

function damaged(how: string): EngineError {
  return new EngineError({ code: 'damaged', message: `this HTML file ${how}; download it again` });
}
