import fc from 'fast-check';
import { expect, test } from 'vitest';
import { removeDotSegments, resolve } from '../../server/src/uri/resolve';

test.each([
  ['', 'https://example.org/docs/guide/intro?v=1'],
  ['#top', 'https://example.org/docs/guide/intro?v=1#top'],
  ['?', 'https://example.org/docs/guide/intro?'],
  ['setup', 'https://example.org/docs/guide/setup'],
  ['..', 'https://example.org/docs/'],
  ['../../../../a', 'https://example.org/a'],
  ['a//../b', 'https://example.org/docs/guide/a/b'],
  ['%2e%2e/a?../b', 'https://example.org/docs/guide/%2e%2e/a?../b'],
  ['//cdn.example/./a', 'https://cdn.example/a'],
  ['https:a', 'https:a'],
])('%j resolves to %s', (reference, target) => {
  expect(resolve('https://example.org/docs/guide/intro?v=1#old', reference)).toBe(target);
});

test('a base with no path', () => expect(resolve('https://example.org', 'a')).toBe('https://example.org/a'));

test('a base without a scheme is refused, and its password is not shown', () => {
  expect(() => resolve('//ann:hunter2@example.org/', 'a')).toThrow('"//ann:****@example.org/" has no scheme');
});

test('dot segments go as they do in browsers', () => {
  const segments = fc.array(fc.constantFrom('.', '..', '...', 'a', 'a.', ''), { minLength: 1 });
  fc.assert(
    fc.property(segments, (names) => {
      const path = `/${names.join('/')}`;
      expect(removeDotSegments(path)).toBe(new URL(`http://a${path}`).pathname);
    }),
  );
});
