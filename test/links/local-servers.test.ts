import { describe, expect, test } from 'vitest';
import { afterMoving } from './moving';
import { checkFirst, suggested, verdicts, workspaceOf } from './workspace';

const express = (start) => ({
  'api/package.json': '{ "dependencies": { "express": "4" } }',
  'api/server.js': `const app = require('express')();\napp.get('/api/loaves/:id', show);\n${start}`,
});
const FASTAPI = {
  'api/main.py': 'from fastapi import FastAPI\napp = FastAPI()\n@app.get("/api/loaves")\ndef a(): ...\n',
};
const requests = (server, ...paths) => paths.map((path) => `fetch(\`${server}${path}\`);`).join('\n');
const missing = (...urls) => urls.map((url) => `missing-route ${url}`);
const PATHS = ['/api/loaves/7', '/api/laoves/7', '/api/cakes'];
const HERE = 'http://localhost:4000';

describe('a request to a port of localhost', () => {
  test.each([
    ['app.listen(4000);', {}],
    ['const PORT = process.env.PORT || 4000;', {}],
    ['app.listen(3000);', { 'api/.env.example': 'PORT=4000\r\n' }],
    ['', {}],
  ])('is judged by the back end that may listen there: %s %j', async (start, files) => {
    const found = await verdicts({ 'web/a.js': requests(HERE, ...PATHS), ...express(start), ...files });
    expect(found).toEqual(missing(`${HERE}/api/laoves/7`, `${HERE}/api/cakes`));
  });

  test('that the back end does not name is reported only for a slip', async () => {
    const files = { 'web/a.js': requests(HERE, ...PATHS), ...express('app.listen(3000);') };
    expect(await verdicts(files)).toEqual(missing(`${HERE}/api/laoves/7`));
  });

  test('from the back end itself is most likely for another server', async () => {
    expect(await verdicts({ 'api/a.js': requests('http://localhost:11434', '/api/generate'), ...express('') })).toEqual(
      [],
    );
  });

  test("is judged on a framework's usual port, from any language", async () => {
    const script = 'import requests\nrequests.post("http://127.0.0.1:8000/api/loaves")\n';
    expect(await verdicts({ 'ui/a.py': script, ...FASTAPI })).toEqual([
      'wrong-method http://127.0.0.1:8000/api/loaves',
    ]);
  });

  test('is mended where a constant holds the server', async () => {
    const code = (name) => `const API = '${HERE}/api';\nfetch(\`\${API}/${name}/\${id}\`);`;
    expect(await suggested({ 'web/a.js': code('laoves'), ...express('app.listen(4000);') })).toBe(code('loaves'));
  });

  test('gets no finding in a test, or without a known server', async () => {
    expect(await verdicts({ 'web/a.test.js': requests(HERE, ...PATHS), ...express('app.listen(4000);') })).toEqual([]);
    expect(await checkFirst({ 'web/a.js': requests(HERE, ...PATHS) })).toMatchObject({ problems: [] });
  });
});

describe('a request that starts with a variable', () => {
  const WEB = { 'web/package.json': '{}', 'web/vite.config.js': '', ...express('app.listen(4000);') };
  const asked = requests('${API}', '/loaves/7', '/cakes');

  test.each([
    [`const API = import.meta.env.VITE_API || '${HERE}/api';`, {}],
    ["import { API } from './config';", { 'web/config.js': `export const API = process.env.API ?? '${HERE}/api';` }],
    ['const API = import.meta.env.VITE_API;', { 'web/.env.development': `VITE_API=${HERE}/api` }],
  ])('is judged with its default or its setting: %s', async (start, files) => {
    expect(await verdicts({ 'web/a.js': `${start}\n${asked}`, ...WEB, ...files })).toEqual(missing('${API}/cakes'));
  });

  test.each(["process.env.API || ''", "process.env.API || 'https://example.com/api'", 'load()'])(
    'is not judged where that is %s',
    async (value) => {
      const found = await verdicts({ 'web/a.js': `const API = ${value};\n${asked}`, ...WEB });
      expect(found).toEqual(['unchecked route', 'unchecked route']);
    },
  );

  test('may be a concatenation, which is counted where its base is not known', async () => {
    const code = (value) =>
      `const API = ${value};\nfetch(API + '/loaves/' + id);\nfetch(API + '/cakes');\nlog(API + '/a');`;
    const known = await verdicts({ 'web/a.js': code(`process.env.API || '${HERE}/api'`), ...WEB });
    expect(known).toEqual(missing('{API}/cakes'));
    const unknown = await verdicts({ 'web/a.js': `${code('load()')}\nopen('/a');`, ...WEB });
    expect(unknown.filter((each) => each === 'unchecked route')).toHaveLength(2);
  });

  test('has the value that its own file gives it', async () => {
    const code = (end) => `const API = process.env.API || '${HERE}/api${end}';\n${requests('${API}', '/7')}`;
    const { check } = workspaceOf({ 'web/a.js': code('/loaves'), 'web/b.js': code(''), ...WEB });
    expect([(await check('web/a.js')).problems.length, (await check('web/b.js')).problems.length]).toEqual([0, 1]);
  });

  test('keeps the variable in a fix and in a move', async () => {
    const code = (name) => `const API = process.env.API || '/api';\n${requests('${API}', `/${name}/7`)}`;
    const next = {
      'package.json': '{ "dependencies": { "next": "15" } }',
      'app/api/loaves/[id]/route.js': 'export function GET() {}',
    };
    expect(await suggested({ 'app/a.js': code('laoves'), ...next })).toBe(code('loaves'));
    const moved = await afterMoving({ 'app/a.js': code('loaves'), ...next }, { 'app/api/loaves': 'app/api/breads' });
    expect(moved.first).toBe(code('breads'));
  });
});

describe('a request to where a back end is deployed', () => {
  const DEPLOYED = 'https://bakery.onrender.com';

  test('is reported only for a slip', async () => {
    const files = { 'web/a.js': requests(DEPLOYED, ...PATHS), ...express('') };
    expect(await verdicts(files)).toEqual(missing(`${DEPLOYED}/api/laoves/7`));
  });

  test("is mended where it is a client's base", async () => {
    const code = (name) => `const api = axios.create({ baseURL: '${DEPLOYED}/api' });\napi.get('/${name}/7');`;
    expect(await suggested({ 'web/a.js': code('laoves'), ...express('') })).toBe(code('loaves'));
  });

  test("is left alone on a domain of its own, which may be anybody's", async () => {
    expect(await verdicts({ 'web/a.js': requests('https://api.bakery.com', ...PATHS), ...express('') })).toEqual([]);
  });
});
