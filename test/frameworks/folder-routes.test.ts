// What configs, middleware and hosts do to the routes. The routes of the files are in applications.test.ts.
import { describe, expect, test } from 'vitest';
import { hrefs, images, markdownLinks, suggested, verdicts } from '../links/workspace';

const uses = (...names) => JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '4.0.0'])) });
const links = (...urls) => `export const A = () => <>${hrefs(...urls)}</>;`;
const fetches = (...urls) => urls.map((url) => `fetch('${url}');`).join('\n');
const template = (markup) => `<template><div>${markup}</div></template>`;
const missing = (...urls) => urls.map((url) => `missing-route ${url}`);
const UNKNOWN = 'unchecked route';

describe('Next.js', () => {
  const check = (urls, files, ...packages) =>
    verdicts({ 'app/page.tsx': links(...urls), 'package.json': uses('next', ...packages), ...files });

  test.each([
    ['wrappers', 'module.exports = withA(withB({ a: 1 })({ redirects: async () => [RULE] }), { silent: true });'],
    [
      'a list of plugins',
      'const c = { redirects: () => [RULE] }; export default () => plugins.reduce((a, p) => p(a), c);',
    ],
    ['a later wrapper', 'let c = { redirects: () => [RULE] }; if (a) c = withA(c); export default c;'],
    ['an assignment', 'const c = {}; c.redirects = async () => [RULE]; export default c;'],
    ['a conditional spread', 'export default { ...(a && { redirects: () => (b ? [] : [RULE]) }) };'],
    ['a BOM and CRLF', '\uFEFFexport default {\r\n  redirects: () => [RULE],\r\n} satisfies NextConfig;\r\n'],
  ])('its config is read through %s', async (_, config) => {
    const files = { 'next.config.ts': config.replace('RULE', "{ source: '/old', destination: '/' }") };
    expect(await check(['/old', '/gone'], files)).toEqual(missing('/gone'));
  });

  test.each([
    "export default { redirects: () => load('rules') };",
    "import shared from '@shop/config'; export default { ...shared };",
    "import { rules } from './rules'; export default { rewrites: () => rules.map((from) => ({ source: from })) };",
    'export default { redirects: () => [{ source: ',
  ])('what cannot be read is unknown: %s', async (config) => {
    expect(await check(['/gone'], { 'next.config.js': config })).toEqual([UNKNOWN]);
  });

  test('configs that import each other end', async () => {
    const files = {
      'next.config.js': "export { default } from './a';",
      'a.js': "export { default } from './next.config';",
    };
    expect(await check(['/gone'], files)).toHaveLength(1);
    const members = "import own from './next.config'; export default { redirects: own.redirects };";
    expect(await check(['/gone'], { 'next.config.js': members })).toEqual([UNKNOWN]);
  });

  test('a computed source hides only its prefix', async () => {
    const config = "export default { redirects: () => all.map((id) => ({ source: '/old/' + id, destination: '/' })) };";
    expect(await check(['/old/7', '/gone'], { 'next.config.js': config })).toEqual([...missing('/gone'), UNKNOWN]);
  });

  test.each([
    ["const to = process.env.TO || ''; const rules = []; if (to) rules.push({ source: to });", missing('/gone')],
    ["const rules = process.env.NAMES?.split(',').map((name) => ({ source: `/${name.trim()}` }));", missing('/gone')],
    ['const rules = [{ source: process.env.TO || pick() }];', [UNKNOWN]],
  ])('a rule that only a deployment sets hides nothing: %s', async (rules, wanted) => {
    const config = `${rules} export default { rewrites: () => rules };`;
    expect(await check(['/gone'], { 'next.config.js': config })).toEqual(wanted);
  });

  test('a base path from the environment is not required', async () => {
    const files = { 'next.config.js': "export default { basePath: isLive ? '/shop' : '' };", 'app/a/page.tsx': '' };
    expect(await check(['/a', '/shop/a', '/gone'], files)).toEqual([...missing('/gone'), UNKNOWN]);
  });

  test('middleware that only redirects hides nothing, not even what it guards', async () => {
    const middleware = `export function middleware({ nextUrl: { pathname } }) {
      if (pathname.startsWith('/admin')) return NextResponse.redirect(new URL('/', base));
      if (isBanned) return NextResponse.rewrite(new URL('/404', base));
    }`;
    const files = { 'middleware.ts': middleware, 'app/admin/page.tsx': '' };
    expect(await check(['/admin/gone'], files)).toEqual(missing('/admin/gone'));
  });

  test('a rewrite in an imported file counts, but not for what the matcher leaves out', async () => {
    const files = {
      'middleware.ts':
        "export { default } from './lib/hosts'; export const config = { matcher: '/((?!docs|_next).*)' };",
      'lib/hosts.ts': 'export default (request) => NextResponse.rewrite(pick(request));',
    };
    expect(await check(['/gone', '/docs/gone'], files)).toEqual([...missing('/docs/gone'), UNKNOWN]);
  });

  test('a rewrite under a test of the path hides only that prefix', async () => {
    const middleware = `export function middleware(request) {
      if (isOn && request.nextUrl.pathname.startsWith('/shop')) { return NextResponse.rewrite(pick(request)); }
    }`;
    expect(await check(['/shop/a', '/gone'], { 'middleware.ts': middleware })).toEqual([...missing('/gone'), UNKNOWN]);
    const negated = { 'middleware.ts': middleware.replace('&& ', '&& !') };
    expect(await check(['/gone'], negated)).toEqual([UNKNOWN]);
  });

  test.each([
    ["if (host) { if (pathname === '/') { return rewrite(`/s/${host}`); } }", missing('/gone')],
    ["if (pathname.startsWith('/shop')) { const to = { a }; if (isOn) { return rewrite(to); } }", missing('/gone')],
    ['if (isBanned) return rewrite(url, { status: 404 });', missing('/gone')],
    ["if (pathname.startsWith('/shop')) { log({ a }); } else { return rewrite(to); }", [UNKNOWN]],
    ["if (!pathname.startsWith('/shop')) { return rewrite(to); }", [UNKNOWN]],
    ["if (isOn || pathname === '/shop') { return rewrite(to); }", [UNKNOWN]],
  ])('a rewrite hides only the paths that reach it: %s', async (code, wanted) => {
    expect(await check(['/gone'], { 'middleware.ts': `export function middleware() { ${code} }` })).toEqual(wanted);
  });

  test('a page that takes any path does not excuse a request with a last value', async () => {
    const files = {
      'app/a.ts': fetches('/api/psots/${id}'),
      'package.json': uses('next'),
      'app/[...slug]/page.tsx': '',
      'app/api/posts/[id]/route.ts': '',
    };
    expect(await verdicts(files)).toEqual(missing('/api/psots/${id}'));
  });

  test.each([
    ['zustand/middleware', missing('/gone')],
    ['tenants/middleware', [UNKNOWN]],
  ])("a package's middleware may rewrite, unless it is a store's: %s", async (module, wanted) => {
    expect(await check(['/gone'], { 'middleware.ts': `import { wrap } from '${module}';` })).toEqual(wanted);
  });

  test('middleware may answer the top, where no page does', async () => {
    const middleware = "export const middleware = ({ nextUrl }) => nextUrl.pathname === '/' && toDashboard();";
    const files = { 'app/a/page.tsx': hrefs('/'), 'package.json': '{ "dependencies": { "next": "15" } }' };
    expect(await verdicts(files)).toEqual(missing('/'));
    expect(await verdicts({ ...files, 'middleware.ts': middleware })).toEqual([UNKNOWN]);
  });

  test('middleware supplies a locale, and a word is no locale', async () => {
    const files = {
      'middleware.ts': "import create from 'next-intl/middleware'; export default create(routing);",
      'app/[locale]/page.tsx': '',
      'app/[locale]/shop/cart/page.tsx': '',
    };
    expect(await check(['/shop/cart', '/pt-BR/shop/cart', '/gone'], files)).toEqual(missing('/gone'));
  });

  test.each([
    ['`/${locale}${pathname}`', '[locale]', missing('/gone')],
    ['`/${fallbackLng}/${url.pathname}${url.search}`', '[lng]', missing('/gone')],
    ['`/${domain}${pathname}`', '[locale]', [UNKNOWN]],
    ['`/${locale}${pathname}`', 'en', [UNKNOWN]],
  ])('a rewrite to %s, with pages in %s', async (target, folder, wanted) => {
    const files = {
      'middleware.ts': `export default () => NextResponse.rewrite(new URL(${target}, base));`,
      [`app/${folder}/shop/page.tsx`]: '',
    };
    expect(await check(['/gone'], files)).toEqual(wanted);
  });

  test('a page at the top that takes any name hides no slip', async () => {
    const files = { 'app/[team]/page.tsx': '', 'app/login/page.tsx': '' };
    expect(await check(['/lgoin', '/bakers'], files)).toEqual(missing('/lgoin'));
    const deeper = { 'app/[team]/[...board]/page.tsx': '', 'app/login/again/page.tsx': '' };
    expect(await check(['/lgoin/again', '/bakers/a'], deeper)).toEqual(missing('/lgoin/again'));
  });

  test('the links of its manifest start from where that is served', async () => {
    const manifest = JSON.stringify({ start_url: '.', icons: [{ src: 'logo.png' }, { src: 'gone.png' }] });
    const files = { 'app/manifest.json': manifest, 'package.json': uses('next'), 'app/page.tsx': '' };
    expect(await verdicts({ ...files, 'public/logo.png': '' })).toEqual(['missing-file gone.png']);
  });

  test('a picture in an object or a property is a public file, whether or not its base is added later', async () => {
    const code = "a = [{ src: '/logo.png' }, { src: '/lgoo.png' }, { src: '/etc/a.conf' }]; b.src = '/gone.svg';";
    const files = { 'app/page.tsx': code, 'package.json': uses('next'), 'public/logo.png': '' };
    const wanted = ['missing-file /lgoo.png', 'missing-file /gone.svg'];
    expect(await verdicts(files)).toEqual(wanted);
    expect(await verdicts({ ...files, 'next.config.js': "export default { basePath: '/b' };" })).toEqual(wanted);
  });

  test('a static build hides no page whose last name is a value', async () => {
    const files = { 'next.config.js': "export default { output: 'export' };", 'app/loaves/[id]/page.tsx': '' };
    const page = { 'app/page.tsx': 'a = <><a href={`/laoves/${id}`} /><a href="/a.html" /></>;' };
    expect(await check([], { ...files, ...page })).toEqual([...missing('/laoves/${id}'), UNKNOWN]);
  });

  test.each(['design/index.html', 'design/cart.html'])('%s is a site of its own beside the sources', async (file) => {
    const page = hrefs('/cart.html') + images('gone.png');
    const found = await verdicts({ [file]: page, 'package.json': uses('next'), 'app/page.tsx': '' });
    expect(found).toEqual(['missing-file gone.png', 'unchecked no-root']);
  });

  test("Payload's routes are unknown", async () => {
    const files = { 'package.json': uses('next', '@payloadcms/db-mongodb') };
    expect(await check(['/admin/users', '/gone'], files)).toEqual([...missing('/gone'), UNKNOWN]);
  });

  test('a custom server hides the routes, unless it only hands requests on', async () => {
    const server = 'const handle = app.getRequestHandler(); createServer(handle);';
    expect(await check(['/gone'], { 'server.js': server })).toEqual(missing('/gone'));
    expect(await check(['/gone'], { 'server.js': `// Not for "/json".\n${server}` })).toEqual(missing('/gone'));
    expect(await check(['/gone'], { 'server.js': `${server} answer(request.url);` })).toEqual([UNKNOWN]);
    const other = "import fastify from 'fastify'; fastify().register(pages).listen();";
    expect(await check(['/gone'], { 'src/server/index.ts': other })).toEqual([UNKNOWN]);
  });

  test('a package adds its files', async () => {
    expect(await check(['/sitemap.xml'], {}, 'next-sitemap')).toEqual([UNKNOWN]);
    expect(await check(['/sitemap.xml'], {})).toEqual(['missing-file /sitemap.xml']);
  });

  test('a page that refuses most values hides no misspelling of a route or of its content', async () => {
    const page = 'export default function Page({ params }) { return find(params) ?? notFound(); }';
    const files = { 'app/[...slug]/page.tsx': page, 'app/login/page.tsx': '', 'content/pages/terms.mdx': '' };
    const urls = ['/lgoin', '/temrs', '/terms', '/logins', '/other'];
    expect(await check(urls, files)).toEqual(missing('/lgoin', '/temrs'));
    expect(await check(urls, { ...files, 'app/[...slug]/page.tsx': '' })).toEqual([]);
  });
});

describe('Nuxt', () => {
  test('a build that is kept in the repository is not checked against the sources', async () => {
    const files = { '.output/public/index.html': images('/_payload.json'), 'pages/index.vue': '' };
    expect(await verdicts({ ...files, 'package.json': uses('nuxt') })).toEqual(['unchecked no-root']);
  });

  test('more public files hide no page', async () => {
    const config = "export default { nitro: { publicAssets: [{ dir: 'more' }] } };";
    const files = { 'pages/index.vue': template(hrefs('/gone', '/a.pdf')), 'nuxt.config.ts': config };
    expect(await verdicts({ ...files, 'package.json': uses('nuxt') })).toEqual([...missing('/gone'), UNKNOWN]);
  });

  test('an app with a config of its own adds its pages to those above it', async () => {
    const files = {
      'pages/index.vue': template(hrefs('/', '/about', '/gone')),
      'app/pages/about.vue': '',
      'app/nuxt.config.ts': "export default { extends: '../' };",
      'package.json': uses('nuxt'),
    };
    expect(await verdicts(files)).toEqual(missing('/gone'));
  });

  test.each([
    ['@nuxt/ui-pro', missing('/gone')],
    ['docus', [UNKNOWN]],
  ])('a layer of components brings no routes: %s', async (layer, wanted) => {
    const files = { 'package.json': uses('nuxt'), 'nuxt.config.ts': `export default { extends: ['${layer}'] };` };
    expect(await verdicts({ 'pages/index.vue': template(hrefs('/gone')), ...files })).toEqual(wanted);
  });

  const check = (urls, config, files = {}) =>
    verdicts({
      'pages/index.vue': template(hrefs(...urls)),
      'nuxt.config.js': `export default ${config}`,
      'package.json': uses('nuxt'),
      ...files,
    });

  test('version 2 has underscores, a static folder and server middleware', async () => {
    const files = {
      'package.json': '{ "dependencies": { "nuxt": "^2.17.0" } }',
      'pages/loaves/_id.vue': '',
      'pages/docs/_.vue': '',
      'static/menu.pdf': '',
    };
    const urls = ['/loaves/7', '/loaves', '/docs/a/b', '/menu.pdf', '/hooks/a', '/loaves/7/8'];
    const config = "{ serverMiddleware: [{ path: '/hooks', handler: '~/hooks' }] }";
    expect(await check(urls, config, files)).toEqual([...missing('/loaves/7/8'), UNKNOWN]);
  });

  test('a link may be given an object', async () => {
    const page = template(`<NuxtLink :to="{ path: '/gone', query: { next: '/other' } }" />`);
    expect(await check([], '{}', { 'pages/index.vue': page })).toEqual(missing('/gone'));
  });

  test('a module may serve what is named after it', async () => {
    const config = "{ modules: ['@nuxt/ui', '@shop/nuxt-pay'] }";
    expect(await check(['/pay/done', '/ui'], config)).toEqual([...missing('/ui'), UNKNOWN]);
  });

  test('locales are prefixes', async () => {
    const files = { 'package.json': uses('nuxt', '@nuxtjs/i18n'), 'pages/about.vue': '' };
    const config = "{ i18n: { locales: [{ code: 'de' }, 'en'], pages: { about: { de: '/ueber' } } } }";
    expect(await check(['/about', '/de/ueber', '/fr/about'], config, files)).toEqual(missing('/fr/about'));
  });

  test.each([
    ["{ extends: ['docus'] }", {}],
    ["{ hooks: { 'pages:extend': (pages) => pages.push(...more) } }", {}],
    ['{}', { 'app/router.options.ts': 'export default { routes: () => [{ path: "/a" }] };' }],
  ])('routes from elsewhere are unknown: %s %j', async (config, files) => {
    expect(await check(['/gone'], config, files)).toEqual([UNKNOWN]);
  });

  test('a hook that adds pages hides no request', async () => {
    const files = { 'pages/index.vue': `<script>${fetches('/api/gone')}</script>`, 'server/api/loaves.ts': '' };
    const config = "{ hooks: { 'pages:extend': (pages) => pages.push(...more) } }";
    expect(await check([], config, files)).toEqual(missing('/api/gone'));
  });

  test('a hook may add its pages through a helper', async () => {
    const hook = "(pages) => { const add = (name, path) => pages.push({ name, path }); add('a', '/shelf/:id'); }";
    const config = `{ hooks: { 'pages:extend': ${hook} } }`;
    expect(await check(['/shelf/7', '/gone'], config)).toEqual([...missing('/gone'), UNKNOWN]);
    expect(await check(['/gone'], config.replace("add('a'", "more.forEach(add); add('a'"))).toEqual([UNKNOWN]);
  });

  test('a layer without pages may name the files of the applications that extend it', async () => {
    const layer = { 'components/A.vue': template(images('/logo.png')), 'nuxt.config.js': 'export default {}' };
    expect(await verdicts(layer)).toEqual([UNKNOWN]);
    expect(await verdicts({ ...layer, 'app.vue': '' })).toEqual(['missing-file /logo.png']);
  });

  test('a picture may come from the sources, or from a service', async () => {
    const files = {
      'pages/index.vue': template(images('/assets/a.png', '../assets/a.png', '/b.png')),
      'assets/a.png': '',
    };
    expect(await check([], '{}', files)).toEqual(['missing-file /b.png']);
    const served = { 'pages/index.vue': template(`<NuxtImg src="/a.png" />${images('/b.png')}`) };
    expect(await check([], '{}', served)).toEqual(['missing-file /a.png', 'missing-file /b.png']);
    const withService = await check([], "{ image: { provider: 'imgix' } }", served);
    expect(withService).toEqual(['missing-file /b.png', 'unchecked template']);
  });
});

describe('SvelteKit and Astro', () => {
  const kit = { 'package.json': uses('@sveltejs/kit'), 'src/routes/about/+page.svelte': '' };

  test('the hook "reroute" makes pages unknown, and leaves files checked', async () => {
    const page = hrefs('/gone') + images('/a.png');
    const files = {
      'src/routes/+page.svelte': page,
      ...kit,
      'src/hooks.ts': 'export const reroute = ({ url }) => NEW[url.pathname];',
    };
    expect(await verdicts(files)).toEqual(['missing-file /a.png', UNKNOWN]);
  });

  test('a link may start with the name of the base path', async () => {
    const script = "<script>import { base } from '$app/paths'; goto(`${base}/lost`); fetch(`${base}/about`);</script>";
    const page = script + hrefs('{base}/about', '{base}/abuot', '/about');
    const config = "export default { kit: { paths: { base: '/b' } } };";
    const files = {
      'src/routes/+page.svelte': page.replace('import', "import { goto } from '$app/navigation'; import"),
      ...kit,
    };
    expect(await verdicts({ ...files, 'svelte.config.js': config })).toEqual([
      ...missing('/lost', '/abuot'),
      'missing-file /about',
    ]);
  });

  test("Astro's middleware may rewrite", async () => {
    const files = { 'src/pages/index.astro': hrefs('/gone'), 'astro.config.mjs': 'export default {};' };
    const withMiddleware = (call) => ({
      ...files,
      'src/middleware.ts': `export const onRequest = (context, next) => ${call};`,
    });
    expect(await verdicts(withMiddleware('next()'))).toEqual(missing('/gone'));
    expect(await verdicts(withMiddleware("next('/other')"))).toEqual([UNKNOWN]);
  });

  test.each([
    ['content/lesson/A.svelte', [], [UNKNOWN]],
    ['uploads/a/A.svelte', [], [UNKNOWN]],
    ['src/lib/A.svelte', ['@sveltejs/package'], [UNKNOWN]],
    ['src/lib/A.svelte', [], missing('/gone')],
  ])('a sample or a published component is not judged: %s %j', async (file, packages, wanted) => {
    const files = { 'package.json': uses('@sveltejs/kit', ...packages), 'src/routes/+page.svelte': '' };
    expect(await verdicts({ [file]: hrefs('/gone'), ...files })).toEqual(wanted);
  });

  test('the routes of a release before the first are unknown', async () => {
    const files = { 'src/routes/index.svelte': hrefs('/about'), 'src/routes/about.svelte': '' };
    expect(await verdicts({ ...files, 'package.json': uses('@sveltejs/kit') })).toEqual([UNKNOWN]);
  });

  test("SvelteKit does not serve Vite's public folder", async () => {
    const files = { ...kit, 'svelte.config.js': '', 'vite.config.js': '', 'static/a.png': '', 'public/b.png': '' };
    const found = await verdicts({ 'src/routes/+page.svelte': images('/a.png', '/b.png'), ...files });
    expect(found).toEqual(['missing-file /b.png']);
  });

  test('a value that follows a name may start with a slash', async () => {
    const files = { ...kit, 'src/routes/shop/loaves/[id]/+page.svelte': '' };
    const found = await verdicts({ 'src/routes/+page.svelte': hrefs('/shop{tab}/0', '/shpo{tab}/0'), ...files });
    expect(found).toEqual([...missing('/shpo{tab}/0'), 'unchecked template']);
  });

  test('an ignored file is missing only where it is a slip away from one that is there', async () => {
    const files = { ...kit, '.git/HEAD': '', '.gitignore': 'static/made/*', 'static/made/logo.png': '' };
    const found = await verdicts({ 'src/routes/+page.svelte': images('/made/lgoo.png', '/made/icon.png'), ...files });
    expect(found).toEqual(['missing-file /made/lgoo.png', 'unchecked built']);
  });

  test.each([
    ['createI18n(runtime)', missing('/gone')],
    ["createI18n(runtime, { pathnames: { '/about': translations } })", [UNKNOWN]],
  ])('the hook of %s hides paths only if it translates them', async (made, wanted) => {
    const hooks = {
      'src/hooks.ts': 'export const reroute = i18n.reroute();',
      'src/lib/i18n.ts': `export const i18n = ${made};`,
    };
    expect(await verdicts({ 'src/routes/+page.svelte': hrefs('/gone'), ...kit, ...hooks })).toEqual(wanted);
  });

  test.each(['deLocalizeUrl(request.url).pathname', 'deLocalizeHref(request.url.pathname)'])(
    'a hook that only drops a locale hides no other path: %s',
    async (path) => {
      const files = {
        'src/routes/about/+page.svelte': hrefs('/de/about', '/gone'),
        'package.json': uses('@sveltejs/kit'),
        'src/hooks.ts': `export const reroute = (request) => ${path};`,
      };
      expect(await verdicts(files)).toEqual([...missing('/gone'), UNKNOWN]);
    },
  );

  test.each([
    [String.raw`/^\/en(\/|$)/`, [...missing('/gone'), UNKNOWN]],
    [String.raw`/^\/en\/|^\/de\//`, [UNKNOWN, UNKNOWN]],
    [String.raw`/\/en\//`, [UNKNOWN, UNKNOWN]],
  ])('a hook that tests for %s', async (pattern, wanted) => {
    const body = `const path = url.pathname;\nif (${pattern}.test(path)) { return path.slice(3); }\nreturn path;`;
    const files = {
      'src/routes/about/+page.svelte': hrefs('/en/about', '/gone'),
      'package.json': uses('@sveltejs/kit'),
      'src/hooks.ts': `export const reroute = ({ url }) => {\n${body}\n};`,
    };
    expect(await verdicts(files)).toEqual(wanted);
  });

  test.each([
    ['astro-plain', [UNKNOWN]],
    ['@astrojs/mdx', ['missing-file /sitemap-index.xml']],
  ])('a theme may bring the sitemap: %s', async (name, wanted) => {
    const config = `import added from '${name}'; export default { integrations: [added()] };`;
    const files = { 'src/pages/index.astro': hrefs('/sitemap-index.xml'), 'astro.config.mjs': config };
    expect(await verdicts(files)).toEqual(wanted);
  });

  test('Astro bundles a script that is named from the top of the project', async () => {
    const page = '<script src="/src/a.ts"></script><script src="/src/b.ts"></script>';
    const found = await verdicts({ 'src/pages/index.astro': page, 'astro.config.mjs': '', 'src/a.ts': '' });
    expect(found).toEqual(['missing-file /src/b.ts', 'unchecked bundler']);
  });

  test('an integration may serve the path that it is given', async () => {
    const config =
      "import cms from 'astro-cms'; export default { integrations: [cms({ route: '/edit', hides: (page) => page === '/gone' })] };";
    const files = { 'src/pages/index.astro': hrefs('/edit/a', '/gone'), 'astro.config.mjs': config };
    expect(await verdicts(files)).toEqual([...missing('/gone'), UNKNOWN]);
  });
});

test('Remix reads folders as parts of the path where its convention does', async () => {
  const files = {
    'app/root.tsx': links('/shop', '/shop/7', '/login', '/shop/helper/a'),
    'app/routes/shop+/index.tsx': '',
    'app/routes/shop+/$id.tsx': '',
    'app/routes/_auth+/login.tsx': '',
    'package.json': uses('@remix-run/react', 'remix-flat-routes'),
  };
  expect(await verdicts(files)).toEqual(missing('/shop/helper/a'));
});

describe('bundlers', () => {
  const backEnd = {
    'api/package.json': uses('express'),
    'api/server.js': "const app = require('express')(); app.get('/loaves', list); app.listen(80);",
  };

  test("Vite's proxy leads to the back end, with the path that it is rewritten to", async () => {
    const check = (options) =>
      verdicts({
        'web/a.js': fetches('/api/loaves', '/api/laoves'),
        'web/vite.config.js': `export default { server: { proxy: { '/api': { ${options} } } } };`,
        ...backEnd,
      });
    const rewrite = "rewrite: (path) => path.replace(/^\\/api/, '')";
    expect(await check(`target: 'http://localhost:80', ${rewrite}`)).toEqual(missing('/api/laoves'));
    expect(await check(`target: 'https://api.example.com', ${rewrite}`)).toEqual([UNKNOWN, UNKNOWN]);
    expect(await check("target: 'http://localhost:80', rewrite: change")).toEqual([UNKNOWN, UNKNOWN]);
  });

  test.each([
    ['config', '', 'vite build --config ./config/vite.config.js'],
    ['web', 'web', 'cross-env A=b vite --host -c web/vite.config.js'],
  ])('Vite starts where a command runs it with a config in %s', async (folder, root, command) => {
    const at = (name) => (root ? `${root}/${name}` : name);
    const files = {
      [at('index.html')]: images('/logo.png', '/gone.png'),
      [at('public/logo.png')]: '',
      [`${folder}/vite.config.js`]: `export default { root: './${root}' };`,
      'package.json': JSON.stringify({ scripts: { build: command } }),
    };
    expect(await verdicts(files)).toEqual(['missing-file /gone.png']);
  });

  test("a pattern of Vite's proxy may end in a query", async () => {
    const config = String.raw`export default { server: { proxy: { '^/in(?:\\?.*)?$': 'https://example.com' } } };`;
    const files = { 'index.html': images('/gone.png'), 'vite.config.js': config };
    expect(await verdicts(files)).toEqual(['missing-file /gone.png']);
  });

  test('a fix keeps the placeholder of the shell', async () => {
    const vite = { 'index.html': images('%BASE_URL%lgoo.png'), 'vite.config.js': '', 'public/logo.png': '' };
    expect(await suggested(vite)).toBe(images('%BASE_URL%logo.png'));
    const react = { 'public/index.html': images('%PUBLIC_URL%/lgoo.png'), 'package.json': uses('react-scripts') };
    expect(await suggested({ ...react, 'public/logo.png': '' })).toBe(images('%PUBLIC_URL%/logo.png'));
  });

  test("Create React App's proxy gets requests, and no pictures", async () => {
    const manifest = '{ "dependencies": { "react-scripts": "5" }, "proxy": "http://localhost:80" }';
    const code = `${fetches('/loaves', '/laoves')}\nconst a = <img src="/a.png" />;`;
    const files = { 'web/src/a.jsx': code, 'web/package.json': manifest, 'web/public/index.html': '', ...backEnd };
    expect(await verdicts(files)).toEqual([...missing('/laoves'), 'missing-file /a.png']);
  });

  test('a proxy that is set up in code may be kept in a variable', async () => {
    const setup = `module.exports = (app) => { const api = proxy('/loaves', { target: 'http://localhost:80' }); app.use(api); };`;
    const site = {
      'web/package.json': uses('react-scripts'),
      'web/public/index.html': '',
      'web/src/setupProxy.js': setup,
    };
    const files = { 'web/src/a.js': fetches('/loaves', '/loaves/7'), ...site, ...backEnd };
    expect(await verdicts(files)).toEqual(missing('/loaves/7'));
  });

  test('Vue CLI serves its public folder', async () => {
    const files = { 'src/A.vue': template(images('/a.png', '/b.png')), 'package.json': uses('@vue/cli-service') };
    expect(await verdicts({ ...files, 'public/a.png': '' })).toEqual(['missing-file /b.png']);
  });

  test.each([
    ['a library', { 'vite.config.js': "export default { build: { lib: { entry: 'a' } } };" }],
    ['the scripts of a back end', { 'vite.config.js': '', artisan: '' }],
    ['a config that copies files', { 'vite.config.js': 'viteStaticCopy()', 'index.html': '' }],
  ])('%s has no known public files', async (_, files) => {
    const [verdict] = await verdicts({ 'src/a.jsx': 'const a = <img src="/a.png" />;', 'public/b.png': '', ...files });
    expect(verdict).toMatch(/^unchecked/);
  });
});

describe('hosts', () => {
  const application = (...urls) => ({ 'app/page.tsx': links(...urls), 'package.json': uses('next') });

  test("Netlify's redirects count, and the rule for the shell hides nothing", async () => {
    const files = {
      ...application('/old', '/older', '/blog/a', '/gone'),
      'netlify.toml':
        '[[redirects]]\nfrom = "/old"\nto = "/"\n[[redirects]]\nfrom = "/*"\nto = "/index.html"\nstatus = 200',
      'public/_redirects': '/older id=:id / 301\r\n/blog/* https://blog.example.com/:splat',
    };
    expect(await verdicts(files)).toEqual([...missing('/gone'), UNKNOWN]);
  });

  test("Netlify's rule for a framework's own server hides nothing", async () => {
    const rule = (name) => `[[redirects]]\nfrom = "/*"\nto = "/.netlify/functions/${name}"\nstatus = 200`;
    expect(await verdicts({ ...application('/gone'), 'netlify.toml': rule('server') })).toEqual(missing('/gone'));
    expect(await verdicts({ ...application('/gone'), 'netlify.toml': rule('shorten') })).toEqual([UNKNOWN]);
  });

  test("Cloudflare's Worker hides the paths that it names", async () => {
    const files = {
      ...application('/feed/new', '/gone'),
      'wrangler.jsonc': '{ /* The Worker. */ "main": "./src/worker.js" }',
      'src/worker.js': "export default { fetch: (request) => (pathOf(request).startsWith('/feed/') ? a : b) };",
    };
    expect(await verdicts(files)).toEqual([...missing('/gone'), UNKNOWN]);
    expect(await verdicts({ ...application('/gone'), 'wrangler.toml': 'main = ' })).toEqual([UNKNOWN]);
  });

  test("Cloudflare's functions hide their own paths, and other scripts in that folder none", async () => {
    const handler = 'export async function onRequestGet() {}';
    const files = {
      ...application('/tip/7', '/files/a/b', '/helper', '/gone'),
      'functions/tip/[id].ts': handler,
      'functions/files/[[path]].ts': handler,
      'functions/[[path]].ts': handler,
      'functions/helper.ts': 'export const pay = onRequest(() => {});',
    };
    expect(await verdicts(files)).toEqual([...missing('/helper', '/gone'), UNKNOWN, UNKNOWN]);
  });

  test('a file of settings may be written when the application starts', async () => {
    const page = 'x = <><script src="/env.js" /><script src="/app.js" /></>;';
    expect(await verdicts({ ...application(), 'app/page.tsx': page })).toEqual([
      'missing-file /app.js',
      'unchecked built',
    ]);
  });

  test("a host's config among built files starts no application", async () => {
    const files = { 'out/index.html': images('/shop/a.png'), 'out/netlify.toml': '', ...application() };
    expect(await verdicts(files)).toEqual(['unchecked no-root']);
  });

  test("Netlify's functions are handlers", async () => {
    const files = {
      'a.js': fetches('/.netlify/functions/pay', '/.netlify/functions/pya', '/api/tip/7'),
      'netlify.toml': '',
      'netlify/functions/pay/pay.ts': '',
      'netlify/functions/tip.mts': "export const config = { path: '/api/tip/:id' };",
    };
    expect(await verdicts(files)).toEqual(missing('/.netlify/functions/pya'));
  });

  test("Vercel's rules and functions count", async () => {
    const rules = {
      redirects: [{ source: '/old/:id', destination: '/' }],
      rewrites: [{ source: '/(.*)', destination: '/index.html' }],
    };
    const files = { ...application('/old/7', '/gone'), 'vercel.json': JSON.stringify(rules) };
    expect(await verdicts(files)).toEqual(missing('/gone'));
    const functions = { 'vercel.json': '{}', 'api/loaves/[id].ts': '', 'api/_helper.ts': '' };
    expect(await verdicts({ 'a.js': fetches('/api/loaves/7', '/api/_helper'), ...functions })).toEqual(
      missing('/api/_helper'),
    );
  });
});

describe('merged folders', () => {
  const styles = (...urls) => urls.map((url) => `a { background: url(${url}) }`).join('\n');
  const django = { 'manage.py': 'import django', 'shop/static/img/a.png': '' };

  test("Django's include those of the settings and of installed packages", async () => {
    const files = {
      'web/files/css/a.css': styles('../img/a.png', '/s/img/a.png', '../img/b.png', '../admin/img/c.svg'),
      'site/settings.py': 'STATIC_URL = "s/"\nSTATICFILES_DIRS = [BASE_DIR / "web" / "files"]',
      ...django,
    };
    expect(await verdicts(files)).toEqual(['missing-file ../img/b.png', 'unchecked built']);
  });

  test("in Django's templates, only static files are known", async () => {
    const page = images('/static/img/a.png', '/static/img/b.png');
    expect(await verdicts({ 'shop/templates/a.html': page, ...django })).toEqual(['missing-file /static/img/b.png']);
    expect(await verdicts({ 'templates/a.md': markdownLinks('../api/'), ...django })).toEqual(['unchecked template']);
  });

  test('Rails looks in all folders of assets, and in its public one', async () => {
    const files = {
      'app/assets/stylesheets/shop/a.css': styles('a.svg', '../a.svg', '/assets/a.svg', '/b.png', 'c.svg'),
      Gemfile: "gem 'rails'",
      'app/assets/images/a.svg': '',
      'public/b.png': '',
    };
    expect(await verdicts(files)).toEqual(['missing-file c.svg']);
  });
});
