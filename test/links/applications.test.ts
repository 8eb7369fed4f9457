import { describe, expect, test } from 'vitest';
import { faultOfList } from '../../server/src/links/application-lists';
import { suggested, verdicts, workspaceOf } from './workspace';

const uses = (...names) => JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => name.split('@'))) });
const fetches = (...urls) => urls.map((url) => `fetch(\`${url}\`);`).join('\n');
const gets = (...urls) => urls.map((url) => `axios.get('${url}');`).join('\n');
const links = (...urls) =>
  `import { Link } from 'react-router-dom';\n${urls.map((to) => `x = <Link to="${to}" />;`).join('\n')}`;
const EXPRESS = `const express = require('express');\nconst app = express();\napp.get('/api/loaves/:id/reviews', show);\n`;
const express = (first, more = '', files = {}) => ({
  ...first,
  'package.json': uses('express@4'),
  'server.js': EXPRESS + more,
  ...files,
});
const FASTAPI = `from fastapi import FastAPI\napp = FastAPI()\n@app.get("/api/loaves")\ndef every(): ...\n`;
const router = (routes, ...urls) => ({
  'src/Menu.jsx': links(...urls),
  'package.json': uses('react-router-dom@6'),
  'src/App.jsx': `import { BrowserRouter, Route, Routes } from 'react-router-dom';\nexport default () => ${routes};`,
});
const MISSING = ['missing-route /api/loafs'];
const UNCHECKED = ['unchecked route'];

describe('what Express is given', () => {
  const asked = (more, files) => verdicts(express({ 'a.js': fetches('/api/loafs') }, more, files));

  test.each([
    ['a package without a path', `app.use(require('cors')());`],
    ['a filter with a path', `app.use('/api', require('express-rate-limit')());`],
    ['middleware that passes on', `app.use('/api', (req, res, next) => next());`],
    ['middleware that redirects', `app.use((req, res, next) => (req.user ? next() : res.redirect('/in')));`],
    ['a handler of errors', 'app.use((error, req, res, next) => res.send(error));'],
    ['a last route that says "not found"', `app.all('/api/*', (req, res) => res.sendStatus(404));`],
    [
      'a last handler whose helper says so',
      'const no = (req, res) => res.sendStatus(404); app.use((req, res) => no(req, res));',
    ],
    ['the shell of a front end', `app.get('*', (req, res) => res.sendFile('index.html'));`],
    ['a router that cannot be followed, elsewhere', `app.use('/plugins', load());`],
    ['a route that only redirects', `app.get(/.*/, (req, res, next) => (isOld(req) ? res.redirect('/') : next()));`],
    ['a proxy for other paths', `app.use(require('http-proxy-middleware')(['/in', 'out'], { target }));`],
    ['a loop over a map', `for (const [path] of new Map([['/a.js', 1]])) app.get(path, show);`],
    ['a last handler that never looks at its request', 'app.use((req, res) => shell.write(res));'],
    ['a validator', `app.use(require('express-openapi-validator').middleware({ apiSpec }));`],
    [
      'middleware in a wrapper',
      'const asyncHandler = (f) => (...all) => f(...all); app.use(asyncHandler((a, b, next) => next()));',
    ],
    [
      'a route below a base path',
      `app.get(process.env.BASE_PATH + '/in', show); app.use(config.basePath, (a, b, next) => next());`,
    ],
    ['a computed route with another end', 'app.get(`/api/${name}/reviews`, show);'],
    ['middleware that keeps the address', 'app.use((req, res, next) => { res.locals.url = req.url; next(); });'],
    ["webpack's middleware", `app.use(require('webpack-dev-middleware')(compiler));`],
    ['a server that listens', `require('http').createServer(app);`],
  ])('%s hides nothing', async (_name, more) => expect(await asked(more)).toEqual(MISSING));

  test.each([
    ["file.replace('.js', '')", {}, MISSING],
    ["file.replace('.js', '')", { 'routes/old/cakes.js': '' }, UNCHECKED],
    ["file.replace('.js', '')", { 'routes/about.html': '' }, UNCHECKED],
    ["file.replace('.js', '')", { 'routes/loafs.ts': "export default require('express').Router().get('/', a);" }, []],
    ["file.replace(/(\\w+)+$/, '')", {}, UNCHECKED],
    ['file.slice(0, end)', {}, UNCHECKED],
  ])('routers that are mounted at %s, beside %j', async (name, more, wanted) => {
    const router = "module.exports = require('express').Router().get('/plum', show);";
    const mount = `app.use('/api/' + ${name}, require('./routes/' + file))`;
    const loop = `require('fs').readdirSync('routes').forEach((file) => ${mount});`;
    expect(await asked(loop, { 'routes/cakes.js': router, ...more })).toEqual(wanted);
  });

  test.each([
    ['a computed route', 'app.get(`/api/${name}`, show);'],
    ['a computed start', 'app.get(`${load()}/loafs`, show);'],
    ['a router below a computed start', `app.use(load() + '/api', load());`],
    ['a regular expression', 'app.get(/^\\/api\\/l.*/, show);'],
    ['a router that cannot be followed', `app.use('/api', load());`],
    ['a router from a file that is not there', `app.use(require('./generated'));`],
    ['a package with a path', `app.use('/api', require('some-cms')());`],
    ['a validator with handlers', `app.use(require('express-openapi-validator').middleware({ operationHandlers }));`],
    ['middleware that rewrites', `app.use((req, res, next) => { req.url = pick(req); next(); });`],
    [
      'middleware that hands a prefix to another handler',
      `app.use((req, res, next) => (req.url.startsWith('/api') ? auth(req, res) : next()));`,
    ],
    ['a handler of all that is left', 'app.use((req, res) => render(req, res));'],
    ['a proxy', `app.use('/api', require('http-proxy-middleware').createProxyMiddleware({ target }));`],
    ['code that is loaded at run time', 'for (const file of files) require(file)(app);'],
    [
      'middleware that tests for the path',
      `app.use((req, res, next) => (req.path === '/api/loafs' ? res.end() : next()));`,
    ],
    ['a computed method and path', 'for (const each of load()) app[each.method](each.path, show);'],
    ['a router that is not seen to be mounted', `express.Router().get('/loafs', show);`],
  ])('%s makes its prefix unknown', async (_name, more) => expect(await asked(more)).toEqual(UNCHECKED));

  test('a router comes through an alias and an index, or from a class', async () => {
    const files = {
      'tsconfig.json': '{ "compilerOptions": { "paths": { "#web/*": ["./web/*"] } } }',
      'main.ts': `import express from 'express';\nimport { shop, Till } from '#web/index.js';
        const app = express();\napp.use('/api', shop, new Till().router);`,
      'web/index.ts': `export { default as shop } from './shop';\nexport * from './till';`,
      'web/shop.ts': `import { Router } from 'express';\nexport default Router().get('/loafs', show);`,
      'web/till.ts': `import { Router } from 'express';
        export class Till { router = Router(); constructor() { this.router.get('/till', show); } }`,
    };
    const first = { 'a.js': fetches('/api/loafs', '/api/till', '/api/tlil') };
    expect(await verdicts(express(first, '', files))).toEqual(['missing-route /api/tlil']);
  });

  test('the requests of a bundle are no routes', async () => {
    const bundle = `x.post("/loafs",y);${'a=1;'.repeat(300)}`;
    expect(await asked('', { 'public/app.3f2a.js': bundle })).toEqual(MISSING);
  });

  test('routers that mount each other come to an end', async () => {
    const more = `const [a, b] = [express.Router(), express.Router()];\na.use('/b', b); b.use('/a', a); app.use('/x', a);
      let c = d, d = c; app.use('/y', c);`;
    expect(await asked(more)).toEqual(MISSING);
  });
});

describe('a path in an application', () => {
  test('a last hole may hide more segments or a query, and another hole is one segment', async () => {
    const script = fetches('/api/loaves/${rest}', '/api/loaves/7/reviews${query}', '/api/loaves/${id}/review');
    expect(await verdicts(express({ 'a.js': script }))).toEqual([
      'missing-route /api/loaves/${id}/review',
      'unchecked template',
    ]);
  });

  test('the fix keeps the holes, and leaves out the base of the client', async () => {
    const script = (name) =>
      `import axios from 'axios';\naxios.create({ baseURL: '/api' }).get(\`/${name}/\${id}/reviews\`);`;
    expect(await suggested(express({ 'a.js': script('laoves') }))).toBe(script('loaves'));
  });

  test.each(['a.test.js', 'e2e/a.js', 'src/A.stories.jsx', 'packages/ui/a.js', 'examples/a.js', 'public/a.min.js'])(
    '%s gets no finding',
    async (name) => {
      const files = express({ [name]: fetches('/api/loafs') }, '', { 'packages/ui/package.json': '{}' });
      expect(await verdicts(files)).toEqual(UNCHECKED);
    },
  );

  test('a prefix that no known server has gets no finding', async () => {
    expect(await verdicts(express({ 'a.js': fetches('/metrics/today') }))).toEqual(UNCHECKED);
    const files = router('<Routes><Route path="/shop" /></Routes>');
    expect(await verdicts({ 'src/a.js': fetches('/api/loaves'), ...files })).toEqual(UNCHECKED);
  });

  test('a base that another file sets counts, and a computed one leaves all but a slip unchecked', async () => {
    const asked = (base, ...urls) =>
      verdicts(express({ 'a.js': gets(...urls) }, '', { 'setup.js': `axios.defaults.baseURL = ${base};` }));
    expect(await asked(`'/api'`, '/loaves/7/reviews', '/loaves/7/rveiews')).toEqual([
      'missing-route /loaves/7/rveiews',
    ]);
    expect(await asked('base', '/api/cakes', '/api/loaves/7/rveiews')).toEqual([
      'missing-route /api/loaves/7/rveiews',
      ...UNCHECKED,
    ]);
  });

  test.each(['{ baseURL: env.API }', 'options'])(
    'a client that is made with %s has only a slip reported',
    async (options) => {
      const calls = ['/api/laoves/7/reviews', '/api/cakes'].map((path) => `api.get('${path}');`).join('\n');
      const code = `import axios from 'axios';\nconst api = axios.create(${options});\n${calls}`;
      expect(await verdicts(express({ 'a.js': code }))).toEqual(['missing-route /api/laoves/7/reviews', ...UNCHECKED]);
    },
  );

  test('a client may have axios anywhere in its name', async () => {
    const client = {
      'http.js': "import axios from 'axios'; export const myaxios = axios.create({ baseURL: '/api' });",
    };
    const code = { 'a.js': "import { myaxios } from './http'; await myaxios.get('/cakes');" };
    expect(await verdicts(express(code, '', client))).toEqual(['missing-route /cakes']);
  });

  test('a base that is commented out does not count', async () => {
    const asked = (setup) => verdicts(express({ 'a.js': gets('/loaves/7/reviews') }, '', { 'setup.js': setup }));
    const [old, now] = ["axios.defaults.baseURL = '/old'", "axios.defaults.baseURL = '/api'"];
    expect(await asked(`// ${now};\n/* ${now}; */`)).toEqual(UNCHECKED);
    expect(await asked(`// ${old};\n${now} // Since the move.`)).toEqual([]);
  });

  test('a client that another module makes has its base, and one that is not known is not judged', async () => {
    const script = `import { api } from './http';\napi.get('/loaves/7/reviews');\napi.get('/loafs');`;
    const asked = (client) =>
      verdicts(
        express({ 'a.js': script }, '', { 'http.js': `import axios from 'axios';\nexport const api = ${client};` }),
      );
    expect(await asked(`axios.create({ baseURL: process.env.API || '/api' })`)).toEqual(['missing-route /loafs']);
    expect(await asked('axios.create({ baseURL: `${process.env.HOST}/api` })')).toEqual(UNCHECKED);
    expect(await asked('wrap(axios)')).toEqual([...UNCHECKED, ...UNCHECKED]);
  });

  describe("through the project's own wrapper", () => {
    const asked = (call, wrapper = '') => {
      const script = ['/loaves/7/reviews', '/loaves/7/rveiews', '/loaves/7/crumbs'].map((path) =>
        call.replace('PATH', path),
      );
      const files = { 'http.ts': `import axios from 'axios';\n${wrapper}` };
      return verdicts(express({ 'a.ts': `import { api } from './http';\n${script.join('\n')}` }, '', files));
    };
    const [SLIP, OTHER] = ['missing-route /loaves/7/rveiews', 'missing-route /loaves/7/crumbs'];

    test.each([
      [`api('PATH');`, 'export const api = (path) => fetch(`/api${path}`);'],
      [
        `api.get<Loaf[]>('PATH');`,
        `const ask = (url) => fetch('/api' + url);\nexport const api = { get: (url) => ask(url) };`,
      ],
      [
        `api.get('PATH');`,
        `class A { base = '/api'; get(url) { return fetch(this.base + url); } }\nexport const api = new A();`,
      ],
      [`api({ url: 'PATH' });`, `export const api = axios.create({ baseURL: '/api' });`],
      [`api({ url: 'PATH' });`, `export const api = ({ url }) => fetch('/api' + url);`],
      [`api('PATH');`, `export const api = (url, more) => $fetch(url, { baseURL: '/api', ...more });`],
      [`api().get('PATH');`, `export const api = () => axios.create({ baseURL: '/api' });`],
    ])('%s is followed to its base: %s', async (call, wrapper) => {
      expect(await asked(call, wrapper)).toEqual([SLIP, OTHER]);
    });

    test.each([
      [`api('PATH');`, 'export const api = (path) => fetch(process.env.API + path);'],
      [`api.get('PATH');`, 'export const api = wrap(axios);'],
      [`this.$axios.$get('PATH');`, ''],
      [`useApi('PATH');`, ''],
    ])('%s has a base that is not known, so only a slip is reported: %s', async (call, wrapper) => {
      expect(await asked(call, wrapper)).toEqual([SLIP, ...UNCHECKED, ...UNCHECKED]);
    });

    test('one in the same file is followed too', async () => {
      const script = `const request = (url) => fetch('/api' + url);\nrequest('/loaves/7/crumbs');`;
      expect(await verdicts(express({ 'a.js': script }))).toEqual([OTHER, 'unchecked template']);
    });

    test.each(['`https://api.example.org${path}`', "new URL('https://example.org/api' + path)"])(
      'one for another host is not judged: %s',
      async (url) => {
        const wrapper = `export const api = (path) => fetch(${url});`;
        expect(await asked(`api('PATH');`, wrapper)).toEqual([...UNCHECKED, ...UNCHECKED, ...UNCHECKED]);
      },
    );

    test('a plural is no slip', async () => {
      expect(await verdicts(express({ 'a.js': `useApi('/loaves/7/review');` }))).toEqual(UNCHECKED);
    });
  });

  test('after a value that may name any server, only a slip is reported', async () => {
    const asked = (...paths) =>
      express({ 'a.js': fetches(...paths.map((path) => `\${API}${path}`)) }, `app.get('/text', a);`);
    expect(await verdicts(asked('/loaves/7/reviews', '/loaves/7/review', '/crumbs', '/test'))).toEqual(
      Array(4).fill('unchecked route'),
    );
    expect(await suggested(asked('/laoves/7/reviews'))).toBe(fetches('${API}/loaves/7/reviews'));
    const wrapped = (name) => `useApi(\`\${root}/${name}/7/reviews\`);`;
    expect(await suggested(express({ 'a.js': wrapped('laoves') }))).toBe(wrapped('loaves'));
    const based = (name) => `axios.get('/${name}/7/reviews', { baseURL: root });`;
    expect(await suggested(express({ 'a.js': based('laoves') }))).toBe(based('loaves'));
  });

  test("after a template's base, a slip in the link to a page is reported", async () => {
    const page = ['laoves', 'loaves', 'cakes'].map((name) => `<a href="{{ base }}/${name}">a</a>`).join('\n');
    const found = await verdicts(express({ 'views/a.html': page }, "app.get('/loaves', list);"));
    expect(found.filter((each) => !each.startsWith('unchecked'))).toEqual(['missing-route {{ base }}/laoves']);
  });

  test('an unknown base may hold any start of a route, and a common name is no slip', async () => {
    const more = "app.post('/api/auth/login', enter); app.get('/api/admin/stats', show);";
    const code = ['lgoin', 'login', 'status'].map((name) => `fetch(\`\${auth}/${name}\`, options);`).join('\n');
    expect(await verdicts(express({ 'a.js': code }, more))).toEqual([
      'missing-route ${auth}/lgoin',
      ...UNCHECKED,
      ...UNCHECKED,
    ]);
  });

  test('a suggestion leaves a value that is added to the path alone', async () => {
    const files = (name) => express({ 'a.js': `fetch('/api/${name}/' + id);` }, `app.get('/api/orders/:id', show);`);
    expect(await suggested(files('odrers'))).toBe(files('orders')['a.js']);
  });

  test("FastAPI's static files with a fallback to the shell hide no request", async () => {
    const asked = (page) => {
      const shell = `from fastapi.staticfiles import StaticFiles
class Shell(StaticFiles):
    async def get_response(self, path, scope): return await super().get_response(${page}, scope)
app.mount("/", Shell(directory="web"))`;
      return verdicts({ 'web/a.js': fetches('/api/loafs'), 'main.py': FASTAPI + shell });
    };
    expect(await asked('path or "index.html"')).toEqual(MISSING);
    expect(await asked('pick(path)')).toEqual(UNCHECKED);
  });

  test('a router whose mount is not known hides only the paths that end like its routes', async () => {
    const code = { 'a.js': fetches('/api/loafs/${id}', '/api/a/plugins') };
    const found = await verdicts(express(code, "express.Router().get('/plugins', list);"));
    expect(found).toEqual(['missing-route /api/loafs/${id}', ...UNCHECKED]);
  });

  test('a computed base path may be empty, or anything', async () => {
    const more = `const shop = express.Router().get('/orders', show);`;
    const script = fetches('/api/orders', '/api/odrers', '/api/shop/api/orders');
    const mounted = `${more}\nconst basePath = load();\napp.use(\`\${basePath}/api\`, shop);`;
    expect(await verdicts(express({ 'a.js': script }, mounted))).toEqual(['missing-route /api/odrers', ...UNCHECKED]);
  });

  test('a last value after a whole route may be a query', async () => {
    const files = express({ 'a.js': fetches('/api/loaves/7/reviews/${query}') });
    expect(await verdicts(files)).toEqual(['unchecked template']);
  });

  test('a route that starts with a parameter does not excuse a slip before a last value', async () => {
    const more = "app.get('/:kind/shelf/:name', list); app.get('/person/:id', show);";
    const found = await verdicts(express({ 'a.js': fetches('/preson/${id}', '/cakes/${rest}') }, more));
    expect(found).toEqual(['missing-route /preson/${id}', 'unchecked template']);
  });

  test('a last value makes a link at the top the name of a file only if such a file is there', async () => {
    const code = { 'a.js': 'location.href = `/lgoin${search}`; location.href = `/menu${ending}`;' };
    const more = "app.get('/login', show); app.use(express.static('public'));";
    const found = await verdicts(express(code, more, { 'public/menu.pdf': '' }));
    expect(found).toEqual(['missing-route /lgoin${search}', 'unchecked template']);
  });

  test('a route of parameters alone is no such whole route', async () => {
    const more = `app.get('/:user/:file', show);\napp.get('/api/cakes/:id', show);`;
    const files = express({ 'a.js': fetches('/api/ckaes/${id}', '/${user}/a/${query}') }, more);
    expect(await verdicts(files)).toEqual([expect.stringMatching(/^missing-route .api.ckaes/), 'unchecked template']);
  });

  test('a static page may have a relative link to what its server answers', async () => {
    const page = '<script src="js/chart.js"></script><script src="js/gone.js"></script>';
    const more = `app.use(express.static('public'));\napp.get('/shop/js/chart.js', send);`;
    expect(await verdicts(express({ 'public/shop/index.html': page }, more))).toEqual([
      'missing-file js/gone.js',
      ...UNCHECKED,
    ]);
  });

  test("a site beside a server does not take the server's paths", async () => {
    const site = {
      'mkdocs.yml': 'site_name: a',
      'docs/index.md': '# A',
      'main.py': `${FASTAPI}@app.get("/")\ndef top(): ...`,
    };
    expect(await verdicts({ 'static/a.html': '<a href="/#upload">x</a>', ...site })).toEqual([]);
  });

  test("a back end may link to a front end's page", async () => {
    const web = Object.entries(router('<Routes><Route path="/" /><Route path="watch/:id" /></Routes>')).map(
      ([name, text]) => [`web/${name}`, text],
    );
    const page = '<a href="/watch/{{id}}">a</a><a href="/gone">b</a><a href="/">c</a>';
    const files = { 'api/templates/a.html': page, 'api/main.py': FASTAPI, ...Object.fromEntries(web) };
    expect(await verdicts(files)).toEqual(['missing-route /gone', ...UNCHECKED, ...UNCHECKED]);
  });

  test('htmx asks with the method of its attribute', async () => {
    const page =
      '<p hx-get="/api/loaves/7/reviews"><p hx-post="/api/loaves/7/reviews"><p data-hx-get="/api/loafs">{{x}}';
    expect(await verdicts(express({ 'views/stories/a.hbs': page }))).toEqual([
      'wrong-method /api/loaves/7/reviews',
      ...MISSING,
    ]);
  });

  test('a misspelt folder is reported although the name of the file in it is computed', async () => {
    const page = '<img src="/imgaes/{{name}}"><img src="/images/{{name}}"><img src="/avatars/{{name}}">';
    const files = express({ 'views/a.hbs': page }, `app.use(express.static('public'));`, { 'public/images/a.png': '' });
    expect(await verdicts(files)).toEqual(['missing-route /imgaes/{{name}}', 'unchecked template', ...UNCHECKED]);
  });

  test('a script that loads a file by a path is judged, unless the path depends on its page', async () => {
    const script = `event.target.src = '/gone.png';\nnew Audio('/ring.mp3');\nnew Audio('bell.mp3');\nimg.src = 'a.png';`;
    const files = express({ 'public/js/a.js': script }, `app.use(express.static('public'));`, {
      'public/ring.mp3': '',
    });
    expect(await verdicts(files)).toEqual(['missing-file /gone.png']);
  });

  test("a slip is reported although a server's route at the top takes any name", async () => {
    const files = express({ 'a.js': fetches('/baskte', '/mary') }, `app.get('/basket', show).get('/:baker', show);`);
    expect(await verdicts(files)).toEqual(['missing-route /baskte']);
  });

  test('the base of axios is not that of fetch', async () => {
    const setup = { 'setup.js': `axios.defaults.baseURL = 'https://example.org';` };
    expect(await verdicts(express({ 'a.js': fetches('/api/loafs') }, '', setup))).toEqual(MISSING);
  });

  test('the handler for all paths in a module that hands on to a framework hides none of its routes', async () => {
    const more = "app.all('*', isLive ? createRequestHandler(build) : await reloading());";
    const remix = { 'package.json': uses('express@4', 'next@15'), 'pages/a.jsx': '' };
    const found = await verdicts(express({ 'pages/b.jsx': 'a = <a href="/gone" />;' }, more, remix));
    expect(found).toEqual(['missing-route /gone']);
  });

  test('the handler that a framework builds hides none of its routes', async () => {
    const files = {
      'src/a.js': fetches('/api/loafs'),
      'package.json': uses('express@4').replace('{"ex', '{"@sveltejs/kit":"2","ex'),
      'src/routes/api/loaves/+server.js': '',
      'server.js': `import { handler } from './build/handler.js';\nrequire('express')().use(handler);`,
    };
    expect(await verdicts(files)).toEqual(MISSING);
  });

  test.each([
    ['views/a.ejs', '<a href="/api/loafs"><%= x %></a>'],
    ['views/a.pug', 'a(href="/api/loafs") x'],
    ['views/a.hbs', '<form action="/api/loafs">{{x}}</form>'],
  ])('the template %s is judged', async (name, text) => {
    expect(await verdicts(express({ [name]: text }))).toEqual(MISSING);
  });

  test('a form may stand in for a method that forms do not have', async () => {
    const form = (path) => `<form method="post" action="${path}"><%= x %></form>`;
    const page = { 'views/a.ejs': form('/api/loaves/7/reviews') + form('/a?_method=PUT') };
    expect(await verdicts(express(page, `app.put('/a', show);`))).toEqual([
      'wrong-method /api/loaves/7/reviews',
      ...UNCHECKED,
    ]);
  });

  test('Markdown that it renders is never reported, and its README is', async () => {
    const text = '[a](/api/loaves/7/reviews) [b](/gone)';
    expect(await verdicts(express({ 'content/a.md': text }))).toEqual(UNCHECKED);
    expect(await verdicts(express({ 'README.md': '[b](/gone)', '.git/HEAD': '' }))).toEqual(['missing-file /gone']);
  });
});

describe('a front end', () => {
  const proxied = (proxy, url, more = {}) =>
    verdicts({
      'web/src/a.js': fetches(url),
      'web/package.json': uses('vite@6'),
      'web/vite.config.js': `export default { server: { proxy: ${proxy} } };`,
      'api/main.py': FASTAPI,
      ...more,
    });

  test('reaches the one back end behind its proxy, also where that changes the path', async () => {
    expect(await proxied(`{ '/api': 'http://localhost:8000' }`, '/api/loafs')).toEqual(MISSING);
    const rewriting = `{ '/b': { target: 'http://localhost:8000', rewrite: (path) => path.replace(/^\\/b/, '') } }`;
    expect(await proxied(rewriting, '/b/api/loaves')).toEqual([]);
    expect(await proxied(rewriting, '/b/api/loafs')).toEqual(['missing-route /b/api/loafs']);
  });

  test.each([
    ["'https://bakery.fly.dev/api/:path*'", MISSING],
    ["`${process.env.API ?? 'http://localhost:8000/api'}/:path*`", MISSING],
    ["`${process.env.API ?? 'https://shop.example/api'}/:path*`", UNCHECKED],
  ])('reaches the back end to which a rewrite leads: %s', async (to, wanted) => {
    const files = {
      'web/lib/a.js': fetches('/api/loafs'),
      'web/package.json': uses('next@15'),
      'web/app/page.js': '',
      'web/next.config.js': `module.exports = { rewrites: () => [{ source: '/api/:path*', destination: ${to} }] };`,
      'api/main.py': FASTAPI,
    };
    expect(await verdicts(files)).toEqual(wanted);
  });

  test('reaches the back end to which a handler relays the whole path', async () => {
    const relayed = (target) =>
      verdicts({
        'web/lib/a.js': fetches('/api/loaves', '/api/loafs'),
        'web/package.json': uses('next@15'),
        'web/app/api/[...path]/route.js': `export const GET = ({ nextUrl }) => fetch(\`${target}\`);`,
        'api/main.py': FASTAPI,
      });
    expect(await relayed('${server}${nextUrl.pathname}')).toEqual(MISSING);
    expect(await relayed('${server}/v2${nextUrl.pathname}')).toEqual([]);
    expect(await relayed('${server}${nextUrl.pathname.slice(4)}')).toEqual([]);
  });

  test.each(['main.py', 'api/main.py'])('reaches a back end within its own folder: %s', async (name) => {
    const config = `export default { server: { proxy: { '/api': 'http://localhost:8000' } } };`;
    const files = { 'src/a.js': fetches('/api/loafs'), 'package.json': uses('vite@6'), 'vite.config.js': config };
    expect(await verdicts({ ...files, [name]: FASTAPI })).toEqual(MISSING);
  });

  test('has a slip in the first name reported where its client asks localhost', async () => {
    const client = `import axios from 'axios';\nconst api = axios.create({ baseURL: 'http://localhost:8000' });`;
    const more = { 'web/src/a.js': `${client}\napi.get('/ckaes');\napi.get('/ovens');` };
    const server = { 'api/main.py': FASTAPI.replace('/api/loaves', '/cakes') };
    expect(await proxied('{}', '', { ...more, ...server })).toEqual(['missing-route /ckaes', ...UNCHECKED]);
  });

  test('whose routes are folders has no finding in a page that is saved among its sources', async () => {
    const files = { 'package.json': uses('next@15'), 'app/page.jsx': '' };
    const page = '<a href="/gone">a</a><img src="gone.png">';
    expect(await verdicts({ 'lib/saved.html': page, ...files })).toEqual([...UNCHECKED, ...UNCHECKED]);
    expect(await verdicts({ 'public/saved.html': page, ...files })).toEqual([
      'missing-route /gone',
      'missing-file gone.png',
    ]);
  });

  test('has no finding where a value follows the prefix of its proxy', async () => {
    expect(await proxied(`{ '/api': 'http://localhost:8000' }`, '/api${path}')).toEqual(UNCHECKED);
  });

  test('has no finding on a route that a decorator of the back end declares', async () => {
    const asked = (url) =>
      proxied(`{ '/api': 'http://localhost:8000' }`, url, {
        'api/main.py': `${FASTAPI}@guarded(app.get, "/api/cakes/{id}", ["read"])\ndef cake(id): ...\n`,
      });
    expect([await asked('/api/cakes/7'), await asked('/api/loafs')]).toEqual([UNCHECKED, MISSING]);
  });

  test('may have its other pages in a second router', async () => {
    const files = router('<Routes><Route path="a" /></Routes>', '/b');
    expect(await verdicts(files)).toEqual(['missing-route /b']);
    expect(await verdicts({ ...files, 'package.json': uses('react-router-dom@6', 'wouter@3') })).toEqual(UNCHECKED);
  });

  test("has its router's links checked although the routes of its server are not all known", async () => {
    const files = router('<Routes><Route path="a" /></Routes>', '/b');
    files['src/Menu.jsx'] += '\nx = <a href="/c" />;\nx = <Link to={`/d/${id}`} />;';
    const manifest = { 'package.json': uses('react-router-dom@6', 'express@4') };
    expect(await verdicts(express(files, 'app.use(load());\napp.get(where(), show);', manifest))).toEqual([
      'missing-route /b',
      'missing-route /d/${id}',
      ...UNCHECKED,
    ]);
  });

  test('may ask for its page of errors in any case', async () => {
    expect(await verdicts(router('<Routes><Route path="a" /></Routes>', '/pageNotFound'))).toEqual(UNCHECKED);
  });

  test('is not judged where two back ends have the prefix', async () => {
    const second = { 'other/main.py': FASTAPI };
    expect(await proxied(`{ '/api': 'http://localhost:8000' }`, '/api/loafs', second)).toEqual(UNCHECKED);
  });

  test('is judged by the one of two back ends whose port the proxy names', async () => {
    const second = { 'other/main.py': FASTAPI.replace('loaves', 'cakes'), 'other/.env': 'PORT=8001' };
    const proxy = `{ '/api': 'http://localhost:8001' }`;
    expect(await proxied(proxy, '/api/cakes', second)).toEqual([]);
    expect(await proxied(proxy, '/api/loaves', second)).toEqual(['missing-route /api/loaves']);
  });

  test('reaches a back end whose lines end in a lone CR', async () => {
    const files = {
      'web/a.js': fetches('/api/laoves'),
      'api/main.py': `${'# Ours.\n'.repeat(200)}${FASTAPI}`.replaceAll('\n', '\r'),
    };
    expect(await verdicts(files)).toEqual(['missing-route /api/laoves']);
  });

  test('of plain scripts beside its back end has only a slip reported', async () => {
    const files = { 'web/a.js': fetches('/api/laoves', '${api}/laoves', '/api/cakes'), 'api/main.py': FASTAPI };
    expect(await verdicts(files)).toEqual(['missing-route /api/laoves', 'missing-route ${api}/laoves', ...UNCHECKED]);
  });

  test("reaches the server that its host runs, and the host's rules hide no link of its router", async () => {
    const rule = (dest) => ({ 'vercel.json': JSON.stringify({ routes: [{ src: '/.*', dest }] }) });
    const request = { 'web/a.js': fetches('/api/cakes'), 'web/vite.config.js': '' };
    expect(await verdicts(express(request, '', rule('server.js')))).toEqual(['missing-route /api/cakes']);
    const own = express({ 'public/a.js': fetches('/api/cakes') }, '', rule('server.js'));
    expect(await verdicts(own)).toEqual(['missing-route /api/cakes']);
    const pages = router('<Routes><Route path="a" /></Routes>', '/gone');
    expect(await verdicts({ ...pages, ...rule('https://example.com/$1') })).toEqual(['missing-route /gone']);
  });

  test('may have its last route in a list', async () => {
    const routes = `<Routes>{all.map((each) => <Route path={each.path} element={each.view} />)}</Routes>;
      const all = [{ path: '/a', view: <A /> }, { path: '*', view: <NotFound /> }]`;
    expect(await verdicts(router(routes, '/gone'))).toEqual(['missing-route /gone']);
  });

  test('that names no back end has only a slip reported', async () => {
    expect(await proxied('{}', '/api/laoves')).toEqual(['missing-route /api/laoves']);
    expect(await proxied('{}', '/api/cakes')).toEqual(UNCHECKED);
  });

  test.each(["{ '/api': { target } }", "[{ context: ['/api/**'], target }]"])(
    "reaches the back end behind webpack's proxy %s",
    async (proxy) => {
      const config = `const target = 'http://localhost:8000'; module.exports = () => ({ devServer: { proxy: ${proxy} } });`;
      const files = { 'web/a.js': fetches('/api/loaves', '/api/cakes'), 'web/webpack.config.js': config };
      expect(await verdicts({ ...files, 'api/main.py': FASTAPI })).toEqual(['missing-route /api/cakes']);
    },
  );

  test('has a slip in a link reported although its proxy takes any request', async () => {
    const files = router('<Routes><Route path=":user" /><Route path="profile" /></Routes>', '/porfile');
    const manifest = { dependencies: { 'react-router-dom': '6', 'react-scripts': '5' }, proxy: 'http://localhost:80' };
    const kit = { 'package.json': JSON.stringify(manifest), 'public/index.html': '' };
    expect(await verdicts({ ...files, ...kit })).toEqual(['missing-route /porfile']);
  });

  test.each([
    "export const leave = (user, navigate) => navigate('/gone');",
    "import { useWay } from './hooks'; const navigate = useWay(); navigate('/gone');",
  ])('may pass on or wrap the function that navigates: %s', async (code) => {
    const files = { 'src/a.js': code, ...router('<Routes><Route path="a" /></Routes>') };
    expect(await verdicts(files)).toEqual(['missing-route /gone']);
  });

  test('reaches the back end that serves its build', async () => {
    const server = {
      'server/package.json': uses('express@5'),
      'server/a.js': `${EXPRESS}app.use(express.static('../web/dist'));`,
    };
    expect(await proxied('{}', '/api/loafs', server)).toEqual(MISSING);
  });

  test('without a known bundler is judged if the server above it serves its build', async () => {
    const client = { 'client/src/a.js': fetches('/api/loafs'), 'client/package.json': '{}' };
    expect(await verdicts(express(client, `app.use(express.static('client/build'));`))).toEqual(MISSING);
  });

  test.each([
    ['<p>Oops</p>', ['missing-route /gone']],
    ['<Oops />', ['missing-route /gone']],
    ['<Wiki />', UNCHECKED],
  ])('whose last route shows %s', async (view, expected) => {
    const routes = `<Routes><Route path="a" /><Route path="*" element={${view}} /></Routes>;\nconst Oops = () => '404'`;
    expect(await verdicts(router(routes, '/gone'))).toEqual(expected);
  });

  test('has its base added to the links of its router', async () => {
    const routes = '<BrowserRouter basename="/shop"><Routes><Route path="basket" /></Routes></BrowserRouter>';
    expect(await verdicts(router(routes, '/basket', '/baskte'))).toEqual(['missing-route /baskte']);
    expect(await suggested(router(routes, '/baskte'))).toBe(links('/basket'));
  });

  test('has the list of a view below its route, also where that has children', async () => {
    const routes = `<Routes><Route path="/shop/*" element={<Shop />}><Route path="pies" /></Route></Routes>;
const Shop = () => <Routes><Route path="cakes" /></Routes>`;
    expect(await verdicts(router(routes, '/shop/pies', '/shop/cakes', '/cakes'))).toEqual(['missing-route /cakes']);
  });

  test('has a slip reported although a route at the top takes any name', async () => {
    const routes = '<Routes><Route path="basket" /><Route path=":baker" /></Routes>';
    expect(await verdicts(router(routes, '/baskte', '/baskets', '/mary'))).toEqual(['missing-route /baskte']);
  });

  test('that Vite builds has no pages of Next.js', async () => {
    const files = router('<Routes><Route path="a" /></Routes>', '/Basket');
    const vite = { 'vite.config.js': '', 'index.html': '', 'package.json': uses('react-router-dom@6', 'next@15') };
    expect(await verdicts({ ...files, ...vite, 'src/pages/Basket.jsx': '' })).toEqual(['missing-route /Basket']);
  });

  test("has its public scripts judged, unless Vue CLI's bundles may have such names", async () => {
    const files = {
      'public/index.html': '<script src="/js/cahrt.js"></script>',
      'public/js/chart.js': '',
      'package.json': uses('vue@3').replace('vue', '@vue/cli-service'),
    };
    expect(await verdicts(files)).toEqual(['missing-file /js/cahrt.js']);
    expect(await verdicts({ ...files, 'vue.config.js': 'module.exports = { filenameHashing: false };' })).toEqual(
      UNCHECKED,
    );
  });

  test('has the routes of lists within lists', async () => {
    const routes = `<Routes>{[{ paths: ['a'] }].map(({ paths }) => paths.map((path) => <Route path={path} />))}</Routes>`;
    expect(await verdicts(router(routes, '/a', '/gone'))).toEqual(['missing-route /gone']);
  });

  test('leaves the prefix of computed routes unknown', async () => {
    const routes = '<Routes><Route path="a">{load()}</Route><Route path={`b/${x}`} /></Routes>';
    expect(await verdicts(router(routes, '/a/x', '/b/x', '/gone'))).toEqual([
      'missing-route /gone',
      ...UNCHECKED,
      ...UNCHECKED,
    ]);
  });

  test('computed routes in the browser hide no file', async () => {
    const site = {
      ...router('<Routes>{load()}</Routes>'),
      'vite.config.js': '',
      'index.html': '',
      'public/logo.png': '',
    };
    const page = `x = <><img src="/lgoo.png" /><A to="/gone" /></>;`;
    expect(await verdicts({ 'src/a.jsx': page, ...site })).toEqual(['missing-file /lgoo.png', ...UNCHECKED]);
  });

  test('in React Router 5, a route that is not exact takes all below it', async () => {
    const routes = '<Switch><Route path="/a" /><OwnRoute exact path="/b" /></Switch>';
    const files = { ...router(routes, '/a/x', '/b', '/b/x'), 'package.json': uses('react-router-dom@5') };
    expect(await verdicts(files)).toEqual(['missing-route /b/x', ...UNCHECKED]);
  });

  test.each(['`${match.path}/edit`', "props.match.url + '/edit'", '`${path}/edit`'])(
    'in React Router 5, %s lies below the route that shows it',
    async (inner) => {
      const routes = `<Switch><Route path="/loaves" component={A} /></Switch>;
        function A(props) { const { path } = useRouteMatch(); return <Route path={${inner}} />; }`;
      const files = { ...router(routes, '/loaves/edit', '/gone'), 'package.json': uses('react-router-dom@5') };
      expect(await verdicts(files)).toEqual(['missing-route /gone', ...UNCHECKED]);
    },
  );

  test.each([
    'Object.entries({ a: A, b: B }).map(([path, View]) => <Route path={path} element={<View />} />)',
    "[{ link: { to: 'b' } }].map(({ link: { to: path } }) => <Route path={path} />)",
  ])('has the routes that a pattern takes from a list: %s', async (list) => {
    expect(await verdicts(router(`<Routes>{${list}}</Routes>`, '/b', '/gone'))).toEqual(['missing-route /gone']);
  });

  test('has only a slip reported in an entry of a menu that is disabled', async () => {
    const entries = ['/soon', '/abuot'].map((href) => `{ href: '${href}', disabled: true }`);
    const code = `a = [${entries}, { href: '/soon', disabled: false }];`;
    const files = { 'src/a.js': code, ...router('<Routes><Route path="about" /></Routes>') };
    expect(await verdicts(files)).toEqual(['missing-route /abuot', 'missing-route /soon', ...UNCHECKED]);
  });

  test.each(['VITE_API=/api', '\uFEFFexport VITE_API="http://localhost:8000/api" # here\r\n'])(
    'takes the base of its client from the environment: %j',
    async (setting) => {
      const client = "const api = axios.create({ baseURL: import.meta.env.VITE_API || '' });";
      const code = `import axios from 'axios';\n${client}\napi.get('/loaves');\napi.get('/cakes');`;
      const more = { 'web/src/a.js': code, 'web/.env.example': setting };
      expect(await proxied(`{ '/api': 'http://localhost:8000' }`, '', more)).toEqual(['missing-route /cakes']);
    },
  );

  test('has the routes of groups that are flattened', async () => {
    const routes = `<Routes>{groups.flatMap(({ pages }) => pages).map(({ path }) => <Route path={path} />)}</Routes>;
      const groups = [{ pages: [{ path: '/a' }, { path: '/b' }] }]`;
    expect(await verdicts(router(routes, '/b', '/gone'))).toEqual(['missing-route /gone']);
  });

  test('may put a prefix before the entries of a menu', async () => {
    const menu = { 'src/menu.js': `export default [{ href: '/rye', label: 'Rye' }];` };
    const files = { ...menu, ...router('<Routes><Route path="loaves/:name" /></Routes>') };
    expect(await verdicts(files)).toEqual(['missing-route /rye']);
    expect(await verdicts({ ...files, 'src/a.js': `go('/loaves' + entry.href);` })).toEqual(UNCHECKED);
    expect(await verdicts({ ...files, 'src/a.vue': '<a :href="`${base}${entry.href}`" />' })).toEqual(UNCHECKED);
    const text = `// go('/loaves' + entry.href);\nsay("go('/loaves' + entry.href)");`;
    expect(await verdicts({ ...files, 'src/a.js': text })).toEqual(['missing-route /rye']);
  });

  test('has no finding for the files of a server that is not known, nor for its page of errors', async () => {
    const page = `x = <><img src="/api/a.png" /><img src="/uploads/a.png" /><A to="/404" /><img src="/a.png" /></>;`;
    const files = {
      'src/a.jsx': page,
      ...router('<Routes><Route path="a" /></Routes>'),
      'vite.config.js': '',
      'index.html': '',
    };
    expect(await verdicts(files)).toEqual(['missing-file /a.png', ...UNCHECKED, ...UNCHECKED, ...UNCHECKED]);
  });

  test('whose router is installed and has no routes gets no finding', async () => {
    expect(await verdicts(router('null', '/basket'))).toEqual(UNCHECKED);
  });
});

describe('a Python application', () => {
  test.each(['Path(__file__).parent.name', 'os.path.basename(os.path.dirname(__file__))'])(
    'may have the prefix %s',
    async (name) => {
      const files = {
        'static/a.js': fetches('/api/cakes/all', '/api/cakes/none'),
        'main.py':
          'from fastapi import FastAPI\nfrom cakes.router import router\napp = FastAPI()\napp.include_router(router)',
        'cakes/router.py': `import os\nfrom pathlib import Path\nfrom fastapi import APIRouter
router = APIRouter(prefix=f"/api/{${name}}")\n@router.get("/all")\ndef show(): pass`,
      };
      expect(await verdicts(files)).toEqual(['missing-route /api/cakes/none']);
    },
  );

  const FLASK = `from flask import Flask\r\napp = Flask(__name__)\r\n@app.route("/basket")\r\ndef basket(): ...\r\n`;
  const page = { 'templates/a.html': '<a href="/basket">{{ x }}</a><a href="/baskte">b</a>' };

  test.each(['bakery.py', 'src/main.py', 'src/bakery/app.py'])(
    'is found in %s, and its templates are judged',
    async (name) => {
      expect(await verdicts({ ...page, [name]: FLASK })).toEqual(['missing-route /baskte']);
    },
  );

  test('is found in a package by the last word of its name', async () => {
    const files = { ...page, 'bakery/__init__.py': '', 'bakery/web_server.py': FLASK };
    expect(await verdicts(files)).toEqual(['missing-route /baskte']);
  });

  test('imports from the folder that it is started in, although that is a package', async () => {
    const files = {
      'api/static/a.js': fetches('/api/cakes', '/api/ckaes'),
      'api/__init__.py': '',
      'api/main.py': `${FASTAPI}from cakes import router\napp.include_router(router)\n`,
      'api/cakes.py':
        'from fastapi import APIRouter\nrouter = APIRouter()\n@router.get("/api/cakes")\ndef all(): ...\n',
    };
    expect(await verdicts(files)).toEqual(['missing-route /api/ckaes']);
    expect(await verdicts({ ...files, '__init__.py': '' })).toEqual(['missing-route /api/ckaes']);
  });

  test('includes the routers of a list of dictionaries, each with its own prefix', async () => {
    const routers = `from fastapi import APIRouter
cakes = APIRouter()
pies = APIRouter()
@cakes.get("/iced")
def iced(): ...
for each in [{"router": cakes, "prefix": "/api/cakes"}, {"router": pies, "prefix": "/api/pies"}]:
    app.include_router(each.get("router"), prefix=each.get("prefix"))
`;
    const files = { 'a.js': fetches('/api/cakes/iced', '/api/pies/iced'), 'main.py': FASTAPI + routers };
    expect(await verdicts(files)).toEqual(['missing-route /api/pies/iced']);
  });

  test.each([
    ['that is wrapped', 'api = docs(Api(app))\napi.add_resource(Cakes, "/baskte")'],
    ['with a computed path', 'api = Api(app)\nfor each in load(): api.add_resource(each, *each.urls)'],
    ['whose prefix is computed', 'api = Api(app, prefix=load())'],
  ])('an Api %s leaves its paths unknown', async (_name, more) => {
    const app = `${FLASK}from flask_restful import Api\nfrom manuals import docs\n${more}\n`;
    expect(await verdicts({ ...page, 'app.py': app })).toEqual(UNCHECKED);
  });

  test('asks other servers, and not itself', async () => {
    const asking = (server) => `import requests\nrequests.get(f"${server}/api/laoves")\n`;
    expect(await verdicts({ 'api/main.py': FASTAPI + asking('{server}') })).toEqual(UNCHECKED);
    const script = { 'tools/a.py': asking('http://localhost:9000'), 'api/main.py': FASTAPI };
    expect(await verdicts(script)).toEqual(['missing-route http://localhost:9000/api/laoves']);
  });

  test('an extension that adds routes makes their prefix unknown', async () => {
    const files = { 'templates/a.html': '<a href="/admin/x">{{ x }}</a><a href="/gone">b</a>' };
    const app = `${FLASK}from flask_admin import Admin\nAdmin(app)\n`;
    expect(await verdicts({ ...files, 'app.py': app })).toEqual(['missing-route /gone', ...UNCHECKED]);
  });

  test('middleware that rewrites makes all paths unknown', async () => {
    const middleware = { 'rewrite.py': 'def rewrite(environ):\n    environ["PATH_INFO"] = pick(environ)\n' };
    expect(await verdicts({ ...page, 'app.py': FLASK, ...middleware })).toEqual(UNCHECKED);
  });

  test('among many modules, only those with a usual name are opened', async () => {
    const modules = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`m${index}.py`, 'x = 1']));
    const { files, check } = workspaceOf({ 'a.js': fetches('/a'), 'main.py': 'x = 1', ...modules });
    const [read, opened] = [files.read.bind(files), new Set()];
    files.read = (path) => opened.add(path) && read(path);
    expect((await check('a.js')).unchecked).toEqual(['route']);
    expect([...opened].filter((path) => path.endsWith('.py'))).toEqual(['/work/main.py']);
  });
});

describe('the routes of the config', () => {
  const asked = (file, text, prefix, script) =>
    verdicts({ 'a.js': script, [file]: text }, [], { routes: [{ file, prefix }] });
  const OPEN_API = { paths: { '/loaves/{id}': { get: {} } } };

  test.each([
    ['OpenAPI 2', 'a.json', JSON.stringify({ swagger: '2.0', basePath: '/api', ...OPEN_API })],
    [
      'OpenAPI 3',
      'a.json',
      JSON.stringify(
        { servers: [{ url: 'https://a.example/{v}', variables: { v: { default: 'api' } } }], ...OPEN_API },
        null,
        1,
      ),
    ],
    ['a list', 'a.txt', '\uFEFF# Loaves\r\nGET /api/loaves/:id\r\n\r\n'],
    ['a list with braces', 'a.txt', 'https://a.example/api/loaves/{id}\n'],
    ['a list with angles', 'a.txt', 'get, post /api/loaves/<int:id>?page=1\n'],
    ['patterns', 'a.jsonl', '{"ptn": "/api/loaves/[0-9]+[\\\\?]page=[0-9]+", "cnt": 9}\n'],
    ['a table of patterns', 'a.txt', 'URLs  Hits  Route\n  12    30  /api/loaves/{id}\n'],
  ])('come from %s', async (_name, file, text) => {
    expect(await asked(file, text, undefined, fetches('/api/loaves/7', '/api/loafs', '/else'))).toEqual([
      ...MISSING,
      ...UNCHECKED,
    ]);
  });

  test('say nothing about what is beside their prefix', async () => {
    const script = `${fetches('/api/v2/loaves', '/api/v1/cakes')}fetch('/api/v1/loaves', { method: 'PUT' });`;
    expect(await asked('a.txt', 'GET /loaves', '/api/v1', script)).toEqual([
      'missing-route /api/v1/cakes',
      'wrong-method /api/v1/loaves',
      ...UNCHECKED,
    ]);
  });

  test.each([
    ['gone.txt', undefined, 'it does not exist'],
    ['a.txt', '/a\nloaves\n', 'line 2 is no path'],
    ['a.txt', '# none\n', 'it lists no route'],
    ['a.yaml', 'paths: [', 'neither valid JSON nor valid YAML'],
    ['a.yaml', 'openapi: 3.1.0', 'needs "paths"'],
  ])('a faulty %s gets a notice, and no finding', async (file, text, notice) => {
    const files = { 'a.js': fetches('/a/b'), ...(text && { [file]: text }) };
    expect(await faultOfList(`/work/${file}`, file, workspaceOf(files).workspace.tree)).toContain(notice);
    expect(await verdicts(files, [], { routes: [{ file }] })).toEqual(UNCHECKED);
  });
});
