/**
 * Replaces the browser's cached copy of a script or style sheet. Reloading a page does not, so a bad or
 * outdated copy would otherwise come back for as long as the host's headers allow.
 */
export async function refetch(address: string): Promise<void> {
  try {
    // Browsers cache a tag's request apart from one without cookies.
    const response = await fetch(address, { cache: 'reload', mode: 'no-cors', credentials: 'include' });
    await response.arrayBuffer();
  } catch {
    // The next load says what is still wrong.
  }
}
