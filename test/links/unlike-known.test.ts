// Unknown paths that do not hide a slip, and rules and settings that leave nothing unknown.
import { expect, test } from 'vitest';
import { hrefs, images, suggested, verdicts } from './workspace';

const UNKNOWN = 'unchecked route';
const expressWith = (code, files = {}) => ({
  'package.json': '{ "dependencies": { "express": "4" } }',
  'app.js': `const express = require('express');\nconst app = express();\n${code}`,
  ...files,
});

test('a static folder that is not in the sources hides any file but a misspelt one', async () => {
  const server = expressWith(`app.use(express.static('public'));\napp.use(express.static('photos'));`);
  const files = { 'views/a.ejs': images('/whaet.png', '/oats.png'), 'public/wheat.png': '', ...server };
  expect(await verdicts(files)).toEqual(['missing-file /whaet.png', UNKNOWN]);
});

test('another unknown route still hides it', async () => {
  const server = expressWith(`app.use(express.static('public'), express.static('photos'));\napp.use(routerOf(x));`);
  expect(await verdicts({ 'views/a.ejs': images('/whaet.png'), 'public/wheat.png': '', ...server })).toEqual([UNKNOWN]);
});

test.each([
  [`pathname.startsWith('/acconut')`, ['missing-route /acconut']],
  [`pathname === '/acconut'`, ['missing-route /acconut']],
  [`pathname === '/health'`, []],
])('middleware that tests %s', async (condition, wanted) => {
  const files = {
    'middleware.js': `export default ({ nextUrl: { pathname } }) => ${condition} && Response.redirect('/');`,
    'package.json': '{ "dependencies": { "next": "15" } }',
    'app/page.jsx': '',
    'app/account/page.jsx': '',
  };
  expect(await verdicts(files)).toEqual(wanted);
});

test.each([
  ['`${process.env.API}/loaves`', 'API=/api/v1', ['missing-route /api/v1/cakes']],
  ['`/api/${process.env.VERSION}/loaves`', 'VERSION="v1"', ['missing-route /api/v1/cakes']],
  ['`/${process.env.API}/loaves`', 'API=api/v1', ['missing-route /api/v1/cakes']],
  ['`/${process.env.API}/loaves`', 'API=hunter2', [UNKNOWN, UNKNOWN]],
])('the route %s with %s', async (path, setting, wanted) => {
  const server = expressWith(`app.get(${path}, show);`, { '.env': setting });
  expect(await verdicts({ 'views/a.ejs': hrefs('/api/v1/loaves', '/api/v1/cakes'), ...server })).toEqual(wanted);
});

test.each([
  ['vercel.json', '{ "rewrites": [{ "source": "/api/(.*)", "destination": "/api/$1" }] }'],
  ['netlify.toml', '[[redirects]]\nfrom = "/api/*"\nto = "/.netlify/functions/api/:splat"\nstatus = 200'],
])('a rewrite in %s leaves the paths to the server', async (name, text) => {
  const server = expressWith(`app.get('/api/loaves', show);`, { [name]: text });
  const files = { 'public/a.js': `fetch('/api/loaves'); fetch('/api/cakes');`, ...server };
  expect(await verdicts(files)).toEqual(['missing-route /api/cakes']);
});

test('the blueprint of Swagger UI hides only its own prefix', async () => {
  const app = `from flask import Flask
from flask_swagger_ui import get_swaggerui_blueprint
app = Flask(__name__)
app.register_blueprint(get_swaggerui_blueprint('/docs', '/spec.json'))
@app.route('/loaves')
def loaves(): ...`;
  const files = { 'templates/a.html': hrefs('/docs/a', '/cakes'), 'app.py': app };
  expect(await verdicts(files)).toEqual(['missing-route /cakes', UNKNOWN]);
});

test.each([`'http://localhost:3000'`, `{ target: 'http://localhost:3000', rewrite: (path) => path }`])(
  'the route that is offered behind the proxy %s keeps the last slash',
  async (proxy) => {
    const files = {
      'web/src/a.js': 'fetch(`/api/lovaes/${id}/`);',
      'web/package.json': '{ "devDependencies": { "vite": "6" } }',
      'web/vite.config.js': `export default { server: { proxy: { '/api': ${proxy} } } };`,
      ...expressWith(`app.get('/api/loaves/:id', show);`),
    };
    expect(await suggested(files)).toBe('fetch(`/api/loaves/${id}/`);');
  },
);
