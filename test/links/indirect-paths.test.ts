// Paths that do not stand in a link or a request themselves.
import { describe, expect, test } from 'vitest';
import { analyze } from '../../server/src/engine/analyze';
import { afterMoving } from './moving';
import { checkFirst, suggested, verdicts } from './workspace';

const NEXT = {
  'package.json': '{ "dependencies": { "next": "15" } }',
  'app/page.jsx': '',
  'app/loaves/page.jsx': '',
  'app/loaves/[id]/page.jsx': '',
  'app/api/loaves/route.js': 'export function GET() {}',
  'public/img/wheat.png': '',
};
const filesWith = (code, name = 'app/a.jsx') => ({ [name]: `${code}\nlocation.assign('/');`, ...NEXT });
const check = (code) => verdicts(filesWith(code));

describe('a path in a variable is judged by where that goes', () => {
  test.each([
    [`const url = '/api/cakes'; fetch(url);`, ['missing-route /api/cakes']],
    [`const url = '/api/loaves'; fetch(url, { method: 'POST' });`, ['wrong-method /api/loaves']],
    [`const next = from ?? '/cakes'; location.href = next;`, ['missing-route /cakes']],
    [`const to = '/cakes'; x = <a href={to} />;`, ['missing-route /cakes']],
    [`const url = new URL('/api/cakes', location.origin); fetch(url.toString());`, ['missing-route /api/cakes']],
    [`let url; if (a) url = '/api/cakes'; else url = '/api/loaves'; fetch(url);`, ['missing-route /api/cakes']],
  ])('%s', async (code, wanted) => {
    expect(await check(code)).toEqual(wanted);
  });

  test.each([
    `const url = '/api/cakes'; fs.readFile(url);`,
    `const base = '/api'; fetch(base + '/loaves');`,
    `let url = '/cakes'; url = '/loaves'; location.assign(url);`,
    `let url = '/cakes'; if (a) url = server + url; fetch(url);`,
    `const url = new URL('/api/cakes', server); fetch(url);`,
    `const url = '/api/cakes'; function load(url) { fetch(url); }`,
    `const url = a ? '/api/loaves' : other; if (a) fetch(url); else fetch(url, { method: 'PUT' });`,
  ])('not in %s', async (code) => {
    expect((await checkFirst(filesWith(code))).problems).toEqual([]);
  });

  test('what is added to it may complete it', async () => {
    expect(await check(`let url = '/api'; if (a) url += kind; fetch(url);`)).toEqual(['unchecked template']);
  });

  test('it follows a move', async () => {
    const code = `const url = '/api/loaves'; fetch(url);`;
    const { first } = await afterMoving({ 'app/a.js': code, ...NEXT }, { 'app/api/loaves': 'app/api/bread' });
    expect(first).toBe(code.replace('loaves', 'bread'));
  });
});

test.each([
  [`link.href = '/cakes/' + id;`, 'missing-route'],
  [`form.setAttribute('action', '/api/cakes');`, 'missing-route'],
  [`$('img').attr('src', '/img/oats.png');`, 'missing-file'],
  [`list.innerHTML = '<a href="/cakes/' + id + '">x</a>';`, 'missing-route'],
  [`location.pathname = '/cakes';`, 'missing-route'],
  [`x = <p style={{ backgroundImage: "url('/img/oats.png')" }} />;`, 'missing-file'],
  [`x = <p className="p-4 bg-[url(/img/oats.png)]" />;`, 'missing-file'],
  [`x = [{ image: '/img/OATS.PNG' }];`, 'missing-file'],
  [`x = [{ name: 'Loaves', path: '/lovaes' }];`, 'missing-route'],
  [`x = [{ icon: Cake, path: '/cakes' }];`, 'missing-route'],
])('%s is a link', async (code, rule) => {
  expect((await checkFirst(filesWith(code))).problems.map((each) => each.rule)).toEqual([rule]);
});

test.each([
  `x = [{ name: 'session', path: '/cakes' }];`,
  `x = [{ name: 'Cakes', path: '/cakes', component: Cakes }];`,
  `x = [{ title: 'Notes', path: '/cakes', size: 3 }];`,
  `x = [{ icon: News, path: '/press', href: 'https://example.org/' }];`,
  `res.render('cakes', { title: 'Cakes', path: '/cakes' });`,
])('the path in %s is no link', async (code) => {
  expect(await check(code)).toEqual([]);
});

test('a list of paths without icons may be no menu, but follows a move', async () => {
  const code = `x = [{ label: 'Bash', path: '/bin/bash' }, { name: 'Loaves', path: '/loaves' }];`;
  expect(await check(code)).toEqual(['unchecked route']);
  const { first } = await afterMoving({ 'app/a.js': code, ...NEXT }, { 'app/loaves': 'app/bread' });
  expect(first).toBe(code.replace('/loaves', '/bread'));
});

test('a suggestion shows and keeps the value in the name of a file', async () => {
  const code = 'x = <img src={`/imgs/${name}.png`} />;';
  const { problems } = await checkFirst(filesWith(code));
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('mean "/img/${name}.png"?')]);
  expect(await suggested(filesWith(code))).toContain(code.replace('imgs', 'img'));
});

test("a path that starts with SvelteKit's base keeps that in a variable and in a menu", async () => {
  const files = {
    'src/lib/a.js': `import { base } from '$app/paths';\nconst back = \`\${base}/loaves\`;\ngoto(back);
x = [{ href: \`\${base}/loaves\` }, { href: \`\${base}/cakes\` }];`,
    'package.json': '{ "devDependencies": { "@sveltejs/kit": "2" } }',
    'svelte.config.js': `export default { kit: { paths: { base: '/shop' } } };`,
    'src/routes/loaves/+page.svelte': '',
  };
  expect(await verdicts(files)).toEqual(['missing-route /cakes']);
});

describe('any other string is reported only for a slip', () => {
  const PLACES = [
    (path) => `if (pathname === '${path}') show();`,
    (path) => `export const PATHS = { bread: '${path}' };`,
    (path) => `export const open = ['/', '${path}'];`,
    (path) => `export const titles = { '${path}': 'Bread' };`,
    (path) => `share(origin + '${path}');`,
    (path) => `revalidatePath('${path}');`,
    (path) => `signIn('github', { next: '${path}' });`,
    (path) => `x = <Card link="${path}" />;`,
  ];

  test.each(PLACES.map((place) => [place('…'), place]))('%s', async (_code, place) => {
    expect(await check(place('/lovaes'))).toEqual(['missing-route /lovaes']);
    expect(await check(place('/img/whaet.png'))).toEqual(['missing-file /img/whaet.png']);
    expect(await suggested(filesWith(place('/lovaes/rye')))).toContain(place('/loaves/rye'));
    for (const path of ['/loaves', '/cakes', '/loave', '/loave.', '/var/log/bakery.log'])
      expect(await check(place(path))).toEqual([]);
  });

  test.each([
    ['/loavves', true],
    ['/sourdugh', true],
    ['/leaves', false],
    ['/Sourdough', false],
  ])('whether %s is one, and no other word', async (path, isSlip) => {
    const files = { ...filesWith(`x = ['${path}'];`), 'app/sourdough/page.jsx': '' };
    expect(await verdicts(files)).toEqual(isSlip ? [`missing-route ${path}`] : []);
  });

  test('it is neither a URL nor counted as a link', async () => {
    const code = `x = ['/loaves', '/cakes'];`;
    expect(analyze(code, { filename: 'a.js' }).occurrences).toEqual([]);
    expect(await checkFirst(filesWith(code))).toMatchObject({ urls: 1, followed: 1, unchecked: [] });
  });

  test('its fix waits for review', async () => {
    const { problems } = await checkFirst(filesWith(`x = ['/lovaes'];`));
    expect(problems.map(({ fix }) => fix.isSafe)).toEqual([false]);
  });

  test.each([
    ['app/a.jsx', `x = ['/lovaes']; // urlscope-ignore-line`],
    ['app/a.jsx', `x = { placeholder: '/lovaes', pattern: '/lovaes' };`],
    ['app/a.test.jsx', `x = ['/lovaes'];`],
    ['examples/a.jsx', `x = ['/lovaes'];`],
  ])('not in %s: %s', async (name, code) => {
    expect(await verdicts(filesWith(code, name))).toEqual([]);
  });

  const EXPRESS = {
    'package.json': '{ "dependencies": { "express": "4" } }',
    'public/img/wheat.png': '',
    'app.js': `const express = require('express');
const app = express();
app.use(express.static('public'));
app.get('/bakers', show);
app.use('/oven', require('./oven'));`,
  };

  test('a name that some route has is no slip', async () => {
    const oven = `const router = require('express').Router();\nrouter.get('/makers', (req, res) => res.redirect('/bakers'));
x = ['/makers', '/bakres'];\nmodule.exports = router;`;
    expect(await verdicts({ 'oven.js': oven, ...EXPRESS })).toEqual(['missing-route /bakres']);
  });

  test.each([
    [`<a href="<%= user ? '/bakres' : '/' %>">`, ['missing-route /bakres', 'unchecked template']],
    [`<% x = 1 %><img src="../img/whaet.png">`, ['missing-file ../img/whaet.png']],
    [`<% x = 1 %><img src="img/oats.png">`, ['unchecked template']],
  ])('in a template: %s', async (text, wanted) => {
    expect(await verdicts({ 'views/a.ejs': text, 'oven.js': '', ...EXPRESS })).toEqual(wanted);
  });
});
