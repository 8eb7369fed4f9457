import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PatternMatcher } from '../../server/src/pattern/matcher';

function matches(patterns, url) {
  const matcher = new PatternMatcher();
  for (const pattern of patterns) matcher.load(pattern);
  return matcher.match(url).map(({ pattern }) => pattern);
}

test.each([
  ['/w/[0-9a-z]+', '/w/abc123', true],
  ['/w/[a-z0-9]+', '/w/abc123', true],
  ['/w/[0-9a-z]+', '/w/abc', false],
  ['/w/[0-9a-z]{2}[0-9]', '/w/ab1', false],
  [String.raw`/[\-a-z]+[\-][0-9]+`, '/a-b-1', true],
  [String.raw`/[\-a-z]+[\-][0-9]+`, '/a-1', false],
  ['/i/[0-9]{3}', 'http://a.example/i/1234', false],
  ['/i/[0-9]{3}', '/i/123/', false],
  ['/i/[0-9]{3}', '/i/123?x=1', false],
  ['/i/[0-9]{3}', '/i//123', true],
  ['/i/[0-9]{3}', '/i/123;v=2', true],
  ['/', 'http://a.example', true],
  [String.raw`/s[\?]a=[0-9]+&b=[a-z]+`, '/s?a=1&b=x', true],
  [String.raw`/s[\?]a=[0-9]+&b=[a-z]+`, '/s?b=x&a=1', false],
  [String.raw`/s[\?]a=[0-9]+&b=[a-z]+`, '/s?a=&b=x', false],
  [String.raw`/s[\?][0-9]+`, '/s?12', true],
  ['/doc#[a-z]+', '/doc', false],
])('%s on %s', (pattern, url, isMatch) => expect(matches([pattern], url)).toEqual(isMatch ? [pattern] : []));

test.each([
  ['/item/123', ['/item/123', '/item/[0-9]{3}', '/item/[0-9]+']],
  ['/shop/cart', ['/shop/[a-z]+', '/[a-z]+/cart']],
  ['/page12.html', [String.raw`/page[0-9]+[\.]html`, String.raw`/[0-9a-z]+[\.]html`, String.raw`/[\.0-9a-z]+`]],
])('the most specific pattern for %s is first, whatever the order of loading', (url, ranked) => {
  expect(matches(ranked, url)).toEqual(ranked);
  expect(matches(ranked.toReversed(), url)).toEqual(ranked);
});

test('a loose record matches as a regular expression, after a narrower one', () => {
  const loose = { ptn: '/w/[0-9a-z]+', loose: true };
  expect(matches([loose, '/w/[a-z]+'], '/w/abc')).toEqual(['/w/[a-z]+', loose.ptn]);
  const matcher = new PatternMatcher();
  matcher.load(loose.ptn, loose);
  expect(matcher.match('/w/abc')).toEqual([{ pattern: loose.ptn, data: loose }]);
});

test('a record with a host matches only there', () => {
  const rules = [{ ptn: '/a', host: 'a.example' }];
  expect(['https://A.example/a', 'https://b.example/a', '/a'].map((url) => matches(rules, url))).toEqual([
    ['/a'],
    [],
    [],
  ]);
});

test.each([
  '/a/\\d+',
  '/(x|y)',
  '/[0-9]{1,3}',
  '/d\\.html',
  '/d.html',
  '/[0-9a-f]+',
  '/[^a-z]',
  '/a+',
  '/[a-z]*',
  '/[a-z',
  '/[/a-z]+',
  '/[\\?][a-z]=1',
])('%s is refused', (pattern) => expect(() => matches([pattern], '/')).toThrow(/unsupported syntax/));

test('patterns that make a regular expression backtrack for ever are answered', () => {
  expect(matches([`/${'[a-z]+'.repeat(200)}1`, `/${'[0-9a-z]+a'.repeat(200)}[!]`], `/${'a'.repeat(5000)}`)).toEqual([]);
  const levels = 5000;
  expect(matches(['/[a-z]+'.repeat(levels)], '/a'.repeat(levels))).toHaveLength(1);
});

test('matching agrees with trying every split', () => {
  const SPACES = { 'a-z': /[a-z]/, '0-9': /\d/, '\\-': /-/ };
  const unit = fc.record({
    spaces: fc.subarray(Object.keys(SPACES), { minLength: 1 }),
    length: fc.constantFrom(0, 0, 1, 2),
  });
  const fits = ([first, ...rest], text, loose) =>
    first === undefined
      ? text === ''
      : [...text].some((_, index) => {
          const head = text.slice(0, index + 1);
          return (
            (first.length === 0 || first.length === head.length) &&
            [...head].every((character) => first.spaces.some((space) => SPACES[space].test(character))) &&
            (loose || first.spaces.every((space) => SPACES[space].test(head))) &&
            fits(rest, text.slice(index + 1), loose)
          );
        });
  const texts = fc.array(fc.string({ unit: fc.constantFrom(...'a1-'), maxLength: 6 }), {
    minLength: 40,
    maxLength: 40,
  });
  fc.assert(
    fc.property(fc.array(unit, { minLength: 1, maxLength: 3 }), texts, fc.boolean(), (units, texts, loose) => {
      const ptn = `/${units.map(({ spaces, length }) => `[${spaces.join('')}]${length ? `{${length}}` : '+'}`).join('')}`;
      for (const text of texts) expect(matches([{ ptn, loose }], `/${text}`).length > 0).toBe(fits(units, text, loose));
    }),
  );
});
