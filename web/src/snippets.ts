import { attributesFromFragment } from './element/attributes';
import type { EmbedSnippets } from './host';

const sandbox = 'allow-scripts allow-downloads allow-popups';

function attribute(name: string, value: string): string {
  const escaped = value.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');
  return `${name}="${escaped}"`;
}

/** The page's address with no query string, which may hold a wiki's token, and no path of the user's disk. */
function pageAddress(): string {
  if (location.protocol === 'file:') return location.pathname.split('/').at(-1) ?? '';
  return `${location.protocol}//${location.host}${location.pathname}`;
}

/** Writes the HTML that shows an analysis in another page. A site gives its folder. */
export function embedSnippets(fragment: string, siteFolder?: string): EmbedSnippets {
  const analysis = fragment.replace(/^#/, '');
  const source = attribute('src', analysis ? `${pageAddress()}#${analysis}` : pageAddress());
  const iframe = `<iframe ${source} title="Phenoweave" width="100%" height="800" sandbox="${sandbox}"></iframe>`;
  if (!siteFolder) return { iframe };
  const script = `<script ${attribute('src', `${siteFolder}phenoweave.js`)} defer></script>`;
  const attributes = attributesFromFragment(analysis).map(([name, value]) => ` ${attribute(name, value)}`);
  return { iframe, element: `${script}\n<phenoweave-ranking${attributes.join('')}></phenoweave-ranking>` };
}
