import { EngineError } from '../engine/client';
import type { PartLoader } from '../engine/connection';

const largestPart = 1 << 30;

/** Reads a user's own bundle from the files of its folder. */
export function partsFromFolder(files: File[]): PartLoader {
  return async (name) => {
    const [file, ...others] = files.filter((each) => each.name === name);
    if (!file) throw refusal(`the chosen files have no ${name}; choose all the files of a bundle's folder`);
    if (others.length > 0 && name === 'manifest.json') throw refusal('the chosen folder holds several bundles; choose one');
    if (file.size > largestPart) throw refusal(`${name} is larger than 1 GB, which no bundle's file is`);
    try {
      return new Uint8Array(await file.arrayBuffer());
    } catch {
      throw refusal(`${name} could not be read; if it has been moved or changed, choose the bundle again`);
    }
  };
}

function refusal(message: string): EngineError {
  return new EngineError({ code: 'bad-input', message });
}
