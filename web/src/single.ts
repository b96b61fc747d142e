// The entry of the two single HTML files.
import { WorkerEngine } from './engine/worker-engine';
import { readInline } from './files/inline';
import { readPageRelease } from './files/release';
import { embedSnippets } from './snippets';
import { startApp } from './start';

const release = readPageRelease();
const engine = new WorkerEngine(release, readInline);
engine.warmUp();
startApp({ engine, edition: release.edition, embedSnippets });
