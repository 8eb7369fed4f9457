// Code that cannot be followed hides only the paths that it can get.
import { describe, expect, test } from 'vitest';
import { MAX_PARSED_LENGTH } from '../../server/src/syntax/module';
import { hrefs, verdicts } from '../links/workspace';
import { makeFolder, urlscope } from '../support/cli';

const uses = (...names) => JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '4.0.0'])) });
const missing = (...urls) => urls.map((url) => `missing-route ${url}`);
const fetches = (...urls) => urls.map((url) => `fetch('${url}');`).join('\n');
const UNKNOWN = 'unchecked route';

describe('Express', () => {
  const check = (code, ...urls) =>
    verdicts({
      'public/a.js': fetches(...urls),
      'package.json': uses('express'),
      'server.js': `const express = require('express');\nconst app = express();\napp.get('/api/loaves', show);\n${code}`,
    });

  test.each([
    ["if (req.url.startsWith('/api/old')) { req.url = renamed(req.url); }", [...missing('/api/gone'), UNKNOWN]],
    ["if (req.path === '/api/old') req.url = '/api/loaves';", [...missing('/api/gone'), UNKNOWN]],
    ["if (req.url.startsWith('/api/old')) { log(); } req.url = renamed(req.url);", [UNKNOWN, UNKNOWN]],
    ['req.url = req.url.slice(BASE_PATH.length);', missing('/api/gone', '/api/old')],
    ['req.url = req.url.slice(language.length);', [UNKNOWN, UNKNOWN]],
  ])('middleware that rewrites: %s', async (body, wanted) => {
    expect(await check(`app.use((req, res, next) => { ${body}\nnext(); });`, '/api/gone', '/api/old')).toEqual(wanted);
  });

  test('a function without parameters answers nothing', async () => {
    const code = "app.use('/api', express.Router(), () => { /* #swagger.tags = ['Loaves'] */ });";
    expect(await check(code, '/api/gone')).toEqual(missing('/api/gone'));
  });

  test.each([
    ['function list(path) { app.get(path, show); }', '', missing('/api/gone')],
    ['const list = (path) => app.get(path, show);', '', missing('/api/gone')],
    ['function list(path) { app.get(path, show); }', 'paths.forEach(list);', [UNKNOWN, UNKNOWN]],
    ['function list(path) { app.get(path, show); }', 'module.exports = { list };', [UNKNOWN, UNKNOWN]],
    ['export function list(path) { app.get(path, show); }', '', [UNKNOWN, UNKNOWN]],
  ])('a helper gets the paths of its callers, if all are known: %s %s', async (helper, more, wanted) => {
    expect(await check(`${helper}\nlist('/api/rolls');\n${more}`, '/api/gone', '/api/rolls')).toEqual(wanted);
  });

  test('a build below a computed folder hides no public file', async () => {
    const code =
      "app.use(express.static('public'));\napp.use(express.static(require('path').join(findRoot(), 'dist')));";
    const files = {
      'package.json': uses('express'),
      'server.js': `const express = require('express'), app = express();${code}`,
    };
    const page = { 'public/index.html': '<img src="/pictures/rey.png">', 'public/pictures/rye.png': '' };
    expect(await verdicts({ ...page, ...files })).toEqual(['missing-file /pictures/rey.png']);
  });
});

describe('FastAPI', () => {
  const check = (code, ...urls) =>
    verdicts({
      'static/a.js': fetches(...urls),
      'main.py': `from fastapi import APIRouter, FastAPI\napp = FastAPI()\n@app.get("/api/loaves")\ndef loaves(): pass\n${code}`,
    });

  test.each([
    ['        scope["path"] = "/api/loaves"', [...missing('/api/gone'), UNKNOWN]],
    ['        log()\n    scope["path"] = renamed(scope)', [UNKNOWN, UNKNOWN]],
  ])('middleware that rewrites: %s', async (body, wanted) => {
    const code = `def rewrite(scope):\n    if scope["type"] == "http" and scope["path"].startswith("/api/old"):\n${body}`;
    expect(await check(code, '/api/gone', '/api/old/rye')).toEqual(wanted);
  });

  test('a prefix from a setting has its default, also when that is trimmed', async () => {
    const code = `from decouple import config
NAME = config("NAME", default="api/").strip("/")
router = APIRouter(prefix=f"/{NAME}")
@router.get("/rolls")
def rolls(): pass
app.include_router(router)`;
    expect(await check(code, '/api/gone', '/api/rolls')).toEqual(missing('/api/gone'));
  });
});

describe('SvelteKit', () => {
  const kit = { 'package.json': uses('@sveltejs/kit') };

  test.each([
    ["if (url.pathname.startsWith('/old')) return renamed(url);\nreturn url.pathname;", [...missing('/gone'), UNKNOWN]],
    ["if (url.pathname.startsWith('/old')) return renamed(url);\nreturn NEW[url.pathname];", [UNKNOWN, UNKNOWN]],
    ['url.pathname = renamed(url);\nreturn url.pathname;', [UNKNOWN, UNKNOWN]],
  ])('the hook "reroute": %s', async (body, wanted) => {
    const files = { 'src/hooks.js': `export function reroute({ url }) {\n${body}\n}`, ...kit };
    expect(await verdicts({ 'src/routes/+page.svelte': hrefs('/gone', '/old/rye'), ...files })).toEqual(wanted);
  });

  test.each([
    ['proxyToShop(event)', [UNKNOWN]],
    ['{ return fetch(SHOP + event.params.path); }', [UNKNOWN]],
    ['answer(event)', []],
  ])('what a handler of all paths hands on is not taken to be found: %s', async (call, wanted) => {
    const handler = { 'src/routes/api/[...path]/+server.js': `export const GET = (event) => ${call};` };
    expect(await verdicts({ 'src/routes/+page.js': fetches('/api/rye'), ...handler, ...kit })).toEqual(wanted);
  });
});

test('a plain slip is reported although a later parameter takes it', async () => {
  const pages = ['loaves/create', 'loaves/text', 'loaves/[id]'].map((name) => [`app/${name}/page.jsx`, '']);
  const urls = ['/loaves/craete', '/loaves/creates', '/loaves/test', '/loaves/rye'];
  const files = { ...Object.fromEntries(pages), 'package.json': uses('next') };
  const page = `export default () => <>${hrefs(...urls)}</>;`;
  expect(await verdicts({ 'app/page.jsx': page, ...files })).toEqual(missing('/loaves/craete'));
});

describe('what makes no path exist hides none', () => {
  const server = (code) => ({
    'public/a.js': fetches('/api/gone'),
    'package.json': uses('express'),
    'server.js': `const express = require('express');\nconst app = express();\napp.get('/api/loaves', show);\n${code}`,
  });

  test.each([
    ["req.url = req.url.replace(/[/]+/g, '/');", missing('/api/gone')],
    ["req.url = req.url.replace(/\\/{2,}/g, '/');", missing('/api/gone')],
    ["req.url = req.url.replace(/\\/v1/g, '/');", [UNKNOWN]],
    ['req.url = BASE_PATH + req.url;', missing('/api/gone')],
    ["if (req.path.startsWith('/api') && !req.user) return res.status(401).json({});", missing('/api/gone')],
    ["if (req.path.startsWith('/api')) return res.json(samples[req.path]);", [UNKNOWN]],
  ])('in Express: %s', async (body, wanted) => {
    expect(await verdicts(server(`app.use((req, res, next) => { ${body}\nnext(); });`))).toEqual(wanted);
  });

  test.each([
    ["environ['SCRIPT_NAME'] = base", missing('/api/gone')],
    ['pass', [UNKNOWN]],
  ])('in Flask, a new path beside %s', async (statement, wanted) => {
    const code = `from flask import Flask
app = Flask(__name__)
@app.get("/api/loaves")
def loaves(): pass
def wrap(environ, respond):
    environ['PATH_INFO'] = environ['PATH_INFO'][len(base):]
    ${statement}`;
    expect(await verdicts({ 'static/a.js': fetches('/api/gone'), 'app.py': code })).toEqual(wanted);
  });

  test.each([
    ['/$1', missing('/gone')],
    ['/shop/$1', [UNKNOWN]],
  ])('a redirect of all paths to %s', async (destination, wanted) => {
    const files = {
      'src/pages/index.astro': hrefs('/gone'),
      'package.json': uses('astro'),
      'vercel.json': JSON.stringify({ redirects: [{ source: '/((?!^/?$).+)/', destination }] }),
    };
    expect(await verdicts(files)).toEqual(wanted);
  });

  test.each([
    ['{ "type": "module" }', missing('/api/gone')],
    ['\uFEFF{ "private": true, "type": "module", }', missing('/api/gone')],
    ['{ "name": "other", "type": "module" }', [UNKNOWN]],
  ])('a server below the manifest %s', async (manifest, wanted) => {
    const { 'server.js': code, ...others } = server('');
    expect(await verdicts({ ...others, 'src/back/server.js': code, 'src/back/package.json': manifest })).toEqual(
      wanted,
    );
  });
});

describe('a route with a computed end hides only what starts like it', () => {
  test.each(['/^\\/api\\/cakes/', "'/api/cakes' + kind"])('%s', async (path) => {
    const files = {
      'public/a.js': fetches('/api/gone', '/api/cakes', '/api/cakes/7', '/api/cakes-old'),
      'package.json': uses('express'),
      'server.js': `const app = require('express')();\napp.get('/api/loaves', show);\napp.get(${path}, show);`,
    };
    expect(await verdicts(files)).toEqual([...missing('/api/gone'), UNKNOWN, UNKNOWN, UNKNOWN]);
  });
});

test.each([
  [{ type: 'host', value: 'a.example' }, 'https://b.example/:path*', missing('/gone')],
  [{ type: 'header', key: 'accept', value: 'text/markdown' }, '/api/text/:path*', missing('/gone')],
  [{ type: 'host', value: 'a.example' }, '/shop/:path*', [UNKNOWN]],
  [{ type: 'cookie', key: 'old' }, 'https://b.example/:path*', [UNKNOWN]],
])('a rewrite of all paths for %j to %s', async (condition, destination, wanted) => {
  const rule = JSON.stringify({ source: '/:path*', has: [condition], destination });
  const files = {
    'app/page.jsx': 'export default () => <a href="/gone" />;',
    'package.json': uses('next'),
    'next.config.js': `module.exports = { rewrites: async () => [${rule}] };`,
  };
  expect(await verdicts(files)).toEqual(wanted);
});

test('applications that share one manifest have their own routers, and a copied library has none', async () => {
  const application = (name, path) => ({
    [`apps/${name}/index.html`]: '',
    [`apps/${name}/vite.config.js`]: 'export default {};',
    [`apps/${name}/src/router.js`]: `import { createRouter } from 'vue-router';
export default createRouter({ routes: [{ path: '${path}', component: Page }] });`,
  });
  const files = {
    'apps/shop/src/A.vue': '<template><router-link to="/loaves" /><router-link to="/staff" /></template>',
    'apps/shop/public/vendor/vue-router.js': 'router.addRoute(parent, child);',
    'package.json': uses('vite', 'vue-router'),
  };
  expect(await verdicts({ ...files, ...application('shop', '/loaves'), ...application('office', '/staff') })).toEqual(
    missing('/staff'),
  );
});

test('redirects that are made from a list of paths are known', async () => {
  const files = {
    'app/page.jsx': 'export default () => <><a href="/gone" /><a href="/old" /></>;',
    'package.json': uses('next'),
    'next.config.js': "module.exports = { redirects: () => ['/old'].map((source) => ({ source, destination: '/' })) };",
  };
  expect(await verdicts(files)).toEqual(missing('/gone'));
});

test.each([
  ['{ swr: 60 }', missing('/gone')],
  ["{ swr: 60, redirect: '/' }", [UNKNOWN]],
  ['ruleFor(path)', [UNKNOWN]],
])("Nuxt's computed rules of %s", async (rule, wanted) => {
  const files = {
    'pages/index.vue': `<template>${hrefs('/gone')}</template>`,
    'package.json': uses('nuxt'),
    'nuxt.config.js': `export default { routeRules: { ...Object.fromEntries(load().map((path) => [path, ${rule}])) } };`,
  };
  expect(await verdicts(files)).toEqual(wanted);
});

test('a rewrite of all paths to the function in `api` leads to its server', async () => {
  const files = {
    'public/a.js': fetches('/api/gone'),
    'package.json': uses('express'),
    'api/app.js': "const app = require('express')();\napp.get('/api/loaves', show);",
    'vercel.json': '{ "rewrites": [{ "source": "/(.*)", "destination": "/api" }] }',
  };
  expect(await verdicts(files)).toEqual(missing('/api/gone'));
});

test('a module of Python may import the package that it is named after', async () => {
  const files = {
    'static/a.js': fetches('/api/gone'),
    'main.py': `from fastapi import FastAPI
from setup.tracing import start
app = FastAPI()
start(app)
@app.get("/api/loaves")
def loaves(): pass`,
    'setup/tracing.py': 'import tracing\ndef start(app):\n    tracing.watch(app)',
  };
  expect(await verdicts(files)).toEqual(missing('/api/gone'));
});

test("a front end among a server's sources keeps the router of the manifest above", async () => {
  const files = {
    'shop/web/App.jsx': `import { Link, Route, Routes } from 'react-router';
export default () => <><Link to="/gone" /><Link to="/loaves" /><Routes><Route path="/loaves" element={<A />} /></Routes></>;`,
    'package.json': '{ "dependencies": { "react-router": "7" } }',
    'shop/app.py': 'from flask import Flask\napp = Flask(__name__)\n@app.get("/api/loaves")\ndef loaves(): pass',
  };
  expect(await verdicts(files)).toEqual(missing('/gone'));
});

test.each([
  ["{'/metrics': make_metrics()}", [...missing('/api/gone'), UNKNOWN]],
  ['{root: app}', missing('/api/gone', '/metrics/a')],
  ['{root: other}', [UNKNOWN, UNKNOWN]],
  ['mounts', [UNKNOWN, UNKNOWN]],
])('a dispatcher before Flask with %s', async (mounts, wanted) => {
  const code = `from flask import Flask
app = Flask(__name__)
app.wsgi_app = DispatcherMiddleware(app.wsgi_app, ${mounts})
@app.get("/api/loaves")
@app.get("/metrics")
def loaves(): pass`;
  expect(await verdicts({ 'static/a.js': fetches('/api/gone', '/metrics/a'), 'app.py': code })).toEqual(wanted);
});

test('the route that sends the shell does not answer the prefix that it tests for', async () => {
  const server = `const app = require('express')();
app.get('/api/loaves', show);
app.get('*', (req, res) => (req.path.startsWith('/api/') ? res.status(404).end() : res.sendFile('index.html')));`;
  const files = { 'public/a.js': fetches('/api/gone'), 'package.json': uses('express'), 'server.js': server };
  expect(await verdicts(files)).toEqual(missing('/api/gone'));
});

test.each([
  ['static_dir', missing('/api/gone')],
  ['build_dir', [UNKNOWN]],
])('Flask with a static folder in %s', async (name, wanted) => {
  const code = `from flask import Flask
app = Flask(__name__, static_folder=str(settings.${name}))
@app.get("/api/loaves")
def loaves(): pass`;
  expect(await verdicts({ 'static/a.js': fetches('/api/gone'), 'app.py': code })).toEqual(wanted);
});

test('a module of a package may gather the routers of the others', async () => {
  const files = {
    'static/a.js': fetches('/api/gone', '/api/loaves'),
    'main.py': 'from fastapi import FastAPI\nfrom routes import api\napp = FastAPI()\napp.include_router(api)',
    'routes/__init__.py': 'from ._all import *',
    'routes/_all.py':
      'from fastapi import APIRouter\nfrom . import loaves\napi = APIRouter(prefix="/api")\napi.include_router(loaves.router)',
    'routes/loaves.py': 'from fastapi import APIRouter\nrouter = APIRouter()\n@router.get("/loaves")\ndef all(): pass',
  };
  expect(await verdicts(files)).toEqual(missing('/api/gone'));
});

test('an application in a module that is too large to be read is unknown, and says so', async () => {
  const code = `from flask import Flask\napp = Flask(__name__)\n${'count += 1\n'.repeat(MAX_PARSED_LENGTH / 10)}`;
  const { stdout } = await urlscope(['routes'], { cwd: makeFolder({ 'app.py': code }) });
  expect(stdout).toContain('a file is too large to be read');
});

test('a computed route of a module hides only what ends like it', async () => {
  const files = {
    'pages/index.vue': `<template>${hrefs('/gone', '/notes/rye.md')}</template>`,
    'package.json': uses('nuxt'),
    'modules/texts.js': "for (const entry of load()) addServerHandler({ route: entry.path + '.md' });",
  };
  expect(await verdicts(files)).toEqual([...missing('/gone'), UNKNOWN]);
});

test('a word that the config puts before its extensions is a part of them', async () => {
  const files = {
    'app/page.free.jsx': 'export default () => <><a href="/" /><a href="/gone" /></>;',
    'package.json': uses('next'),
    'next.config.js': "module.exports = { pageExtensions: usual().map((each) => 'free.' + each) };",
  };
  expect(await verdicts(files)).toEqual(missing('/gone'));
});
