/** The link's keys that are also attributes. The attribute "link" carries any others, as a fragment. */
const keys = ['disease', 'hpo', 'excluded', 'genes', 'without', 'candidates', 'region', 'assembly', 'window', 'novel', 'method', 'preset'];

export const observedAttributes = [...keys, 'link', 'top', 'show'];

/** The usual keys fill in what the attributes leave open, if those ask for anything. */
export function fragmentFromAttributes(element: Element, usual: Record<string, string>): string {
  const fields = new URLSearchParams(element.getAttribute('link')?.replace(/^#/, '') ?? '');
  for (const key of keys) {
    const value = element.getAttribute(key);
    if (value !== null) fields.set(key, value);
  }
  if (fields.size === 0) return '';
  for (const [key, value] of Object.entries(usual)) if (!fields.has(key)) fields.set(key, value);
  return fields.toString().replace(/%3A|%2C/g, decodeURIComponent);
}

export function attributesFromFragment(fragment: string): [name: string, value: string][] {
  const fields = new URLSearchParams(fragment);
  const attributes: [string, string][] = [];
  for (const key of keys) {
    const values = fields.getAll(key);
    if (values.length !== 1) continue;
    attributes.push([key, values[0]]);
    fields.delete(key);
  }
  const rest = fields.toString();
  return rest ? [...attributes, ['link', rest]] : attributes;
}
