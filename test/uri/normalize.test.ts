import fc from 'fast-check';
import { expect, test } from 'vitest';
import { equivalent, normalize, normalizeComponents } from '../../server/src/uri/normalize';
import { parse, recompose } from '../../server/src/uri/parse';
import { resolve } from '../../server/src/uri/resolve';
import { isValid } from '../../server/src/uri/validate';
import { anyReference, uriReference } from '../support/references';

test.each([
  ['HTTP://Example.ORG:80/a/../%7eb', 'http://example.org/~b'],
  ['https://example.org:', 'https://example.org/'],
  ['https://example.org:0443?a', 'https://example.org/?a'],
  ['http://example.org:00/', 'http://example.org:0/'],
  ['http://Ann@%45X%c3%bc.org/%2f%c3%bc', 'http://Ann@ex%C3%BC.org/%2F%C3%BC'],
  ['http://[2001:DB8::A]/', 'http://[2001:db8::a]/'],
  ['http://a/b/%2e%2E/c/.', 'http://a/c/'],
  ['a:/b/..//c', 'a:/.//c'],
  ['http://a/#%2d:~:text=a%2db', 'http://a/#-:~:text=a%2Db'],
])('%s becomes %s', (text, normal) => expect(normalize(text)).toBe(normal));

test.each([
  'http://a//b/?#',
  'http://a/%2B+%E9?b=1&a=2',
  'http://a/?/../#/./',
  'http://a:443/',
  'http://İÜ.example/e\u0301',
  '../a/./b',
  '/.//a',
  'data:text/plain,a/../b',
  'mailto:Ann@Example.org',
  'redis://a',
  'http://a/%%34%20',
  'http://a/#:%7E:text=a',
])('%s carries meaning as it is', (text) => expect(normalize(text)).toBe(text));

test.each([
  ['http://example.org', 'HTTP://example.org:80/', true],
  ['http://dürst.example/ü', 'http://xn--drst-0ra.example/%c3%bc', true],
  ['http://dürst.example/', 'http://d%C3%BCrst.example/', true],
  ['http://a/b', 'http://a/B', false],
  ['http://a/b', 'http://a/b?', false],
  ['http://a/b/c', 'http://a/b%2Fc', false],
  ['http://a/é', 'http://a/e\u0301', false],
  ['http://a/\uD800', 'http://a/\uD801', false],
])('%s and %s: equivalent is %s', (a, b, expected) => expect(equivalent(a, b)).toBe(expected));

test('a normal form is final, and equivalent to its source', () => {
  fc.assert(
    fc.property(anyReference, (text) => {
      const normal = normalize(text);
      expect(normalize(normal)).toBe(normal);
      expect(equivalent(text, normal)).toBe(true);
    }),
  );
});

test('the short cut for plain URLs changes no result', () => {
  fc.assert(fc.property(anyReference, (text) => normalize(text) === recompose(normalizeComponents(parse(text)))));
});

test('a valid reference stays valid, and leads to the same place', () => {
  const base = 'https://example.org/a/b?c';
  fc.assert(
    fc.property(uriReference, (text) => {
      expect(isValid(normalize(text), 'uri-reference')).toBe(true);
      // Section 5.2 takes `%2e` for a name and section 6.2.2 for a dot, and only a hierarchy has dot segments.
      fc.pre(!/%2e/i.test(text) && (parse(text).scheme === undefined || parse(text).authority !== undefined));
      expect(normalize(resolve(base, normalize(text)))).toBe(normalize(resolve(base, text)));
    }),
  );
});
