import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/**
 * A plain file server on loopback, which knows three types and sends no special header unless given some.
 *
 * The result has `url`, `requests` (each {url, headers, bytes}) and `close()`. Tests may change its `folder`,
 * set `offline`, add `pages` (contents by path) and set `intercept(path, contents, response)`, which returns
 * other contents, or true when it has seen to the response itself.
 */
export async function serveFolder(folder, { prefix = '/', headers = {} } = {}) {
  const host = { folder, requests: [], pages: {}, offline: false, intercept: undefined };

  const server = createServer(async (request, response) => {
    if (host.offline) return request.socket.destroy();
    const record = { url: request.url, method: request.method, headers: request.headers, bytes: 0 };
    host.requests.push(record);
    const { pathname } = new URL(request.url, host.url);
    const path = pathname.slice(prefix.length) || 'index.html';
    let contents = pathname.startsWith(prefix) ? await find(path) : undefined;
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    response.setHeader('Content-Type', types[extname(path)] ?? 'text/plain');
    const replacement = await host.intercept?.(path, contents, response);
    if (replacement === true) return;
    contents = replacement ?? contents;
    record.bytes = contents?.length ?? 0;
    response.statusCode = contents === undefined ? 404 : 200;
    response.end(contents);
  });

  async function find(path) {
    if (path in host.pages || !host.folder) return host.pages[path];
    return readFile(join(host.folder, normalize(`/${path}`))).catch(() => undefined);
  }

  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.url = host.origin + prefix;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
