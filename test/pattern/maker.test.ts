import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawUrls } from '../../bench/sites/generate.mjs';
import { groupByPattern } from '../../server/src/pattern/group';
import { PatternMaker } from '../../server/src/pattern/maker';
import { PatternMatcher } from '../../server/src/pattern/matcher';

function make(urls, options) {
  const maker = new PatternMaker(options);
  for (const url of urls) maker.load(url);
  return maker.process();
}
const patternsOf = (urls, options) =>
  make(urls, options)
    .map(({ ptn }) => ptn)
    .sort();
const routesOf = (urls, options) =>
  make(urls, options)
    .map(({ route }) => route)
    .sort();
const times = (count, create) => Array.from({ length: count }, (_, index) => create(index));
const split = (text) => text.trim().split(/\s+/);
/** A different word for each number. */
const word = (number) => `w${[...String(number)].map((digit) => 'aeioubcdfg'[digit]).join('')}`;
const slug = (number) => times(2 + (number % 4), (index) => word(number * 7 + index * 131)).join('-');

describe("os-urlpattern's examples", () => {
  test.each([12, 4])('a dozen URLs each give exactly the three patterns, with %i different titles', (titles) => {
    const urls = times(12, (index) => [
      `http://example.com/news/2018${String(index + 1).padStart(2, '0')}1${index % 10}/${word((index % titles) * 9)}.html`,
      `http://example.com/newsShow.asp?dataID=${3 ** index}`,
      `http://example.com/thread-${7 ** (index % 6) + index}-${(index % 9) + 1}-1.html`,
    ]).flat();
    expect(patternsOf(urls)).toEqual([
      String.raw`/news/[0-9]{8}/[a-z]+[\.]html`,
      String.raw`/newsShow[\.]asp[\?]dataID=[0-9]+`,
      String.raw`/thread[\-][0-9]+[\-][0-9][\-]1[\.]html`,
    ]);
  });

  test.each([
    ['/item/101 /item/202 /item/303', '/item/[0-9]{3}'],
    ['/item/101 /item/202', '/item/101 /item/202'],
    ['/item/1 /item/22 /item/333', '/item/[0-9]+'],
    ['/doc#sec-1 /doc#sec-2 /doc#sec-3 /doc', String.raw`/doc /doc#sec[\-][0-9]`],
    [
      '/l?a=10&s_by=new /l?a=20&s_by=new /l?a=30&s_by=new /l?s_by=new&a=40',
      String.raw`/l[\?]a=[0-9]{2}&s[_]by=new /l[\?]s[_]by=new&a=40`,
    ],
    ['/q? /f# /q?a&b= /r?u=/a?b /x--y_(1)', String.raw`/f# /q[\?] /q[\?]a&b= /r[\?]u=[/]a[\?]b /x[\-]{2}y[_][\(]1[\)]`],
  ])('%s', (urls, patterns) => expect(patternsOf(split(urls))).toEqual(split(patterns)));
});

describe('routes', () => {
  test.each([
    ['/users/11 /users/12 /users/13 /orders/21 /orders/22 /orders/23', '/orders/{id} /users/{id}'],
    ['/about /contact-us /pricing /terms-of-use', '/about /contact-us /pricing /terms-of-use'],
    ['/blog/hello /blog/hello-world /blog/why-cats-sleep /blog/ten-tips /blog/top-10-films', '/blog/{slug}'],
    ['/c/9fa3b2c1 /c/0be47d19 /c/77ac01fe /c/12345678 /c/deadbeef', '/c/{hash}'],
    [
      '/o/3f2b8c1e-9a4d-4e7b-8c21-5d6f7a8b9c0d /o/a1b2c3d4-1234-4abc-9def-0123456789ab /o/7e57d004-2b97-4e7a-b45f-5387367791cd',
      '/o/{uuid}',
    ],
    ['/e/2024-01-05 /e/2024-02-17 /e/2024-11-30', '/e/{date}'],
    ['/2023/01/05/rain /2024/02/17/budget-cuts /2024/11/30/fox', '/{year}/{month}/{day}/{name}'],
    ['/wiki/%E6%9D%B1%E4%BA%AC /wiki/%E5%A4%A7%E5%AD%A6 /wiki/caf%C3%A9', '/wiki/{name}'],
    ['/wiki/東京 /wiki/café /wiki/Москва /wiki/😀', '/wiki/{name}'],
    ['/en/pricing /de/pricing /pt-BR/pricing /go/pricing', '/go/pricing /{locale}/pricing'],
    ['/@ann /@bob_1 /@cy /about', '/@{name} /about'],
    ['/v1/a/1 /v1/a/2 /v1/a/3 /v2/a/1 /v2/a/2 /v2/a/3 /v3/a/4 /v3/a/5 /v3/a/6', '/v1/a/{id} /v2/a/{id} /v3/a/{id}'],
    ['/u/1 /u/22 /u/333 /u/new /u/1.json /u/2.json /u/3.json', '/u/new /u/{id} /u/{id}.json'],
    ['/u/1/posts/my-first-post /u/22/posts/a-day-out /u/333/posts/why-not', '/u/{id}/posts/{slug}'],
    ['/f/app-1.2.3.tar.gz /f/app-1.10.0.tar.gz /f/app-2.0.1.tar.gz', '/f/app-{version}.tar.gz'],
    [
      '/app#/inbox/1 /app#/inbox/2 /app#/inbox/3 /app#/sent/1 /app#/sent/2 /app#/sent/3',
      '/app#/inbox/{id} /app#/sent/{id}',
    ],
    ['/s?q=a /s?q=7 /s?q=b+c /s?q=', '/s?q= /s?q={q}'],
    [
      '/i?do=see&id=1 /i?do=see&id=2 /i?do=see&id=3 /i?do=edit&id=1 /i?do=edit&id=2 /i?do=edit&id=3',
      '/i?do=edit&id={id} /i?do=see&id={id}',
    ],
  ])('%s', (urls, routes) => expect(routesOf(split(urls))).toEqual(split(routes)));

  test('thirty resources stay apart', () => {
    const urls = times(30, (resource) => times(10, (id) => `/api/${word(resource)}/${id}`)).flat();
    expect(routesOf(urls)).toEqual(times(30, (resource) => `/api/${word(resource)}/{id}`).sort());
  });

  test('static pages stay literal beside slugs at the top', () => {
    expect(routesOf([...times(200, (index) => `/${slug(index)}/`), '/about/', '/contact/'])).toEqual([
      '/about/',
      '/contact/',
      '/{slug}/',
    ]);
  });

  test('they do so too where other routes have two levels', () => {
    const urls = [
      ...times(30, (index) => `/${slug(index)}/`),
      ...times(99, (index) => `/wiki/${word(index)}`),
      '/about/',
    ];
    expect(routesOf(urls)).toEqual(['/about/', '/wiki/{name}', '/{slug}/']);
  });

  test('a slug that is a number stays with the slugs', () => {
    expect(routesOf([...times(200, (index) => `/b/${slug(index)}-${index}x`), '/b/catch-22', '/b/1984'])).toEqual([
      '/b/{slug}',
    ]);
  });

  test('a page with far more hits stands out from slugs, and a popular article does not', () => {
    const urls = [
      ...times(99, (index) => `/b/${slug(index)}`),
      ...times(50, () => '/b/archive'),
      ...times(50, () => `/b/${slug(1)}`),
    ];
    expect(routesOf(urls)).toEqual(['/b/archive', '/b/{slug}']);
  });

  test('a few busy pages with names of two words are static', () => {
    const pages = ['/legal/cookie-policy', '/legal/privacy-policy', '/legal/terms-of-use'];
    expect(routesOf(times(20, () => pages).flat())).toEqual(pages);
  });

  test('ten pages in a folder are one route, and ten scripts are ten', () => {
    expect(routesOf(times(10, (index) => `/d/${word(index)}.html`))).toEqual(['/d/{page}.html']);
    expect(routesOf(times(10, (index) => `/d/${word(index)}.php`))).toHaveLength(10);
  });

  test('a busy user is no route', () => {
    const urls = [
      ...times(200, (index) => `/${word(index)}/status/${index}`),
      ...times(90, (index) => `/busy/status/${index}`),
    ];
    expect(routesOf(urls)).toEqual(['/{name}/status/{id}']);
  });

  test('a variable is recognized again in a rarer route', () => {
    const urls = [...times(50, (index) => `/tag/${word(index)}`), ...times(3, (index) => `/tag/${word(index)}/feed`)];
    expect(routesOf(urls)).toEqual(['/tag/{name}', '/tag/{name}/feed']);
  });

  test('two prefixes of slugs are two routes', () => {
    const urls = times(50, (index) => [`/x/tag-${slug(index)}`, `/x/author-${slug(index)}`]).flat();
    expect(routesOf(urls)).toEqual(['/x/author-{slug}', '/x/tag-{slug}']);
  });
});

describe('records', () => {
  test('hosts and repeats collapse, and hits count them', () => {
    expect(make(split('https://b.example/i/101 http://a.example/i/101 /i/202 /i/303'))).toEqual([
      { cnt: 3, ptn: '/i/[0-9]{3}', route: '/i/{id}', hits: 4, example: 'http://a.example/i/101' },
    ]);
  });

  test('a record is loose only if a URL leaves out a space', () => {
    expect(make(split('/b/a-b /b/c-d-e /b/f-g'))[0]).not.toHaveProperty('loose');
    expect(make(split('/b/a-b /b/c-d-e /b/f-g /b/h'))[0].loose).toBe(true);
  });

  test('hosts are told apart by name and port', () => {
    const urls = split('http://A.example/a https://a.example:443/a http://a.example:81/a /a');
    expect(make(urls, { byHost: true }).map(({ host, hits }) => [host, hits])).toEqual([
      [undefined, 1],
      ['a.example', 2],
      ['a.example:81', 1],
    ]);
  });

  test('parameters can be left out', () => {
    const urls = split('/a?UTM_source=x&id=1#f /a?id=2&utm_medium=y&utm_id#f /a?id=3#f /b?utm_source=x /b?not_utm_=1');
    expect(routesOf(urls, { dropParams: ['utm_*'] })).toEqual(['/a?id={id}#f', '/b', '/b?not_utm_=1']);
    expect(routesOf(urls, { ignoreQuery: true })).toEqual(['/a#f', '/b']);
  });

  test('no field shows a password', () => {
    const urls = split(
      'http://ann:hunter2@a.example/x /in?password=hunter2 /go?to=http://ann:hunter2@a.example/ /out/http://ann:hunter2@a.example/',
    );
    expect(JSON.stringify(make(urls))).not.toContain('hunter2');
  });

  test.each([
    '',
    'not a url',
    'word',
    'mailto:a@b.example',
    'http://[::1/a',
    'http://a:x/',
    'http:///a',
    `/${'a'.repeat(40_000)}`,
  ])('bad URL %#', (text) => expect(() => new PatternMaker().load(text)).toThrow(/not a URL|no route|longer than/));
});

const piece = fc.oneof(
  fc.constantFrom(
    '',
    'a',
    'en',
    'de',
    'v1',
    '..',
    'x.html',
    '@u',
    '1',
    '2024-01-05',
    '1.2',
    '1.2.3',
    'a-b',
    'ab12cd',
    'é',
    '😀',
    '%C3%A9',
  ),
  fc.nat(3000).map(String),
  fc.uuid(),
  fc.string({ unit: fc.constantFrom(...'abAZ019-._%;=&+[]\\^$é😀'), maxLength: 8 }),
);
const anyUrl = fc
  .tuple(
    fc.array(piece, { minLength: 1, maxLength: 2 }),
    fc.constantFrom('', '', '', '?', '?q=', '?do=', '#', '#/'),
    piece,
  )
  .map(([levels, mark, last]) => `http://a.example/${levels.join('/')}${mark && mark + last}`);
const anyUrls = fc.array(anyUrl, { maxLength: 120, size: 'max' });

function expectEachToMatch(urls, records) {
  const matcher = new PatternMatcher();
  for (const record of records) matcher.load(record, record);
  const matched = new Map(records.map((record) => [record, new Set()]));
  for (const url of new Set(urls)) {
    const target = url.replace(/^https?:\/\/[^/]+/, '');
    const matches = matcher.match(url);
    expect(matches.length, url).toBeGreaterThan(0);
    for (const { data, pattern } of matches) {
      expect(target).toMatch(new RegExp(`^${pattern}$`));
      matched.get(data).add(target);
    }
  }
  for (const [record, targets] of matched) expect(targets.size, record.ptn).toBeGreaterThanOrEqual(record.cnt);
  expect(records.reduce((total, { hits }) => total + hits, 0)).toBe(urls.length);
}

describe('for any input', () => {
  test('every URL matches its pattern, in the matcher and as a regular expression', () => {
    fc.assert(
      fc.property(anyUrls, fc.integer({ min: 1, max: 4 }), (urls, minClusterNum) =>
        expectEachToMatch(urls, make(urls, { minClusterNum })),
      ),
    );
  });

  test('the order makes no difference', () => {
    fc.assert(
      fc.property(anyUrls, (urls) => {
        expect(make(urls.toReversed())).toEqual(make(urls));
        expect(make(urls.toSorted())).toEqual(make(urls));
      }),
    );
  });

  test.each(['api', 'forge', 'magazine', 'shop'])('both hold for the %s site, with few patterns', (site) => {
    const drawn = drawUrls(new URL(`../../bench/sites/tuned/${site}.txt`, import.meta.url), 5, 8000);
    const urls = drawn.map(([, url]) => url);
    const records = make(urls);
    expectEachToMatch(urls, records);
    expect(make(urls.toSorted())).toEqual(records);
    expect(records.length).toBeLessThan(1.5 * new Set(drawn.map(([template]) => template)).size);
  });
});

test('groupByPattern puts each item in one group, in order', () => {
  const urls = [
    'https://a.example/d/3',
    'mailto:x@y',
    'https://a.example/d/1',
    'my file',
    'https://a.example/d/2',
    'http://a:x/',
  ];
  expect(groupByPattern(urls, (url) => url).map(({ host, route, items }) => [host, route, items])).toEqual([
    ['a.example', '/d/{id}', [urls[0], urls[2], urls[4]]],
    [undefined, 'http:…', ['http://a:x/']],
    [undefined, 'mailto:…', ['mailto:x@y']],
    [undefined, 'my%20file', ['my file']],
  ]);
});
