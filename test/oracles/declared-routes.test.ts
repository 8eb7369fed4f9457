// The real frameworks must give the answers that test/links/declared-routes.test.ts expects of URLScope.
import fs from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { asksOf } from '../support/asked-routes';
import { makeFolder } from '../support/cli';
import { readFixture } from '../support/labelled-sites';
import { tool } from '../support/tools.mjs';

const REACT = { 'react-router': '7.1.1', react: '19.0.0', 'react-dom': '19.0.0' };
const [node, python, reactRouter] = await Promise.all([
  tool({ npm: { express: '5.1.0', express4: 'npm:express@4.21.2', 'vue-router': '4.5.0', vue: '3.5.13', ...REACT } }),
  tool({ conda: ['flask', 'flask-restful', 'flask-restx', 'fastapi-core', 'httpx'] }),
  tool({ conda: ['nodejs=24'], npm: { '@react-router/dev': '7.18.7', 'react-router': '7.18.7', vite: '7.3.8' } }),
]);

// Each script reads the requests from standard input, and prints their statuses.
const READ_ASKS = `const asks = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));`;
const EXPRESS = `${READ_ASKS}
const server = require('./app').listen(0, '127.0.0.1', async () => {
  const ask = async (path, method) =>
    (await fetch('http://127.0.0.1:' + server.address().port + path, { method, redirect: 'manual' })).status;
  const statuses = [];
  for (const { path, method } of asks) {
    const status = await ask(path, method);
    const others = await Promise.all(['GET', 'POST', 'PUT', 'DELETE'].map((other) => ask(path, other)));
    statuses.push(status === 404 && others.includes(200) ? 405 : status);
  }
  console.log(JSON.stringify(statuses));
  server.closeAllConnections();
  server.close();
});`;
const askPython = (client, request) => `import json, sys\n${client}
print(json.dumps([client.${request}.status_code for ask in json.load(sys.stdin)]))`;
const FASTAPI = askPython(
  'from fastapi.testclient import TestClient\nfrom bakery.main import app\nclient = TestClient(app)',
  'request(ask["method"], ask["path"])',
);
const FLASK = askPython(
  'from bakery import create_app\nclient = create_app().test_client()',
  'open(ask["path"], method=ask["method"], follow_redirects=True)',
);
const VUE_ROUTER = `${READ_ASKS}
const { router } = require('./src/router.js');
console.log(JSON.stringify(asks.map(({ path }) => (router.resolve(path).name === 'lost' ? 404 : 200))));`;
const REACT_LIBRARY = `${READ_ASKS}
const { createMemoryRouter, RouterProvider } = require('react-router');
const { routes } = require('./src/routes.jsx');
const show = (path) => require('react-dom/server').renderToString(
  require('react').createElement(RouterProvider, { router: createMemoryRouter(routes, { initialEntries: [path] }) }));
console.log(JSON.stringify(asks.map(({ path }) => (show(path).includes('Not found') ? 404 : 200))));`;
const REACT_CONFIG = `${READ_ASKS}
const routes = JSON.parse(require('node:child_process').execFileSync('react-router', ['routes', '--json']));
const last = (path) => require('react-router').matchRoutes(routes, path).at(-1).route;
console.log(JSON.stringify(asks.map(({ path }) => (last(path).id === 'lost' ? 404 : 200))));`;

const inPython = (script) => (cwd, input) => python.run('python', ['-c', script], { cwd, input });

/** The script is bundled with the fixture's sources unless they run as they are. */
const inNode =
  (script, { from = node, renamed = {}, isBundled = false } = {}) =>
  (cwd, input) => {
    fs.mkdirSync(path.join(cwd, 'node_modules'));
    for (const name of fs.readdirSync(from.modules).filter((each) => !each.startsWith('.'))) {
      fs.symlinkSync(path.join(from.modules, renamed[name] ?? name), path.join(cwd, 'node_modules', name));
    }
    const outfile = path.join(cwd, 'ask.cjs');
    const options = { bundle: isBundled, platform: 'node', jsx: 'automatic', packages: 'external' };
    buildSync({ stdin: { contents: script, resolveDir: cwd }, outfile, ...options });
    return from.run('node', [outfile], { cwd, input });
  };

test.each([
  ['express4', inNode(EXPRESS, { renamed: { express: 'express4' } })],
  ['express5', inNode(EXPRESS)],
  ['express-loops', inNode(EXPRESS)],
  ['fastapi', inPython(FASTAPI)],
  ['fastapi-loops', inPython(FASTAPI)],
  ['flask', inPython(FLASK)],
  ['flask-loops', inPython(FLASK)],
  ['flask-resources', inPython(FLASK)],
  ['vue-router', inNode(VUE_ROUTER, { isBundled: true })],
  ['react-router-library', inNode(REACT_LIBRARY, { isBundled: true })],
  ['react-router-config', inNode(REACT_CONFIG, { from: reactRouter })],
])('the framework gives each request the recorded answer: %s', { timeout: 180_000 }, async (name, ask) => {
  const asks = asksOf(name);
  const { stdout } = await ask(makeFolder(readFixture(name)), JSON.stringify(asks));
  const answerTo = (status) => ({ 200: 'found', 404: 'missing', 405: 'method' })[status] ?? status;
  expect(JSON.parse(stdout).map((status, index) => ({ ...asks[index], answer: answerTo(status) }))).toEqual(asks);
});
