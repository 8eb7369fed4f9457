import { describe, expect, test } from 'vitest';
import { checkJson, makeFolder } from '../../support/cli';
import { extractFrom } from '../../support/extraction';

const linksOf = (filename, text) => extractFrom(filename, text).occurrences.filter(({ isInDocument }) => isInDocument);
const show = ({ use, text, hasOpenEnd }) => `${use} ${text.masked.replace(/\uFDE7+/g, '…')}${hasOpenEnd ? '+' : ''}`;

describe.each(['\n', '\r\n'])('with lines that end in %j', (lineEnd) => {
  // biome-ignore format: one line a case
  test.each([
    ['a.html', '<img data-src="a.png" data-srcset="b.png 1x, c.png 2x"><p data-bg="d.jpg">', 'resource a.png', 'resource b.png', 'resource c.png', 'resource d.jpg'],
    ['a.html', '<img data-src="holder.js/9x9" src=a.png><a data-src="#box" data-bg="red"><img data-src="b.png|c.png">', 'resource a.png'],
    ['a.html', '<my-card href="/a" to="/b"></my-card><a href="/c">', 'page /c'],
    ['a.mdx', '<Card href="/a" />\n\n<Link to={"/b"}>b</Link> <Image src="./c.png" /> <Tweet src="12" />', 'page /a', 'page /b', 'resource ./c.png'],
    ['a.vue', '<NuxtLink to="a"/><router-link :to="`/b/${id}`"/><Teleport to="body"/>', 'page a', 'page /b/…'],
    ['a.vue', `<a :href="a === '/x' ? '/a' : '/b/' + id"/><img v-bind:src="f('/y', '/z')"/>`, 'page /a', 'page /b/+'],
    ['a.svelte', '<a href="/a/{id}">a</a> <a href={`/b/${id}`}>b</a> <Form action="/c"/>', 'page /a/…', 'page /b/…', 'form /c'],
    ['a.twig', '<x-button href="/a/{{ id }}">', 'page /a/…'],
    ['a.astro', `---\nconst a = '<a href="/x">';\n---\n{all.map((a) => (\n<a href="/a">It's {a}<br><img src={'/b.png'}></a>))}`, 'page /a', 'resource /b.png'],
    ['a.astro', '<script set:html={all.map((a) => ({ a }))} />\n<a href="/a">x</a>', 'page /a'],
    ['a.astro', '{next && (\n  // The `next` one.\n  <a href={`/b/${next}`}>x</a>\n)}', 'page /b/…'],
    ['a.astro', '<script src="/a.js" />\n<a href=`/b/${c}`>{a < b ? "<a href=/x>" : 1}</a>', 'resource /a.js', 'page /b/…'],
    ['a.cshtml', '@page "/x"\n<a href="/a/@Model.Get("b")[0].Id/c">a@b.c</a><a href="mailto:a@b.org">', 'page /a/…/c', 'page mailto:a@b.org'],
    ['a.razor', '@if (a<b) {\n<div><div></div><a href="/a">"</a></div>\nvar c = "<a href=/x>";\n} else {\n<img src="/b.png">\n@:<a href="/c">\n}', 'page /a', 'resource /b.png', 'page /c'],
    ['a.razor', '@* <a href="/x"> *@\n@code { List<string> a = new(); }\n<script src="/@@b/c.js"></script>', 'resource /@b/c.js'],
    ['a.pug', `//- a(href='/x')\n  a(href='/y')\nli: a.b#c(class=a ? 'b' : 'c' href='/a') See #[a(href="/b") b]\n| <img src="c.png">`, 'page /a', 'page /b', 'resource c.png'],
    ['a.pug', `p.\n  a(href='/x')\nform(\n  action='/a/' + id,\n  method='post'\n)\nstyle.\n  a { b: url(b.png) }`, 'form /a/+', 'resource b.png'],
    ['a.rst', 'See `a\nb <a.rst>`_, `c <d_>`_, :ref:`e <f>`, ```g <x.rst>`_`` and `h <https://example.org/\n  i>`__.', 'page a.rst', 'page https://example.org/i'],
    ['a.rst', '.. _a: b.pdf\n.. _c:\n.. _d: a_\n\n.. |e| image:: e.png\n   :target: https://example.org/\n\n.. include:: my notes.rst\n.. include:: <isonum.txt>', 'page b.pdf', 'resource e.png', 'page https://example.org/', 'resource my notes.rst'],
    ['a.rst', 'Code::\n\n  .. image:: x.png\n\n.. code-block:: rst\n\n  `a <x.rst>`_\n\n.. A remark\n  `a <y.rst>`_\n\n.. note::\n\n  .. figure:: a.png', 'resource a.png'],
    ['a.rst', '`a <b.html#c>`_ `d <../_static/e.pdf>`_\n\n.. image:: /f.png\n.. image:: g.*', 'module b.html#c', 'module ../_static/e.pdf', 'module /f.png', 'resource g.…'],
    ['a.webmanifest', '{ "id": "/x", "start_url": "/a",\n"shortcuts": [{ "icons": [{ "src": "b.png" }], "url": "c" }], "a": { "start_url": "y" } }', 'page /a', 'resource b.png', 'page c'],
    ['manifest.json', '{ "short_name": "A", "screenshots": [{ "src": "a.png" }] }', 'resource a.png'],
  ])('%s has its links (%#)', (filename, text, ...links) => {
    expect(linksOf(filename, text.replaceAll('\n', lineEnd)).map(show)).toEqual(links);
  });
});

test('the manifest of a browser extension is plain JSON', () => {
  const text = '{ "manifest_version": 3, "short_name": "A", "start_url": "https://example.org/" }';
  expect(extractFrom('manifest.json', text).occurrences).toMatchObject([{ isInDocument: false }]);
});

test.each([
  ['a.svelte', '<form method="post" action="/a">', 'POST'],
  ['a.pug', "form(action='/a' method='POST')", 'POST'],
  ['a.jinja', '<form class="{{ a }}" action="/a">', 'GET'],
  ['a.jinja', '<form action="/a" {{ attributes }}>', undefined],
  ['a.jinja', '<form action="/a" method="{{ a }}">', undefined],
  ['a.vue', '<form action="/a" :method="a">', undefined],
  ['a.html', '<button formaction="/a" formmethod="post">', 'POST'],
])('in %s, %s is sent with %s', (filename, text, method) => {
  expect(linksOf(filename, text).map((each) => [each.use, each.method])).toEqual([['form', method]]);
});

test('a router takes the link of its component, and the browser that of an element', () => {
  const links = linksOf('a.vue', '<RouterLink to="/a"/><a href="/b"/><Card href="/c"/>');
  expect(links.map(({ viaRouter }) => viaRouter)).toEqual([true, false, undefined]);
});

test('missing files are reported, and what Sphinx resolves is not', async () => {
  const cwd = makeFolder({
    'index.html': '<!doctype html><img data-src="gone.png"><img data-src="a.png">',
    'site.webmanifest': '{ "start_url": ".", "icons": [{ "src": "a.png" }, { "src": "lost.png" }] }',
    'a.rst': '`a <genindex.html>`_\n\n.. image:: /b.png\n.. image:: a.png\n.. include:: absent.rst\n',
    'a.png': '',
  });
  const { findings } = await checkJson(['.'], { cwd });
  expect(findings.map(({ rule, url }) => `${rule} ${url}`).sort()).toEqual(
    ['absent.rst', 'gone.png', 'lost.png'].map((url) => `missing-file ${url}`),
  );
});
