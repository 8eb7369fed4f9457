// What gets the paths that no route has: a last route, a parameter, a static folder or a custom server.
import { describe, expect, test } from 'vitest';
import { hrefs, verdicts } from '../links/workspace';

const uses = (...names) => JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '6.0.0'])) });
const links = (...urls) => `export const A = () => <>${hrefs(...urls)}</>;`;
const missing = (...urls) => urls.map((url) => `missing-route ${url}`);
const UNKNOWN = 'unchecked route';

describe('a last route that shows the first page makes no path exist', () => {
  const VIEWS = [
    ['Home', missing('/gone')],
    ['LoginPage', missing('/gone')],
    ['Article', [UNKNOWN]],
    ['HomeShell', [UNKNOWN]],
  ];

  test.each(VIEWS)('in Vue Router: %s', async (view, wanted) => {
    const routes = `[{ path: '/a', component: A }, { path: '/:rest(.*)*', component: ${view} }]`;
    const files = {
      'src/A.vue': '<template><router-link to="/gone" /></template>',
      'src/router.js': `import { createRouter } from 'vue-router';\ncreateRouter({ routes: ${routes} });`,
      'package.json': uses('vue-router'),
    };
    expect(await verdicts(files)).toEqual(wanted);
  });

  test.each(VIEWS)('in React Router: %s', async (view, wanted) => {
    const routes = `<Routes><Route path="/a" element={<Link to="/gone" />} /><Route path="*" element={<${view} />} /></Routes>`;
    const code = `import { Link, Route, Routes } from 'react-router';\nexport default () => ${routes};`;
    expect(await verdicts({ 'src/App.jsx': code, 'package.json': uses('react-router') })).toEqual(wanted);
  });

  test('and is that page', async () => {
    const routes = `<Routes><Route path="/*" element={<Home />} /><Route path="/a" element={<><Link to="/" /><Link to="/home" /></>} /></Routes>`;
    const code = `import { Link, Route, Routes } from 'react-router';\nexport default () => ${routes};`;
    expect(await verdicts({ 'src/App.jsx': code, 'package.json': uses('react-router') })).toEqual([]);
  });

  test.each([
    ['() => <Link to="/gone"><Link to="/" /></Link>', missing('/gone')],
    ['() => <Link to="/gone">{useLocation().pathname}</Link>', [UNKNOWN]],
  ])('in React Router, where another route has the same page: %s', async (page, wanted) => {
    const routes = '<Routes><Route path="/a" element={<Shelf />} /><Route path="*" element={<Shelf />} /></Routes>';
    const code = `import { Link, Route, Routes } from 'react-router';\nconst Shelf = ${page};\nexport default () => ${routes};`;
    expect(await verdicts({ 'src/App.jsx': code, 'package.json': uses('react-router') })).toEqual(wanted);
  });

  test.each([
    ["async () => { redirect(307, '/'); }", missing('/gone')],
    ["() => { redirect(307, '/archive'); }", []],
    ["async ({ params }) => (await find(params.rest)) ?? redirect(307, '/')", []],
  ])('in SvelteKit: %s', async (load, wanted) => {
    const files = {
      'src/routes/[...rest]/+page.js': `export const load = ${load};`,
      'package.json': uses('@sveltejs/kit'),
    };
    expect(await verdicts({ 'src/routes/+page.svelte': hrefs('/gone'), ...files })).toEqual(wanted);
  });
});

test('a parameter after a shared name does not hide a slip', async () => {
  const handler = 'export function GET() {}';
  const paths = ['/api/laoves/${id}', '/aip/loaves/${id}', '/api/north/${rest}'];
  const files = {
    'app/a.js': paths.map((path) => `fetch(\`${path}\`);`).join('\n'),
    'app/api/loaves/[id]/route.js': handler,
    'app/api/[shop]/orders/[id]/route.js': handler,
    'app/[shop]/[shelf]/[row]/[place]/page.jsx': '',
    'package.json': uses('next'),
  };
  expect(await verdicts(files)).toEqual([...missing(paths[0], paths[1]), 'unchecked template']);
});

describe('a static folder', () => {
  const server = (mount) => ({
    'package.json': '{ "dependencies": { "express": "4" } }',
    'server.js': `const express = require('express');\nconst app = express();\napp.get('/admin/api/loaves', show);\n${mount}`,
  });

  test('that is not in the sources hides pages and files, and no request for a handler', async () => {
    const code = "fetch('/admin/api/rolls'); fetch('/admin/a.json'); location.assign('/admin/help');";
    const files = server("app.use('/admin', express.static('admin'));");
    expect(await verdicts({ 'a.js': code, ...files })).toEqual([...missing('/admin/api/rolls'), UNKNOWN, UNKNOWN]);
  });

  test.each([
    ['assets/a.png', ['missing-file /s/b.png']],
    ['other/a.png', [UNKNOWN, UNKNOWN]],
  ])('with a computed start is the one of its name: %s', async (picture, wanted) => {
    const files = { ...server("app.use('/s', express.static(`${findHome()}/assets`));"), [picture]: '' };
    expect(await verdicts({ 'views/a.html': '<img src="/s/a.png"><img src="/s/b.png">', ...files })).toEqual(wanted);
  });
});

describe('a custom server', () => {
  const check = (body, more = '') =>
    verdicts({
      'app/page.jsx': links('/health', '/gone'),
      'package.json': uses('next'),
      'server.js': `import { createServer } from 'node:http';\nconst handle = app.getRequestHandler();
        createServer((req, res) => { ${body} });\n${more}`,
    });

  test.each([
    "const { pathname } = parse(req.url); if (pathname === '/health') return res.end(); handle(req, res);",
    "if (req.url.startsWith('/health/')) res.end(); else handle(req, res, parse(req.url || '/', true));",
  ])('hides only the paths that it names: %s', async (body) => {
    expect(await check(body)).toEqual([...missing('/gone'), UNKNOWN]);
  });

  test.each([
    ['if (/^.go/.test(req.url)) return res.end(); handle(req, res);'],
    ["if (req.url.startsWith('/go')) return res.end(); handle(req, res);"],
    ['const { pathname } = parse(req.url); if (table[pathname]) return res.end(); handle(req, res);'],
    ["if (!serveOwn(req, res)) handle(req, res, '/a');"],
    ["if (isOwn(req)) res.end(); else handle(req, res, '/a');"],
    ["app.render(req, res, '/a');"],
    ["req.url = '/a'; handle(req, res);"],
    ['handle(req, res, parse(req.url));', "server.prependListener('request', serveOwn);"],
  ])('hides all where it may answer others: %s', async (body, more = '') => {
    expect(await check(body, more)).toEqual([UNKNOWN, UNKNOWN]);
  });
});

test.each([
  ["app.use((req, res) => res.status(502).render('error'));", missing('/gone')],
  ["app.get('*', (req, res) => res.redirect('/'));", missing('/gone')],
  ["app.use((req, res) => { if (!req.user) return res.redirect('/in'); res.render('shell'); });", [UNKNOWN]],
])('a last handler that turns every reader away makes no page exist: %s', async (last, wanted) => {
  const files = {
    'views/a.html': hrefs('/gone'),
    'package.json': '{ "dependencies": { "express": "4" } }',
    'server.js': `const app = require('express')();\napp.get('/in', show);\n${last}`,
  };
  expect(await verdicts(files)).toEqual(wanted);
});

test("FastAPI's static files keep their paths from a handler that takes any", async () => {
  const main = `from fastapi import FastAPI\nfrom fastapi.staticfiles import StaticFiles\napp = FastAPI()
app.mount("/static", StaticFiles(directory="static"))\n@app.get("/{rest:path}")\ndef show(rest): return load(rest)\n`;
  const page = '<img src="/static/a.png"><img src="/static/b.png"><img src="/b.png">';
  const found = await verdicts({ 'templates/a.html': page, 'main.py': main, 'static/a.png': '' });
  expect(found).toEqual(['missing-file /static/b.png', UNKNOWN]);
});

test.each([
  "app.use('/old', (req, res) => res.status(429).render('busy'));",
  "app.use('/old', (req, res) => res.redirect('/'));",
])('below a prefix, such a handler is what the reader is meant to get: %s', async (handler) => {
  const files = {
    'views/a.html': hrefs('/old'),
    'package.json': '{ "dependencies": { "express": "4" } }',
    'server.js': `const app = require('express')();\napp.get('/in', show);\n${handler}`,
  };
  expect(await verdicts(files)).toEqual([UNKNOWN]);
});

test.each([
  ['def include_router(app): app.include_router(router)\ninclude_router(app)', missing('/gone')],
  ['', [...missing('/gone'), UNKNOWN]],
])('a router has the first page, whether or not it is seen to be mounted: %s', async (mount, wanted) => {
  const main = `from fastapi import APIRouter, FastAPI\napp = FastAPI()\nrouter = APIRouter()\n@router.get("/")\ndef a(): ...\n${mount}\n`;
  expect(await verdicts({ 'templates/a.html': hrefs('/', '/gone'), 'main.py': main })).toEqual(wanted);
});

test("a server's shell for an unknown router hides no slip of its own routes", async () => {
  const files = {
    'views/a.html': hrefs('/laoves', '/loaves2', '/gone'),
    'package.json': '{ "dependencies": { "express": "4" } }',
    'server.js': `const app = require('express')();\napp.get('/loaves', show);\napp.get('*', (req, res) => res.sendFile('index.html'));`,
  };
  expect(await verdicts(files)).toEqual([...missing('/laoves'), UNKNOWN, UNKNOWN]);
});

test.each([
  ['/blog/rye-braed', ['missing-route /blog/rye-braed']],
  ['/blog/spelt-bread', []],
])('a slug may be the name of its file in another style: %s', async (path, wanted) => {
  const files = {
    'app/page.jsx': `<a href="${path}" />`,
    'app/blog/[slug]/page.jsx': 'export default () => notFound();',
    'content/blog/rye-bread.md': '',
    'content/blog/spelt_bread.md': '',
    'package.json': '{ "dependencies": { "next": "15" } }',
  };
  expect(await verdicts(files)).toEqual(wanted);
});

test('a redirect that takes any name hides no slip', async () => {
  const files = {
    'app/page.jsx': links('/porfile', '/berlin'),
    'app/profile/page.jsx': '',
    'vercel.json': '{ "redirects": [{ "source": "/:city", "destination": "/cities/:city" }] }',
    'package.json': uses('next'),
  };
  expect(await verdicts(files)).toEqual(missing('/porfile'));
});
