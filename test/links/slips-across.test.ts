// A slip shows a fault even where the routes that could answer are another part's.
import { expect, test } from 'vitest';
import { checkFirst, suggested, verdicts } from './workspace';

const UNKNOWN = 'unchecked route';
const FRONT_END = {
  'web/package.json': '{ "dependencies": { "vite": "6", "react-router": "7" } }',
  'web/index.html': '',
  'web/vite.config.js': "export default { server: { proxy: { '/uploads': 'http://localhost:9' } } };",
  'web/src/routes.jsx': `import { Route, Routes } from 'react-router';
export default () => <Routes><Route path="/login" element={<Login />} /></Routes>;`,
};

test.each([
  ['/downloads/a', '/downloads/a'],
  ['/ulpoads/a', '/uploads/a'],
])('the first name of %s beside that of a proxy', async (path, wanted) => {
  const code = (url) => `export default () => <img src="${url}" />;`;
  const fixed = await suggested({ 'web/src/a.jsx': code(path), ...FRONT_END });
  expect(fixed).toBe(code(wanted));
});

test('a server that sends one page for any path has its links held against the front end', async () => {
  const server = {
    'api/server.js': `const app = require('express')();
app.get('/api/out', (req, res) => { res.redirect('/lgoin?a=1'); res.redirect('/login'); res.redirect('/cakes'); });
app.get('*', (req, res) => res.sendFile('index.html'));`,
    'api/package.json': '{ "dependencies": { "express": "4" } }',
  };
  expect(await verdicts({ ...server, ...FRONT_END })).toEqual(['missing-route /lgoin?a=1', UNKNOWN, UNKNOWN]);
});

test('a back end may send its reader to the first page of a front end', async () => {
  const files = {
    'api/server.js': "const app = require('express')();\napp.get('/api/out', (req, res) => res.redirect('/'));",
    'api/package.json': '{ "dependencies": { "express": "4" } }',
    'web/public/index.html': '',
  };
  expect(await verdicts({ ...files, ...FRONT_END })).toEqual([UNKNOWN]);
});

test.each([
  ['./api/laoves', './api/loaves'],
  ['api/laoves?a=1', 'api/loaves?a=1'],
  ['api/cakes', 'api/cakes'],
])('the relative request %s', async (path, wanted) => {
  const files = {
    'public/a.js': `fetch('${path}');`,
    'package.json': '{ "dependencies": { "express": "4" } }',
    'server.js': `const app = require('express')();
const BASE_PATH = (process.env.BASE_URL || 'http://localhost:' + port).trim();
app.use(BASE_PATH + '/', guard);
app.get('/api/loaves', show);
function guard(request, response, next) { next(); }`,
  };
  expect(await suggested(files)).toBe(`fetch('${wanted}');`);
});

test.each([
  ['/login', '/login'],
  ['/logni', '/login'],
])('a mail may link to the page %s of a front end', async (path, wanted) => {
  const server = (url) => `const app = require('express')();
app.get('/log-in', (req, res) => res.send(\`<p><a href="\${site}${url}">Enter</a></p>\`));`;
  const files = { 'api/server.js': server(path), 'api/package.json': '{ "dependencies": { "express": "4" } }' };
  expect(await suggested({ ...files, ...FRONT_END })).toBe(server(wanted));
});

test.each([
  [
    'api/main.py',
    `from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
class Cached(StaticFiles): pass
app = FastAPI()
app.mount("/static", Cached(directory="../site"))
@app.get("/out")
def out(): pass`,
  ],
  [
    'api/server.js',
    "const express = require('express'), app = express();\napp.use('/static', express.static('../site')).get('/out', go);",
  ],
])('a plain page is held against %s, which serves its folder', async (name, code) => {
  const files = {
    'site/a.html': '<img src="/static/rye.png"><img src="/static/rey.png"><a href="/out">x</a><a href="/gone">x</a>',
    'site/rye.png': '',
    'api/package.json': '{ "dependencies": { "express": "4" } }',
  };
  expect(await verdicts({ ...files, [name]: code })).toEqual(['missing-file /static/rey.png', 'missing-route /gone']);
  expect(await verdicts(files)).toHaveLength(4);
});

test('a value that a template fills in is named in the message', async () => {
  const files = {
    'templates/a.html': "<script>const id = '{{ loaf.id }}'; fetch(`/api/loaf/${id}`);</script>",
    'app.py': 'from flask import Flask\napp = Flask(__name__)\n@app.get("/api/cakes")\ndef cakes(): pass',
  };
  expect((await checkFirst(files)).problems[0].message).toMatch(/^No route answers "\/api\/loaf\/\$?\{id\}"/);
});

test('a name in another style is no slip, where the server is not known', async () => {
  const files = {
    'a.js': 'fetch(`${base}/newloaves`); fetch(`${base}/new-laoves`);',
    'package.json': '{ "dependencies": { "express": "4" } }',
    'server.js': "const app = require('express')();\napp.get('/new-loaves', show);",
  };
  expect((await verdicts(files)).filter((each) => each.startsWith('missing'))).toEqual([
    'missing-route ${base}/new-laoves',
  ]);
});

test.each([
  ["app.use('/health', load());", ['missing-route /uploads/gone']],
  ['app.use(prefixOf(settings), load());', [UNKNOWN]],
])('a proxy may lead to a second back end that has %s', async (code, wanted) => {
  const server = (name, more) => ({
    [`${name}/package.json`]: '{ "dependencies": { "express": "4" } }',
    [`${name}/server.js`]: `const app = require('express')();\n${more}`,
  });
  const servers = { ...server('api', "app.get('/uploads/list', show);"), ...server('other', code) };
  expect(await verdicts({ 'web/src/a.js': "fetch('/uploads/gone');", ...FRONT_END, ...servers })).toEqual(wanted);
});
