// A site of any size on loopback. Each page links to its children in a tree, to a menu, and to some far-off pages.
import { once } from 'node:events';
import http from 'node:http';

const CHILDREN = 8;
const PARAGRAPH = `<p>${'The quick brown fox jumps over the lazy dog, and <em>then</em> it rests. '.repeat(6)}</p>`;

/** One page in a hundred has a dead link. */
export const deadLinksIn = (size) => Math.ceil(size / 100);

function pageOf(number, size) {
  const link = (to, fragment = '') =>
    `<li><a href="${to === 0 ? '/' : `/docs/page-${to}.html`}${fragment}">Page ${to}</a></li>`;
  const series = (length, make) => Array.from({ length }, (_, index) => make(index)).join('\n');
  const child = (index) => number * CHILDREN + index + 1;
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Page ${number}</title></head>
<body><img src="/logo.png" alt=""><nav><ul>${series(10, (index) => link(index % size))}</ul></nav>
${series(10, (index) => `<h2 id="part-${index}">Part ${index}</h2>${PARAGRAPH}`)}
<ul>${series(CHILDREN, (index) => (child(index) < size ? link(child(index)) : ''))}
${series(10, (index) => link((number * 7919 + index * 104_729) % size, index < 2 ? `#part-${number % 10}` : ''))}</ul>
${number % 100 === 0 ? `<a href="/gone/${number}">Gone</a>` : ''}</body></html>`;
}

export async function serveSite(size) {
  const server = http.createServer(({ url }, response) => {
    const number = url === '/' ? 0 : Number(/^\/docs\/page-(\d+)\.html$/.exec(url)?.[1]);
    if (number < size) response.writeHead(200, { 'content-type': 'text/html' }).end(pageOf(number, size));
    else response.writeHead(url === '/logo.png' ? 200 : 404, { 'content-type': 'image/png' }).end();
  });
  // A busy crawler would otherwise find its idle connections closed.
  server.keepAliveTimeout = 600_000;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}
