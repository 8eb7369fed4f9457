// The paths in a program's objects, and the links that nobody is sent along.
import { expect, test } from 'vitest';
import { verdicts } from './workspace';

const NEXT = {
  'package.json': '{ "dependencies": { "next": "15" } }',
  'app/shop/loaves/page.jsx': '',
  'app/bakers/[id]/page.jsx': '',
  'public/rye.png': '',
};
const UNKNOWN = 'unchecked route';
const check = (code, files = {}) =>
  verdicts({ 'app/a.js': `${code}\nlocation.assign('/shop/loaves');`, ...NEXT, ...files });

test.each(['to', 'link', 'route', 'url'])('%s is a link beside a label', async (key) => {
  expect(await check(`x = [{ title: 'A', ${key}: '/shop/loaves' }, { title: 'B', ${key}: '/gone' }];`)).toEqual([
    'missing-route /gone',
  ]);
  expect(await check(`x = [{ ${key}: '/gone' }, { name: 'B', method: 'POST', ${key}: '/gone' }];`)).toEqual([]);
});

test.each(['image', 'icon', 'logo', 'avatar'])('%s is a file where it names a picture', async (key) => {
  const code = `x = [{ ${key}: '/rye.png' }, { ${key}: '/wheat.png' }, { ${key}: '/var/lib/pictures' }];`;
  expect(await check(code)).toEqual(['missing-file /wheat.png']);
});

test.each([
  ['item.link', [UNKNOWN]],
  ['navItem.url', [UNKNOWN]],
  ['request.url', ['missing-route /loaves']],
])('a prefix before %s', async (value, wanted) => {
  const files = { 'app/show.js': `go(\`/shop\${${value}}\`);` };
  expect(await check("x = { title: 'A', url: '/loaves' };", files)).toEqual(wanted);
});

test.each([
  ['links', [UNKNOWN]],
  ['uploads', ['missing-route /loaves']],
])('a prefix before the path that is taken from each of %s', async (list, wanted) => {
  const files = { 'app/show.js': `${list}.map(({ path }) => go(\`/shop\${path}\`));` };
  expect(await check("x = [{ title: 'A', icon, path: '/loaves' }];", files)).toEqual(wanted);
});

test.each([
  ["[{ label: 'B', route: '/shop/loaves' }]", [UNKNOWN]],
  ["[{ name: 'baker' }]", ['missing-route /shop']],
])('an entry with the list %s', async (list, wanted) => {
  expect(await check(`x = [{ label: 'A', route: '/shop', sections: ${list} }];`)).toEqual(wanted);
});

test('an entry may be the start of a route that other code adds a value to', async () => {
  const menu = "x = [{ label: 'A', route: '/bakers' }, { label: 'B', route: '/shop' }];";
  expect(await check(menu)).toEqual(['missing-route /bakers', 'missing-route /shop']);
  const files = { 'app/show.js': 'go(`${entry.route}/${id}`);' };
  expect(await check(menu, files)).toEqual(['missing-route /shop', UNKNOWN]);
});

test.each([
  ['A.svelte', '<a href="PATH" on:click|preventDefault={go}>a</a>'],
  ['A.svelte', '<form action="PATH" on:submit|once|preventDefault={go}></form>'],
  ['A.jsx', 'export default () => <form action="PATH" onSubmit={go} />;'],
  ['A.vue', '<template><b-nav-item href="PATH" @click.prevent="go">a</b-nav-item></template>'],
  ['A.vue', '<template><a href="PATH" @click.stop.prevent="go">a</a></template>'],
])('only a slip is reported where a script takes the event: %s %s', async (name, markup) => {
  const found = (path) => verdicts({ [`app/${name}`]: markup.replace('PATH', path), ...NEXT });
  expect(await found('/shop/leave')).toEqual([UNKNOWN]);
  expect(await found('/shop/laoves')).toEqual(['missing-route /shop/laoves']);
});

test('a picture among the sources is left to the bundler', async () => {
  const code = "x = [{ src: '/src/rye.png' }, { src: '/src/gone.png' }];";
  expect(await check(code, { 'src/rye.png': '' })).toEqual(['missing-file /src/gone.png', 'unchecked bundler']);
});

test('a redirect may be meant to show the page of errors', async () => {
  expect(await check("location.assign('/login-error?code=400');")).toEqual([UNKNOWN]);
});

test('a record with a name and a URL is no entry of a menu', async () => {
  expect(await check('x = [{ name: file, url: `/icons/${file}` }, { name: 1, url: "/end" }];')).toEqual([]);
  expect(await check('x = { title: file, url: `/icons/${file}` };')).toEqual(['missing-route /icons/${file}']);
});

test('an entry that other code tests for may lead nowhere', async () => {
  const menu = "x = [{ label: 'A', link: '/share' }, { label: 'B', link: '/gone' }];";
  const files = { 'app/show.js': "if (entry.link === '/share') share();" };
  expect(await check(menu, files)).toEqual(['missing-route /gone', UNKNOWN]);
});

test.each([
  ['A.vue', `<template><Card :link="{ text: 'A', to: '/gone' }" /></template>`],
  ['A.vue', `<template><Menu :items="[{ text: 'A', to: '/gone' }]" /></template>`],
  ['A.svelte', `<Card link={{ text: 'A', href: '/gone' }} />`],
  ['A.svelte', `<Menu items={[{ text: 'A', href: '/gone' }]} />`],
  ['A.astro', `<Card link={{ text: 'A', href: '/gone' }} />`],
  ['A.astro', `<Menu items={[{ text: 'A', href: '/gone' }]} />`],
])('an entry may be written in an attribute: %s %s', async (name, markup) => {
  expect(await verdicts({ [`app/${name}`]: markup, ...NEXT })).toEqual(['missing-route /gone']);
});

test('an entry that opens a group is reported only for a slip', async () => {
  const entry = (href) => `{ href: '${href}', items: [{ href: '/shop/loaves' }] }`;
  expect(await check(`x = [${entry('/goods')}, ${entry('/shop/laoves')}, { href: '/cakes', items: [] }];`)).toEqual([
    'missing-route /shop/laoves',
    'missing-route /cakes',
    UNKNOWN,
  ]);
});

test("a component's action may be the start of its requests", async () => {
  const code = `import Files from './files';
export default () => <><Files action="/api/store" /><Files action="/api/gone" /></>;`;
  const files = { 'app/files.jsx': '', 'app/api/store/list/route.js': 'export function GET() {}' };
  expect(await verdicts({ 'app/a.jsx': code, ...files, ...NEXT })).toEqual(['missing-route /api/gone', UNKNOWN]);
});

test('a program may write the shell of another project', async () => {
  const code = 'write(\'<script type="module" src="/src/main.jsx"></script><script src="/main.js"></script>\');';
  expect(await check(code)).toEqual(['missing-file /main.js', 'unchecked bundler']);
});

test.each(['\n', '\r\n'])('a template of Vue may be in Pug, with lines that end in %j', async (end) => {
  const lines = [
    '<template functional lang="pug">',
    '  nav',
    "    router-link(to='/shop/loaves') Loaves",
    "    router-link(to='/gone', v-if='isOpen') Gone",
    '    a(:href="`/bakres/${id}`") Baker',
    "    //- a(href='/old')",
    '</template>',
    "<script>location.assign('/away');</script>",
  ];
  expect(await verdicts({ 'app/A.vue': lines.join(end), ...NEXT })).toEqual(
    ['/gone', '/bakres/${id}', '/away'].map((url) => `missing-route ${url}`),
  );
});
