import { once } from 'node:events';
import http from 'node:http';

/** A site on loopback whose only page is `/`, with one dead link. It does not keep the process alive. */
export async function startSite() {
  const requests = [];
  const server = http.createServer(({ url }, response) => {
    requests.push(url);
    response.writeHead(url === '/' ? 200 : 404, { 'content-type': 'text/html' }).end('<a href="/gone">x</a>');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, requests };
}
