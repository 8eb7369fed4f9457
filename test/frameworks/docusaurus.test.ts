import { describe, expect, test } from 'vitest';
import { checkFirst, markdownLinks, suggested, verdicts } from '../links/workspace';

const pictures = (...urls) => urls.map((url) => `![x](${url})`).join('\n');
const classic = (options, more = '') => `export default { presets: [['classic', ${options}]], ${more} };`;
const site = (page, config = 'export default {};', more = {}) => ({
  'web/docs/guide/a.mdx': page,
  'web/docs/b.md': '## Notes\n## Pay {#till}\n## Count <!-- #sum -->\n',
  'web/static/img/i.png': '',
  'web/docusaurus.config.ts': config,
  ...more,
});

describe('pages', () => {
  test('a page is found beside the link, or from the top of the docs', async () => {
    const page = markdownLinks('../b.md#till', 'b.md', '/b.md#sum', './b.md', '../b.md#pay');
    expect(await verdicts(site(page))).toEqual(['missing-file ./b.md', 'missing-fragment ../b.md#pay']);
  });

  test('a picture must be in static/', async () => {
    expect(await verdicts(site(pictures('/img/i.png', '/img/j.png')))).toEqual(['missing-file /img/j.png']);
  });

  test('the site may stand beside its pages', async () => {
    const files = {
      'docs/a.md': `${pictures('/i.png')}\n${markdownLinks('/a', '/docs/a')}`,
      'website/docusaurus.config.js': classic("{ docs: { path: '../docs', routeBasePath: '/' } }"),
      'website/static/i.png': '',
    };
    expect(await verdicts(files)).toEqual(['missing-file /docs/a']);
  });

  test('a suggestion keeps the style of the link', async () => {
    const more = { 'web/docs/starter.md': '' };
    const page = markdownLinks('../stater.md', '../stater', '/docs/stater');
    const config = "export default { baseUrl: '/shop/' };";
    expect(await suggested(site(page, config, more))).toBe(page.replaceAll('stater', 'starter'));
  });

  test('a plain tag does not get the base path', async () => {
    const files = site('<img src="/img/i.png" />', "export default { baseUrl: '/shop/' };");
    expect(await suggested(files)).toBe('<img src="/shop/img/i.png" />');
  });

  test('with trailing slashes, a relative link starts below the page', async () => {
    const files = site(markdownLinks('../../b', '../b'), 'export default { trailingSlash: true };');
    expect(await verdicts(files)).toEqual(['missing-file ../b']);
  });

  test.each([
    ['are not published', { 'web/versioned_docs/version-1/c.md': '' }, ['missing-file /docs/b']],
    ['are copied to a version that has no folder', {}, []],
  ])('the current docs %s', async (_name, more, expected) => {
    const config = classic('{ docs: { includeCurrentVersion: false } }');
    const files = site(markdownLinks('b.md', '/docs/b'), config, { 'web/versions.json': '["1"]', ...more });
    expect(await verdicts(files)).toEqual(expected);
  });

  test('a draft is no page', async () => {
    const files = site(markdownLinks('../c.md'), undefined, { 'web/docs/c.md': '---\ndraft: true\n---\n' });
    expect(await verdicts(files)).toEqual(['missing-file ../c.md']);
  });

  test('Markdown that is not read as MDX has indented code', async () => {
    const files = { 'docs/a.md': '[x](gone.md)\n\n    [x](example.md)\n' };
    const config = "export default { markdown: { format: 'detect' } };";
    expect(await verdicts({ ...files, 'docusaurus.config.js': config })).toEqual(['missing-file gone.md']);
  });
});

describe('partials', () => {
  test('an import must name a file, unless it is an example', async () => {
    const page =
      "import A from './_gone.mdx';\nimport B from '@site/docs/b.md';\n\n```js\nimport C from './c.md';\n```";
    expect(await verdicts(site(page))).toEqual(['missing-file ./_gone.mdx']);
  });

  test('a fragment may name a heading of the page that shows it', async () => {
    const files = {
      'docs/_part.mdx': markdownLinks('#outer', '#gone'),
      'docs/a.mdx': "import Part from './_part.mdx';\n\n## Outer\n\n<Part />",
      'docusaurus.config.js': 'export default {};',
    };
    expect(await verdicts(files)).toEqual(['missing-fragment #gone']);
  });

  test('two that import each other come to an end', async () => {
    const more = {
      'web/docs/_x.mdx': "import Y from './_y.mdx';\n\n## Ex",
      'web/docs/_y.mdx': "import X from './_x.mdx';\n\n## Why",
    };
    const page = `import X from '../_x.mdx';\n\n${markdownLinks('#why', '#zed')}`;
    expect(await verdicts(site(page, undefined, more))).toEqual(['missing-fragment #zed']);
  });
});

describe('what cannot be known is local', () => {
  const page = markdownLinks('/docs/api/x', '/docs/gone');

  test.each([
    ['a plugin that writes docs', classic('{}', "plugins: ['docusaurus-plugin-typedoc']"), {}],
    ['a plugin with a route', classic('{}', "plugins: [['some-plugin', { routeBasePath: 'docs/api' }]]"), {}],
    ['a folder that Git ignores', classic('{}'), { '.gitignore': 'web/docs/api/' }],
  ])('%s', async (_name, config, more) => {
    expect(await verdicts(site(page, config, more))).toEqual([
      'missing-file /docs/gone',
      expect.stringMatching(/^unchecked/),
    ]);
  });

  test('an unknown plugin may serve what is named after it', async () => {
    const config = classic('{}', "plugins: ['docusaurus-plugin-downloads']");
    const found = await verdicts(site(markdownLinks('/downloads', '/uploads'), config));
    expect(found).toEqual(['missing-file /uploads', 'unchecked route']);
  });

  test('an unknown plugin, and a part of the config from a package, silence nothing', async () => {
    const config = `import shared from 'theme';\n${classic('{}', "...shared, plugins: ['some-plugin']")}`;
    expect(await verdicts(site(page, config))).toEqual(['missing-file /docs/api/x', 'missing-file /docs/gone']);
  });

  test('a component that computes ids opens only its own page', async () => {
    const text = `import Api from '@site/src/Api';\n\n<Api />\n\n${markdownLinks('#row', '../b.md#row')}`;
    const files = site(text, undefined, { 'web/src/Api.tsx': 'export default ({ name }) => <tr id={name} />;' });
    expect(await verdicts(files)).toEqual(['missing-fragment ../b.md#row', 'unchecked built']);
  });
});

describe('sidebars', () => {
  const withSidebars = (name, text) => ({
    [name]: text,
    'docusaurus.config.js': classic(`{ docs: { sidebarPath: require.resolve('./${name}') } }`),
    'docs/01-starter.md': '',
    'docs/My größe.md': '',
  });

  test.each([
    ['sidebars.json', '\uFEFF{ "main": { "Breads": ["starter",\r\n"stater"] } }'],
    [
      'sidebars.ts',
      "const more = ['stater'];\nexport default { main: ['starter', { label: 'A', items: [...more] }] };",
    ],
  ])('the ids in %s are checked', async (name, text) => {
    expect(await suggested(withSidebars(name, text))).toBe(text.replace('stater', 'starter'));
  });

  test('an id is no URL, and needs no escapes', async () => {
    const { problems, unchecked, urls } = await checkFirst(withSidebars('sidebars.json', '{ "a": ["My größe"] }'));
    expect({ problems, unchecked, urls }).toEqual({ problems: [], unchecked: [], urls: 1 });
  });
});

test("a script that names the site's own folder hides nothing", async () => {
  const more = { '.git/HEAD': '', '.github/workflows/a.yml': 'working-directory: web\noutput: web/docs' };
  const page = markdownLinks('/web/gone', '/web/docs/gone');
  expect(await verdicts(site(page, undefined, more))).toEqual([
    'missing-file /web/gone',
    'missing-file /web/docs/gone',
  ]);
});

test('an import may escape its underscore', async () => {
  const page = `import A from './\\_a.mdx';\n\n${markdownLinks('#rye', '#spelt')}`;
  const files = site(page, undefined, { 'web/docs/guide/_a.mdx': '## Rye' });
  expect(await verdicts(files)).toEqual(['missing-fragment #spelt']);
});

test.each([
  ['web/docs/index.html', '<a href="b">b</a>', ['unchecked route']],
  ['web/static/lib.min.js', `e.innerHTML="<a href='/a'>a</a>"`, [expect.stringMatching(/^unchecked/)]],
])('%s is no page of the site', async (name, text, expected) => {
  expect(await verdicts({ [name]: text, ...site('') })).toEqual(expected);
});

test('the links of a component among the docs are checked', async () => {
  const component = 'export default () => <p><Link to="/docs/b" /><Link to="/docs/gone" /></p>;';
  expect(await verdicts({ 'web/docs/List.tsx': component, ...site('') })).toEqual(['missing-file /docs/gone']);
});

test("the badges of all-contributors' table lead nowhere on purpose", async () => {
  const page =
    '<!-- ALL-CONTRIBUTORS-LIST:START -->\n\n[x](#code-ann)\n\n<!-- ALL-CONTRIBUTORS-LIST:END -->\n\n[x](#gone)';
  expect(await verdicts(site(page))).toEqual(['missing-fragment #gone']);
});

describe('a translation without its original', () => {
  const folder = 'web/i18n/de/docusaurus-plugin-content-docs/current';
  const config = "export default { i18n: { defaultLocale: 'en', locales: ['en', 'de'] } };";
  const translated = (name, page, more = {}) => ({ [`${folder}/${name}`]: page, ...site('', config, more) });

  test('is not built, so its links are not judged', async () => {
    expect(await verdicts(translated('old.md', markdownLinks('./gone')))).toEqual(['unchecked built']);
    expect(await verdicts(translated('b.md', markdownLinks('./gone')))).toEqual(['missing-file ./gone']);
  });

  test('is no target, unless a build makes the original', async () => {
    const files = translated('b.md', markdownLinks('./old.md'), { [`${folder}/old.md`]: '' });
    expect(await verdicts(files)).toEqual(['missing-file ./old.md']);
    expect(await verdicts({ ...files, '.gitignore': 'web/docs/old.md' })).toEqual([]);
  });
});

test('a comment with spaces around it gives a heading its id', async () => {
  const page = `## Stage 0 { /*#stage:0*/ }\n${markdownLinks('#stage:0', '#stage-0')}`;
  expect(await verdicts(site(page))).toEqual(['missing-fragment #stage-0']);
});

test("an import from / starts at the site's folder", async () => {
  const page = `import Note from '/docs/_note.mdx';\n\n${markdownLinks('#note', '#gone')}`;
  expect(await verdicts(site(page, undefined, { 'web/docs/_note.mdx': '## Note' }))).toEqual([
    'missing-fragment #gone',
  ]);
});

test("the routes of a plugin are read where path.resolve names the plugin's file", async () => {
  const config =
    "import path from 'node:path';\nexport default { plugins: [path.resolve(__dirname, 'tools/team.ts')] };";
  const more = { 'web/tools/team.ts': "actions.addRoute({ path: '/team' });" };
  expect(await verdicts(site(markdownLinks('/team', '/jobs'), config, more))).toEqual([
    'missing-file /jobs',
    'unchecked route',
  ]);
});

test('a Markdown plugin that links to another host may take what lies outside the pages', async () => {
  const config = "import code from './code';\nexport default { markdown: { remarkPlugins: [code] } };";
  const more = { 'web/code.ts': "node.url = 'https://example.org/blob/' + node.url;" };
  const page = markdownLinks('../../lib/oven.cc', '../gone.md');
  expect(await verdicts(site(page, config, more))).toEqual(['missing-file ../gone.md', 'unchecked built']);
  expect(await verdicts(site(page))).toEqual(['missing-file ../../lib/oven.cc', 'missing-file ../gone.md']);
});

test('a second preset may make the pages below its route', async () => {
  const config =
    "export default { presets: [['classic', {}], ['redocusaurus', { specs: [{ route: '/docs/rest/' }] }]] };";
  const page = markdownLinks('/docs/rest', '/docs/gone');
  expect(await verdicts(site(page, config))).toEqual(['missing-file /docs/gone', 'unchecked route']);
});

test('a preset in the place of the classic one may make the pages of an API', async () => {
  const config = "export default { presets: [['docusaurus-preset-openapi', { api: { routeBasePath: '/rest' } }]] };";
  const page = markdownLinks('/rest', '/docs/gone');
  expect(await verdicts(site(page, config))).toEqual(['missing-file /docs/gone', 'unchecked route']);
});
