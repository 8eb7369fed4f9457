// What the project's own clients and components put before a path.
import { describe, expect, test } from 'vitest';
import { afterMoving } from './moving';
import { suggested, verdicts } from './workspace';

const NEXT = {
  'package.json': '{ "dependencies": { "next": "15" } }',
  'app/shop/loaves/page.jsx': '',
  'app/api/v1/loaves/route.js': 'export function GET() {}',
  'app/api/v2/cakes/route.js': 'export function GET() {}',
};
const missing = (...urls) => urls.map((url) => `missing-route ${url}`);
const UNKNOWN = 'unchecked route';

describe('a component', () => {
  const shown = (tab, ...paths) => ({
    'app/page.jsx': `import { Tab } from './tab';\n${paths.map((path) => `x = <Tab to="${path}" />;`).join('\n')}`,
    'app/tab.jsx': `export const Tab = ${tab};`,
    ...NEXT,
  });

  test.each([
    '({ to }) => <a href={to} />',
    '(props) => <Link {...props} />',
    '({ to }) => <a href={`${to}?from=tab`} />',
  ])('that passes its path on hides nothing: %s', async (tab) =>
    expect(await verdicts(shown(tab, '/shop/loaves', '/loaves'))).toEqual(missing('/loaves')),
  );

  test.each(['({ to }) => <a href={`/shop${to}`} />', "(props) => <a href={'/shop' + props.to} />"])(
    'may put a prefix before it: %s',
    async (tab) => expect(await verdicts(shown(tab, '/loaves', '/cakes'))).toEqual(missing('/cakes')),
  );

  test.each(['({ to }) => <Link to={`.${to}`} />', '({ to, base }) => <a href={`${base}${to}`} />'])(
    'whose prefix is not known has only its slips reported: %s',
    async (tab) =>
      expect(await verdicts(shown(tab, '/cakes', '/shop/laoves'))).toEqual([...missing('/shop/laoves'), UNKNOWN]),
  );

  test('keeps its prefix out of a fix and a move', async () => {
    const withPath = (path) => shown('({ to }) => <a href={`/shop${to}`} />', path);
    expect(await suggested(withPath('/laoves'))).toContain('to="/loaves"');
    const moved = await afterMoving(withPath('/loaves'), { 'app/shop/loaves': 'app/shop/breads' });
    expect(moved.first).toContain('to="/breads"');
    const movedWithPrefix = await afterMoving(withPath('/loaves'), { 'app/shop': 'app/store' });
    expect(movedWithPrefix.first).toContain('to="/loaves"');
  });

  test('may be in the same file', async () => {
    const page =
      'const Tab = ({ to }) => <a href={`/shop${to}`} />;\nx = <><Tab to="/loaves" /><Tab to="/cakes" /></>;';
    expect(await verdicts({ 'app/page.jsx': page, ...NEXT })).toEqual([...missing('/cakes'), 'unchecked template']);
  });
});

describe('a client', () => {
  const MADE = "import axios from 'axios';\nconst made = axios.create({ baseURL: '/api/v1' });\n";

  test.each([
    ['axiosConfig', 'axiosConfig.get', `${MADE}export default made;`],
    ['fetch', 'fetch', "export default (path) => window.fetch('/api/v1' + path);"],
    ['http', 'http.get', `${MADE}export default { get: made.get.bind(made) };`],
  ])('is followed under the name %s', async (name, callee, client) => {
    const code = `import ${name} from './client';\nawait ${callee}('/loaves');\nawait ${callee}('/rolls');`;
    expect(await verdicts({ 'app/a.js': code, 'app/client.js': client, ...NEXT })).toEqual(missing('/rolls'));
  });

  test.each([
    ['.env.example', []],
    ['.env', missing('/cakes')],
  ])('has its default beside the setting of %s only if that is a sample', async (file, wanted) => {
    const client = "import axios from 'axios';\nconst api = axios.create({ baseURL: process.env.API || '/api/v2' });\n";
    const files = { 'app/a.js': `${client}await api.get('/cakes');`, [file]: 'API=/api/v1', ...NEXT };
    expect(await verdicts(files)).toEqual(wanted);
  });
});

test('a slip is reported in a request that a package beside an application makes to a computed server', async () => {
  const inWeb = Object.entries(NEXT).map(([name, text]) => [`web/${name}`, text]);
  const code = 'fetch(`${server}/api/v1/laoves`);\nfetch(`${server}/api/v1/rolls`);';
  const found = await verdicts({ 'phone/a.js': code, ...Object.fromEntries(inWeb) });
  expect(found).toEqual([...missing('${server}/api/v1/laoves'), UNKNOWN]);
});

test('a slip is reported where the proxy of a front end leads to a back end inside its folder', async () => {
  const files = {
    'src/a.js': "export const load = async (api) => [await api.get('/laoves'), await api.get('/rolls')];",
    'package.json': '{ "proxy": "http://localhost:5000", "dependencies": { "react-scripts": "5" } }',
    'public/index.html': '',
    'backend/app.py': 'from flask import Flask\napp = Flask(__name__)\n@app.route("/loaves")\ndef a(): ...\n',
  };
  expect(await verdicts(files)).toEqual([...missing('/laoves'), UNKNOWN]);
});

test('a slip is reported where a global client may have a base', async () => {
  const code = "window.axios.get('/laoves');\nwindow.axios.get('/loaves');\nfetch('/laoves');";
  expect(await verdicts({ 'app/a.js': code, ...NEXT })).toEqual([...missing('/laoves'), UNKNOWN, UNKNOWN]);
});

test('a slip is reported behind a proxy whose paths are computed', async () => {
  const files = {
    'web/a.js': "fetch('/api/laoves');\nfetch('/api/rolls');",
    'web/vite.config.js': 'export default { server: { proxy: { [prefix]: target } } };',
    'api/app.py': 'from flask import Flask\napp = Flask(__name__)\n@app.route("/api/loaves")\ndef a(): ...\n',
  };
  expect(await verdicts(files)).toEqual([...missing('/api/laoves'), UNKNOWN]);
});

test.each([
  ['./http', missing('/cakes')],
  ['./cache', []],
])('a client of the name "fetch" is one only if its module says so: %s', async (module, wanted) => {
  const files = {
    'app/a.js': `import { fetch } from '${module}';\nfetch('/cakes');\nlocation.assign('/shop/loaves');`,
    [`app/${module.slice(2)}.js`]:
      "import axios from 'axios';\nexport const fetch = (path) => axios('/api/v1' + path);",
  };
  expect(await verdicts({ ...files, ...NEXT })).toEqual(wanted);
});

test('a base is known although its last slash is taken off', async () => {
  const code =
    "const API = (process.env.API || '/api/v1/').replace(/\\/+$/, '');\nfetch(`${API}/cakes`);fetch(`${API}/loaves`);";
  expect(await verdicts({ 'app/a.js': code, ...NEXT })).toEqual(missing('${API}/cakes'));
});

test.each(['unknown, { a: A; b: B }', 'any, {\r\n  a: A[];\r\n}[]'])('a request with the types <%s>', async (types) => {
  const files = {
    'public/a.ts': `import axios from 'axios';\nexport const calls = { all: () => axios.get<${types}>('/api/gone') };`,
    'package.json': '{ "dependencies": { "express": "4" } }',
    'server.js': "const app = require('express')();\napp.get('/api/loaves', show);",
  };
  expect(await verdicts(files)).toEqual(['missing-route /api/gone']);
});

test.each([
  ['https://api.github.com', [UNKNOWN]],
  ['/api/v1', missing('/cakes')],
])('a wrapper that lets whole URLs through puts %s before a path', async (base, wanted) => {
  const files = {
    'app/a.js': "import { apiFetch } from './api';\napiFetch('/cakes');",
    'app/api.js': `export const apiFetch = (path) => fetch(path.startsWith('http') ? path : '${base}' + path);`,
  };
  expect(await verdicts({ ...files, ...NEXT })).toEqual(wanted);
});
