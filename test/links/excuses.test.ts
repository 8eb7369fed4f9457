// Paths that lead nowhere in the sources, and are right or harmless all the same.
import { describe, expect, test } from 'vitest';
import { MAX_PARSED_LENGTH } from '../../server/src/syntax/module';
import { verdicts, workspaceOf } from './workspace';

const UNKNOWN = 'unchecked route';
const missing = (...urls) => urls.map((url) => `missing-route ${url}`);
const EXPRESS = {
  'package.json': '{ "dependencies": { "express": "4" } }',
  'server.js': `const express = require('express');
const app = express();
app.use(express.static('public'));
app.post('/loaves/delete/:id', remove);`,
};
const VITE = {
  'package.json': '{ "devDependencies": { "vite": "6" } }',
  'vite.config.js': 'export default {};',
  'public/icon.png': '',
};

test.each([
  ['/loaves/delete/', [UNKNOWN]],
  ['/loaves/delete', ['missing-route /loaves/delete']],
  ['/loaves/remove/', ['missing-route /loaves/remove/']],
])('a script may complete the action %s', async (action, wanted) => {
  expect(await verdicts({ 'views/a.hbs': `<form method="post" action="${action}">`, ...EXPRESS })).toEqual(wanted);
});

test.each([
  ['public/css/grid.min.css', [UNKNOWN]],
  ['public/vendor/grid/grid.css', [UNKNOWN]],
  ['test/fixtures/saved.css', [UNKNOWN]],
  ['tests/data/saved.css', [UNKNOWN]],
  ['public/css/grid.css', ['missing-file icons.woff']],
  ['test/runner.css', ['missing-file icons.woff']],
])('a file that %s names', async (name, wanted) => {
  expect(await verdicts({ [name]: 'a { src: url(icons.woff) }', ...EXPRESS })).toEqual(wanted);
});

test.each([
  ['public/js/app.3859f241.js', [UNKNOWN]],
  ['public/js/app-20250723.js', missing('/gone')],
])('a path in %s', async (name, wanted) => {
  expect(await verdicts({ [name]: "location.assign('/gone');", ...EXPRESS })).toEqual(wanted);
});

test("Socket.IO's server has its own script", async () => {
  const page = '<!doctype html><script src="/socket.io/socket.io.js"></script>';
  expect(await verdicts({ 'public/chat.html': page, ...VITE })).toEqual([UNKNOWN]);
});

test('the key of a proxy may end within a name', async () => {
  const config = "export default { server: { proxy: { '/wp-': 'http://localhost:8080' } } };";
  const page = 'x = <><img src="/wp-content/a.png" /><img src="/content/a.png" /></>;';
  expect(await verdicts({ 'src/A.jsx': page, ...VITE, 'vite.config.js': config })).toEqual([
    'missing-file /content/a.png',
    UNKNOWN,
  ]);
});

test.each([
  ['/(.*)', ['missing-file /app/gone.png']],
  ['/app/(.*)', [UNKNOWN]],
])("a host sends a build's shell for %s", async (src, wanted) => {
  const host = JSON.stringify({ routes: [{ src, dest: '/web/dist/index.html' }] });
  const page = 'x = <img src="/app/gone.png" />;';
  expect(await verdicts({ 'src/A.jsx': page, ...VITE, 'vercel.json': host })).toEqual(wanted);
});

test.each([
  [{ builds: [{ src: 'web/package.json' }], routes: [{ src: '/(.*)', dest: '/web/$1' }] }, ['missing-file /gone.png']],
  [{ routes: [{ src: '/(.*)', dest: 'build/server/index.js' }] }, ['missing-file /gone.png']],
  [{ routes: [{ src: '/(.*)', dest: '/web/$1' }] }, [UNKNOWN]],
  [{ builds: [{ src: 'web/package.json' }], routes: [{ src: '/(.*)', dest: '/api/$1' }] }, [UNKNOWN]],
])('a rule of Vercel may only name the application: %j', async (host, wanted) => {
  const web = Object.fromEntries(Object.entries(VITE).map(([name, text]) => [`web/${name}`, text]));
  const page = 'x = <img src="/gone.png" />;';
  expect(await verdicts({ 'web/src/A.jsx': page, ...web, 'vercel.json': JSON.stringify(host) })).toEqual(wanted);
});

test.each([
  ["module.exports = require('../server');", missing('/api/cakes')],
  ['module.exports = (request, response) => response.json(request.query);', []],
])('a function of Vercel that gets all paths: %s', async (code, wanted) => {
  const server = `${EXPRESS['server.js']} app.get('/api/loaves', show);`;
  const files = { ...EXPRESS, 'server.js': server, 'vercel.json': '{}', 'api/[...path].js': code };
  expect(await verdicts({ 'public/a.js': "fetch('/api/cakes');", ...files })).toEqual(wanted);
});

test.each([
  ['jest.setup.js', [UNKNOWN]],
  ['test-orders.js', [UNKNOWN]],
  ['src/test-results.js', ['missing-file /gone.png']],
])('only the script of a test may have any path: %s', async (name, wanted) => {
  expect(await verdicts({ [name]: "x = { image: '/gone.png' };", ...VITE })).toEqual(wanted);
});

test.each([
  ['/uploads/papers/{{ name }}', [UNKNOWN]],
  ['/papers/{{ name }}', missing('/papers/{{ name }}')],
])('the folder of an upload is made while the server runs: %s', async (url, wanted) => {
  expect(await verdicts({ 'views/a.hbs': `<a href="${url}">x</a>`, ...EXPRESS })).toEqual(wanted);
});

test('outside an application, a minified style sheet is checked', async () => {
  expect(await verdicts({ 'grid.min.css': 'a { src: url(icons.woff) }' })).toEqual(['missing-file icons.woff']);
});

test('a part for PostCSS names its files from the style sheet that imports it', async () => {
  const files = { 'styles/parts/a.pcss': 'a { background: url(../icons/a.svg) }', 'icons/a.svg': '' };
  expect(await verdicts(files)).toEqual(['unchecked bundler']);
});

test('a style sheet beside such a part does not get its excuse', async () => {
  const style = 'a { background: url(../icons/a.svg) }';
  const { check } = workspaceOf({ 'styles/parts/a.pcss': style, 'styles/parts/b.css': style, 'icons/a.svg': '' });
  expect((await check('styles/parts/a.pcss')).problems).toEqual([]);
  expect((await check('styles/parts/b.css')).problems.map(({ rule }) => rule)).toEqual(['missing-file']);
});

test('the settings that are written at the start may be named without a slash', async () => {
  const shell = '<script src="env.js"></script><script src="other.js"></script>';
  expect(await verdicts({ 'index.html': shell, ...VITE })).toEqual(['missing-file other.js', 'unchecked built']);
});

test('Vite serves the assets beside its shell', async () => {
  const code = "x = [{ icon: '/assets/rye.png' }, { icon: '/assets/rey.png' }];";
  const files = { 'src/a.js': code, 'index.html': '', 'assets/rye.png': '', ...VITE };
  expect(await verdicts(files)).toEqual(['missing-file /assets/rey.png']);
});

test.each([
  ["server.middlewares.use('/made', send);", [UNKNOWN]],
  ["server.middlewares.use((req) => { if (req.url === '/made/a.js') send(); });", [UNKNOWN]],
  ["this.emitFile({ type: 'asset', fileName: 'made/a.js' });", [UNKNOWN]],
  ["this.emitFile({ type: 'asset', fileName: 'made/' + name });", [UNKNOWN]],
  ["this.emitFile({ type: 'asset', fileName: 'made/b.js' });", ['missing-file /made/a.js']],
  ["server.middlewares.use('/other', send);", ['missing-file /made/a.js']],
])("the project's own plugin does %s", async (code, wanted) => {
  const files = {
    'index.html': '<script src="/made/a.js"></script>',
    ...VITE,
    'vite.config.js': "import own from './tools/own';\nexport default { plugins: [own] };",
    'tools/own.js': `export default { hook(server) { ${code} } };`,
  };
  expect(await verdicts(files)).toEqual(wanted);
});

test('a public file that Git ignores may be built', async () => {
  const page = { 'index.html': '<img src="/icons/a.png"><img src="/icons/a.svg">' };
  expect(await verdicts({ ...page, ...VITE, '.gitignore': 'public/icons/*.png' })).toEqual([
    'missing-file /icons/a.svg',
    'unchecked built',
  ]);
});

describe('in Nuxt', () => {
  const NUXT = { 'package.json': '{ "dependencies": { "nuxt": "4" } }', 'pages/index.vue': '' };
  const ANY_PAGE = { 'pages/[...all].vue': '<script>if (!(await find())) throw notFound();</script>' };

  test('a hook may add a handler', async () => {
    const files = {
      'utils/a.js': "fetch('/api/mail'); fetch('/api/gone');",
      ...NUXT,
      'server/api/loaves.js': '',
      'nuxt.config.js':
        "export default { hooks: { 'nitro:config': (config) => config.handlers?.push({ route: '/api/mail' }) } };",
    };
    expect(await verdicts(files)).toEqual(['missing-route /api/gone', UNKNOWN]);
  });

  test('a module may serve what is named after it, with an underscore too', async () => {
    const config = { 'nuxt.config.js': "export default { modules: ['nuxt-cards'] };" };
    const code = "navigateTo('/_cards/a'); navigateTo('/_notes/a');";
    expect(await verdicts({ 'utils/a.js': code, ...NUXT, ...config })).toEqual(['missing-route /_notes/a', UNKNOWN]);
  });

  test('a layer may link to the pages of an application in it', async () => {
    const code = "navigateTo('/staff'); navigateTo('/gone');";
    const inner = { 'office/nuxt.config.js': "export default { extends: ['../'] };", 'office/pages/staff.vue': '' };
    expect(await verdicts({ 'utils/a.js': code, ...NUXT, ...inner })).toEqual(missing('/gone'));
  });

  test('what a sitemap leaves out is no path of its module', async () => {
    const config = { 'nuxt.config.js': "export default { sitemap: { exclude: ['/staff'], path: '/map' } };" };
    const code = "navigateTo('/staff'); navigateTo('/map');";
    expect(await verdicts({ 'utils/a.js': code, ...NUXT, ...config })).toEqual([...missing('/staff'), UNKNOWN]);
  });

  test('a request is no slip for a page', async () => {
    const files = { 'utils/a.js': "fetch('/loafs/new'); navigateTo('/loavse/new');", 'pages/loaves/new.vue': '' };
    const pages = { 'pages/loafes/new.vue': '' };
    expect(await verdicts({ ...files, ...pages, ...NUXT, ...ANY_PAGE })).toEqual(['missing-route /loavse/new']);
  });

  test('the last page is likely to show the documents of `content`', async () => {
    const files = { 'utils/a.js': "navigateTo('/prices'); navigateTo('/pirces');", 'content/en/2.prices.md': '' };
    expect(await verdicts({ ...files, ...NUXT, ...ANY_PAGE })).toEqual(['missing-route /pirces']);
  });
});

describe('in SvelteKit', () => {
  const KIT = {
    'package.json': '{ "devDependencies": { "@sveltejs/kit": "2" } }',
    'svelte.config.js': 'export default {};',
    'src/routes/+page.svelte': '',
  };

  test.each([
    ["{ 'form-name': 'contact' }", [UNKNOWN]],
    ["{ name: 'contact' }", ['wrong-method /']],
  ])('Netlify may take a form with %s', async (fields, wanted) => {
    const code = `fetch('/', { method: 'POST', body: encode(${fields}) });`;
    expect(await verdicts({ 'src/lib/a.js': code, ...KIT })).toEqual(wanted);
  });

  test('a component may be given a picture among the sources', async () => {
    const page = '<Picture src="/src/lib/a.png" /> <Picture src="/src/lib/b.png" /> <img src="/src/lib/a.png">';
    expect(await verdicts({ 'src/lib/A.svelte': page, 'src/lib/a.png': '', ...KIT })).toEqual([
      'missing-file /src/lib/b.png',
      'missing-file /src/lib/a.png',
      'unchecked bundler',
    ]);
  });

  test("one file's form for Netlify excuses no other", async () => {
    const post = "fetch('/', { method: 'POST' });";
    const { check } = workspaceOf({ 'src/lib/a.js': `${post} // form-name`, 'src/lib/b.js': post, ...KIT });
    expect((await check('src/lib/a.js')).problems).toEqual([]);
    expect((await check('src/lib/b.js')).problems).toHaveLength(1);
  });

  test.each([
    ['deprecated/A.svelte', [UNKNOWN]],
    ['.trash/A.svelte', [UNKNOWN]],
    ['src/lib/board-fixture.svelte', [UNKNOWN]],
    ['src/lib/board.svelte', ['missing-route /gone']],
  ])('a link in %s', async (name, wanted) => {
    expect(await verdicts({ [name]: '<a href="/gone">x</a>', ...KIT })).toEqual(wanted);
  });

  test('a server that only lends its port to the framework hides the paths that it names', async () => {
    const server = `import { createServer } from 'http';
import { handler } from './build/handler.js';
createServer(handler).on('upgrade', (request) => request.url === '/live' && join(request));`;
    const page = '<a href="/gone">x</a> <a href="/live">x</a>';
    expect(await verdicts({ 'src/lib/A.svelte': page, 'server.js': server, ...KIT })).toEqual([
      'missing-route /gone',
      UNKNOWN,
    ]);
  });
});

test('a page that was uploaded gets no finding', async () => {
  expect(await verdicts({ 'uploads/a.htm': '<img src="gone.png">', ...EXPRESS })).toEqual([UNKNOWN]);
});

test.each([
  ["app.use(express.static('web/dist'));", [...missing('/orders'), 'unchecked built']],
  ["app.use((req, res, next) => (isApi(req) ? next() : res.sendFile('index.html')));", [UNKNOWN, UNKNOWN]],
  ['', missing('/#/loaves', '/orders')],
])('the pages of a front end that is not read, beside %s', async (code, wanted) => {
  const page = { 'views/a.hbs': '<a href="/#/loaves">x</a> <a href="/orders">x</a>' };
  expect(await verdicts({ ...page, ...EXPRESS, 'server.js': EXPRESS['server.js'] + code })).toEqual(wanted);
});

test('a folder of libraries gets no finding beside an application, as it does in a plain site', async () => {
  const library = { 'vendor/grid/grid.css': 'a { src: url(icons.woff) }' };
  const beside = Object.fromEntries(Object.entries(EXPRESS).map(([name, text]) => [`api/${name}`, text]));
  expect(await verdicts({ ...library, ...EXPRESS })).toEqual([UNKNOWN]);
  expect(await verdicts({ ...library, ...beside })).toEqual([UNKNOWN]);
  expect(await verdicts(library)).toEqual(['missing-file icons.woff']);
});

test("a server may write a front end's settings", async () => {
  const page = { 'index.html': '<script src="./config.js"></script><script src="./conf.js"></script>' };
  expect(await verdicts({ ...page, ...VITE })).toEqual(['missing-file ./conf.js', 'unchecked built']);
});

test.each([
  ["api.get('/loaves');", missing('/gone')],
  ["router.get('/loaves', show);", [UNKNOWN]],
])('a script that is too large to be read has %s', async (call, wanted) => {
  const large = { 'src/large.js': `${call}\n${'count++;\n'.repeat(MAX_PARSED_LENGTH / 8)}` };
  expect(await verdicts({ 'views/a.hbs': '<a href="/gone">x</a>', ...large, ...EXPRESS })).toEqual(wanted);
});

test.each([
  ['src/saved/a.html', [UNKNOWN]],
  ['static/a.html', ['missing-fragment #gone']],
])('a place in the page %s', async (name, wanted) => {
  const kit = { 'package.json': '{ "devDependencies": { "@sveltejs/kit": "2" } }', 'svelte.config.js': '' };
  const page = '<!doctype html><html><body><a href="#gone">x</a></body></html>';
  expect(await verdicts({ [name]: page, 'src/routes/+page.svelte': '', ...kit })).toEqual(wanted);
});

test.each([
  ['@sveltejs/adapter-static', []],
  ['@sveltejs/adapter-node', ['wrong-method /']],
])('a form that is posted to a page that %s builds', async (adapter, wanted) => {
  const files = {
    'src/routes/+page.svelte': '<form method="POST" action="/"></form>',
    'package.json': JSON.stringify({ devDependencies: { '@sveltejs/kit': '2', [adapter]: '3' } }),
    'svelte.config.js': 'export default {};',
  };
  expect(await verdicts(files)).toEqual(wanted);
});

test.each([
  ['<div>PICTURE</div>', ['unchecked template']],
  ['<!doctype html>PICTURE', ['missing-file img/a.png']],
])('a script may load %s from `components` into another page', async (markup, wanted) => {
  const page = markup.replace('PICTURE', '<img src="img/a.png">');
  expect(await verdicts({ 'components/a.html': page, 'img/a.png': '' })).toEqual(wanted);
});

test('a page that a browser saved gets no finding, and nor do its files', async () => {
  const [page, style] = [
    { 'src/A b.html': '<img src="/gone.png">' },
    { 'src/A b_files/a.css': 'a { b: url(/gone.png) }' },
  ];
  const project = { ...VITE, 'index.html': '' };
  expect(await verdicts({ ...page, ...style, ...project })).toEqual([UNKNOWN]);
  expect(await verdicts({ ...style, ...page, ...project })).toEqual([UNKNOWN]);
  expect(await verdicts({ ...style, ...project })).toEqual(['missing-file /gone.png']);
});

test.each([
  ['attached_assets/plan.html', [UNKNOWN]],
  ['data/saved.html', [UNKNOWN]],
  ['shop/plan.html', ['missing-file gone.png']],
])('the page %s may have come from elsewhere', async (name, wanted) => {
  expect(await verdicts({ [name]: '<!doctype html><img src="gone.png">', ...EXPRESS })).toEqual(wanted);
});

test('a part of a layout may lead to an anchor of the page that shows it', async () => {
  expect(await verdicts({ 'site/layout/footer.html': '<a href="#about">About</a>' })).toEqual(['unchecked built']);
});

test('a build that its server serves has its own files', async () => {
  const files = {
    'dist/index.html': '<!doctype html><script src="/assets/a1.js"></script>',
    'dist/assets/a1.js': '',
    'index.html': '',
    ...VITE,
    'package.json': '{ "dependencies": { "express": "4", "vite": "6" } }',
    'server.js': EXPRESS['server.js'].replace('public', 'dist'),
  };
  expect(await verdicts(files)).toEqual(['unchecked no-root']);
});

test('a path that a script gives to a form is checked', async () => {
  const code = "editForm.action = '/loaves/delete/7';\nform.action = '/laoves/delete/7';";
  expect(await verdicts({ 'public/a.js': code, ...EXPRESS })).toEqual(['missing-route /laoves/delete/7']);
});

test('a page that a browser saved is checked only where it lies beside no application', async () => {
  const page = {
    'a.html': '<!doctype html>\n<!-- saved from url=(0020)https://example.com/ -->\n<img src="a_files/b.png">',
  };
  expect(await verdicts(page)).toEqual(['missing-file a_files/b.png']);
  expect(await verdicts({ ...page, 'api/package.json': EXPRESS['package.json'] })).toEqual([UNKNOWN]);
});

test('an index.html deep among the sources is no shell', async () => {
  const next = { 'package.json': '{ "dependencies": { "next": "15" } }', 'app/page.jsx': '' };
  expect(await verdicts({ 'app/draft/index.html': '<img src="gone.png">', ...next })).toEqual([UNKNOWN]);
});

test.each([
  ['', ['unchecked no-root']],
  ["app.get('/', (req, res) => res.sendFile(`${__dirname}/draft.html`));", missing('/gone')],
  ["app.get('/a', (req, res) => res.sendFile(`${__dirname}/${req.query.name}.html`));", missing('/gone')],
  ['app.use(express.static(__dirname));', missing('/gone')],
])('a page beside a back end is judged by its routes only if it is served: %s', async (code, wanted) => {
  const server = `${EXPRESS['server.js']}\n${code}`;
  expect(await verdicts({ 'draft.html': '<a href="/gone">x</a>', ...EXPRESS, 'server.js': server })).toEqual(wanted);
});

test("Firebase's own scripts are its host's", async () => {
  const page = '<script src="/__/firebase/init.js"></script>';
  expect(await verdicts({ 'public/index.html': page, ...EXPRESS })).toEqual([UNKNOWN]);
});

test.each([
  ['../js/a.js', [UNKNOWN]],
  ['../js/b.js', ['missing-file ../js/b.js']],
])('a browser stops %s at the top of a public folder', async (url, wanted) => {
  expect(await verdicts({ 'public/index.html': `<script src="${url}"></script>`, 'public/js/a.js': '' })).toEqual(
    wanted,
  );
});

test.each([
  ['views/a.hbs', '/css/main.css', ['unchecked built']],
  ['public/a.html', 'css/main.css', ['unchecked built']],
  ['views/a.hbs', '/main.css', ['missing-file /main.css']],
])('a script writes the style sheet that %s names as %s', async (name, url, wanted) => {
  const manifest = { dependencies: { express: '4' }, scripts: { css: 'sass main.scss:./public/css/main.css' } };
  const files = { ...EXPRESS, 'package.json': JSON.stringify(manifest), 'public/css/print.css': '' };
  expect(await verdicts({ [name]: `<link rel="stylesheet" href="${url}">`, ...files })).toEqual(wanted);
});

test.each([
  ['raw', ['unchecked template']],
  ['cooked', ['missing-file /cooked${path}.md']],
])('a value after /%s may start with a slash', async (name, wanted) => {
  const files = {
    ...EXPRESS,
    'public/a.png': '',
    'server.js': `${EXPRESS['server.js']}\napp.use('/raw', routerOf(x));`,
  };
  expect(await verdicts({ 'src/a.js': `location.assign(\`/${name}\${path}.md\`);`, ...files })).toEqual(wanted);
});

test.each([
  ['views/a.html', '', [UNKNOWN]],
  ['public/html/a.html', `res.sendFile('public/html/a.html');`, [UNKNOWN]],
  ['public/html/a.html', '', ['missing-file img/rye.png']],
])('a route may send %s at the top, with %j', async (name, code, wanted) => {
  const files = { ...EXPRESS, 'server.js': EXPRESS['server.js'] + code, 'public/img/rye.png': '' };
  expect(await verdicts({ [name]: '<img src="img/rye.png">', ...files })).toEqual(wanted);
  expect(await verdicts({ [name]: '<p style="background: url(img/rye.png)">', ...files })).toEqual(wanted);
  expect(await verdicts({ [name]: '<img src="img/oats.png">', ...files })).toEqual(['missing-file img/oats.png']);
});

test.each([
  ['public/editor/LICENSE.md', [UNKNOWN]],
  ['public/LICENSE', ['missing-file icons.png']],
  ['LICENSE', ['missing-file icons.png']],
])('a style sheet below %s', async (licence, wanted) => {
  const files = { 'public/editor/skins/a.css': 'a { src: url(icons.png) }', [licence]: '', ...EXPRESS };
  expect(await verdicts(files)).toEqual(wanted);
});

test('Pagefind adds its files to the build', async () => {
  const files = { ...VITE, 'package.json': '{ "devDependencies": { "vite": "6", "pagefind": "1" } }' };
  expect(await verdicts({ 'index.html': '<script src="/pagefind/ui.js"></script>', ...files })).toEqual([UNKNOWN]);
});

test.each([
  [`redirect(303, '/loaves')`, [UNKNOWN]],
  ['({})', ['missing-route /']],
])("without a first page, SvelteKit's outermost layout gives %s", async (result, wanted) => {
  const files = {
    'src/routes/loaves/+page.svelte': '<a href="/">x</a>',
    'src/routes/+layout.js': `export const load = () => ${result};`,
    'package.json': '{ "devDependencies": { "@sveltejs/kit": "2" } }',
    'svelte.config.js': 'export default {};',
  };
  expect(await verdicts(files)).toEqual(wanted);
});

test('a page among the data of a test is unchecked where routes are folders too', async () => {
  const next = { 'package.json': '{ "dependencies": { "next": "15" } }', 'app/page.jsx': '' };
  expect(await verdicts({ 'tests/fixtures/a.html': '<a href="#gone">x</a>', ...next })).toEqual([UNKNOWN]);
});

test.each([
  ['', ['unchecked no-root']],
  ['{{ name }}', ['missing-file /logo.png']],
])('a saved page among the served files, with %j in it', async (tag, wanted) => {
  const page = `<!-- saved from url=(0020)https://example.org/ -->${tag}<img src="/logo.png">`;
  expect(await verdicts({ 'public/a.html': page, ...EXPRESS })).toEqual(wanted);
});

test("the fragments of a copied library's links are unchecked", async () => {
  const files = { 'public/vendor/a.html': '<a href="b.html#gone">x</a>', 'public/vendor/b.html': '', ...EXPRESS };
  expect(await verdicts(files)).toEqual([UNKNOWN]);
});

const FASTAPI = `from fastapi import FastAPI
app = FastAPI()
@app.middleware("http")
async def tidy(request, call_next):
    request.scope["path"] = path.rstrip("/")`;

test.each([
  ['<Button href="/docs" />', [UNKNOWN]],
  ['<Button href="/guide" />', ['missing-route /guide']],
  ['<Link to="/docs" />', ['missing-route /docs']],
])('a back end beside a front end may get %s', async (link, wanted) => {
  const files = {
    'web/src/a.jsx': `import { Link, Route, Routes } from 'react-router';
export default <Routes><Route path="/" element={${link}} /></Routes>;`,
    'web/package.json': '{ "dependencies": { "react-router": "7" } }',
    'api/main.py': FASTAPI,
  };
  expect(await verdicts(files)).toEqual(wanted);
});

test('middleware of FastAPI that takes off the last slash hides no route', async () => {
  const files = { 'templates/a.html': '<a href="/guide">x</a>', 'main.py': FASTAPI };
  expect(await verdicts(files)).toEqual(['missing-route /guide']);
});

describe('what holds for a file by its name does not hold for the others of its folder', () => {
  const SERVER = { ...EXPRESS, 'server.js': `${EXPRESS['server.js']} res.sendFile('a.html');`, 'public/rye.png': '' };
  test.each([
    ['a page that a route sends', 'public/html/a.html', 'public/html/b.html', '<img src="rye.png">', SERVER],
    ['a page with a folder', 'notes/a.md', 'notes/b.md', '---\na: 1\n---\n![x](rye.png)', { 'notes/a/rye.png': '' }],
    ['a README', 'notes/a.md', 'notes/README.md', '[x](/loaves)', { '.git/HEAD': '' }],
  ])('%s', async (_name, excused, faulty, text, files) => {
    for (const order of [
      [excused, faulty],
      [faulty, excused],
    ]) {
      const { check } = workspaceOf({ [excused]: text, [faulty]: text, ...files });
      const counts = {};
      for (const name of order) counts[name] = (await check(name)).problems.length;
      expect(counts).toEqual({ [excused]: 0, [faulty]: 1 });
    }
  });
});

test("SvelteKit's shell is sent at the top", async () => {
  const files = {
    'src/app.html': '<!doctype html><link rel="stylesheet" href="shop.css"><link rel="stylesheet" href="gone.css">',
    'package.json': '{ "devDependencies": { "@sveltejs/kit": "2" } }',
    'src/routes/+page.svelte': '',
    'static/shop.css': '',
  };
  expect(await verdicts(files)).toEqual(['missing-file gone.css', UNKNOWN]);
});

test('a plain page is checked against the back end that serves a folder beside it', async () => {
  const files = {
    'web/a.html': '<!doctype html><img src="/assets/rye.png"><img src="/assets/gone.png"><img src="/gone.png">',
    'web/assets/rye.png': '',
    'api/public/robots.txt': '',
    'api/package.json': EXPRESS['package.json'],
    'api/server.js': `${EXPRESS['server.js']} app.use('/assets', express.static(__dirname + '/../web/assets'));`,
  };
  expect(await verdicts(files)).toEqual(['missing-file /assets/gone.png', 'unchecked no-root']);
});
