// phenoweave.js: the one script that a host page needs.
import type { Release } from '../files/release';
import { defineRankingElement } from './ranking-element';
import { SharedEngine } from './shared-engine';

declare const RELEASE: Release;

const name = 'phenoweave-ranking';

// A module script is never the current one.
const script = document.currentScript ?? document.querySelector('script[src*="phenoweave.js"]');
if (!(script instanceof HTMLScriptElement)) throw new Error('Load phenoweave.js with a script tag, so that it can find its data.');

// A wiki page with two pasted snippets runs this twice.
if (!customElements.get(name)) defineRankingElement(name, new SharedEngine(RELEASE, script.src));
