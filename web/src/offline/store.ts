import type { Bytes } from '../engine/messages';
import type { Release } from '../files/release';

/**
 * The files kept for offline use, shared by the page and its service worker. Each is checked against
 * its checksum and stored under it, so one release can never be handed another's copy.
 * Every method throws where the browser refuses storage.
 */
export class Store {
  /** An empty entry that says that the user asked to keep everything, in later releases too. */
  private readonly wish: string;
  private readonly pageKey: string;
  readonly unpackedKey: string;

  constructor(
    private readonly release: Release,
    private readonly folder: string,
  ) {
    this.wish = `${folder}?everything`;
    this.pageKey = `${folder}?page=${release.id}`;
    this.unpackedKey = `${this.key(release.wholeEngine)}&unpacked`;
  }

  async find(path: string): Promise<Response | undefined> {
    return (await this.open()).match(this.key(path));
  }

  async lacking(paths: string[]): Promise<string[]> {
    const keys = new Set((await (await this.open()).keys()).map((request) => request.url));
    return paths.filter((path) => !keys.has(this.key(path)));
  }

  async isGenuine(path: string, bytes: Bytes): Promise<boolean> {
    const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
    return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') === this.release.files[path].sha256;
  }

  /** Returns false, and keeps nothing, for bytes that are not the release's. */
  async keep(path: string, bytes: Bytes): Promise<boolean> {
    if (!(await this.isGenuine(path, bytes))) return false;
    const type = path.endsWith('.js') ? 'text/javascript' : path.endsWith('.css') ? 'text/css' : 'application/octet-stream';
    await (await this.open()).put(this.key(path), new Response(bytes, { headers: { 'Content-Type': type } }));
    return true;
  }

  async findUnpackedEngine(): Promise<Response | undefined> {
    return (await this.open()).match(this.unpackedKey);
  }

  async keepUnpackedEngine(wasm: Response): Promise<void> {
    await (await this.open()).put(this.unpackedKey, wasm);
  }

  async findPage(): Promise<Response | undefined> {
    return (await this.open()).match(this.pageKey);
  }

  /** Hosts add their own markup to pages, so the page is known by the release that it names. */
  async keepPage(html: string): Promise<boolean> {
    if (!html.includes(this.release.id)) return false;
    await (await this.open()).put(this.pageKey, new Response(html, { headers: { 'Content-Type': 'text/html' } }));
    return true;
  }

  async wantsEverything(): Promise<boolean> {
    return (await (await this.open()).match(this.wish)) !== undefined;
  }

  async wantEverything(): Promise<void> {
    await (await this.open()).put(this.wish, new Response());
  }

  async dropOtherReleases(): Promise<void> {
    const files = Object.keys(this.release.files).map((path) => this.key(path));
    const current = new Set([this.wish, this.pageKey, this.unpackedKey, ...files]);
    const cache = await this.open();
    for (const request of await cache.keys()) {
      if (!current.has(request.url)) await cache.delete(request);
    }
  }

  /** Sites in other folders of the same host have their own caches. */
  private async open(): Promise<Cache> {
    return caches.open(`phenoweave ${this.folder}`);
  }

  private key(path: string): string {
    return `${this.folder}${path}?${this.release.files[path].sha256}`;
  }
}
