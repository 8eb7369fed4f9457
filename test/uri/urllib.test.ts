import fc from 'fast-check';
import { expect, test } from 'vitest';
import { urldefrag, urljoin, urlparse, urlsplit, urlunparse, urlunsplit } from '../../server/src/uri/urllib';
import { uriReference } from '../support/references';

test('results have named fields, and unpack in the order of Python', () => {
  const url = 'HTTP://Ann:pw@[::A]:080/a;x/b;y?q#f';
  expect([...urlsplit(url)]).toEqual(['http', 'Ann:pw@[::A]:080', '/a;x/b;y', 'q', 'f']);
  expect([...urlparse(url)]).toEqual(['http', 'Ann:pw@[::A]:080', '/a;x/b', 'y', 'q', 'f']);
  expect(urlparse(url)).toMatchObject({ username: 'Ann', password: 'pw', hostname: '::a', port: 80, params: 'y' });
  expect([...urldefrag('a?#b#c')]).toEqual(['a?', 'b#c']);
});

test.each(['//a', '//a:', '//a:65536', '//a:8a'])('%s has no port', (url) =>
  expect(urlsplit(url).port).toBeUndefined(),
);

test('only a valid scheme is a scheme', () => {
  expect(urlsplit('127.0.0.1:80/a')).toMatchObject({ scheme: '', path: '127.0.0.1:80/a' });
});

test('parts can be changed, listed or left out', () => {
  expect(urlunsplit({ ...urlsplit('http://a/b?#c'), netloc: 'z' })).toBe('http://z/b?#c');
  expect(urlunsplit({ scheme: 'https', netloc: 'a', path: 'b' })).toBe('https://a/b');
  expect(urlunparse(['https', 'a', '/b', 'c', 'd', ''])).toBe('https://a/b;c?d');
  expect(urlunsplit(['file', '', '/a', '', ''])).toBe('file:///a');
  expect(urlunsplit({ path: '//a' })).toBe('////a');
  expect(urlunsplit({ path: 'a:b' })).toBe('./a:b');
});

test.each([
  ['s3://bucket/a/b', '../c', 's3://bucket/c'],
  ['http://a/b//c/d', 'e', 'http://a/b//c/e'],
  ['http://a/b?c#d', '?', 'http://a/b?'],
  ['http://a/b?c#d', '', 'http://a/b?c'],
  ['http://a/b', '10:30.html', 'http://a/10:30.html'],
  ['', '../a', '../a'],
  ['a/b/c', '../d', 'a/d'],
  ['/a/b', 'c', '/a/c'],
  ['//a', 'b', '//a/b'],
  ['a', './b:c', './b:c'],
])('urljoin(%j, %j)', (base, reference, target) => expect(urljoin(base, reference)).toBe(target));

test('splitting and joining loses nothing, not even an empty part', () => {
  fc.assert(
    fc.property(uriReference, (written) => {
      const url = written.replace(/^HTTP/, 'http');
      expect(urlunsplit(urlsplit(url))).toBe(url);
      expect(urlunparse(urlparse(url))).toBe(url);
    }),
  );
});
