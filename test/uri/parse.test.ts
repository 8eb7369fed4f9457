import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locate } from '../../server/src/uri/locate';
import { parse, parseLeniently, recompose, splitParams } from '../../server/src/uri/parse';
import { anyReference, uriReference } from '../support/references';

test('every component, as written', () => {
  expect(parse('HTTP://ann:p:w@Example.org:080/a%2f;b?c=d?e#f#g')).toEqual({
    scheme: 'HTTP',
    authority: 'ann:p:w@Example.org:080',
    userinfo: 'ann:p:w',
    user: 'ann',
    password: 'p:w',
    host: 'Example.org',
    port: '080',
    path: '/a%2f;b',
    query: 'c=d?e',
    fragment: 'f#g',
  });
});

test('an empty part differs from an absent one', () => {
  expect(parse('')).toEqual({ path: '' });
  expect(parse('//:@:?#')).toMatchObject({ user: '', password: '', host: '', port: '', query: '', fragment: '' });
});

test.each([
  ['//[::1]:80', { host: '[::1]', port: '80' }],
  ['//[::1', { host: '[::1', port: undefined }],
  ['//a@b@c', { userinfo: 'a@b', host: 'c' }],
  ['//a?b/c', { host: 'a', path: '', query: 'b/c' }],
  ['a#b?c', { path: 'a', query: undefined, fragment: 'b?c' }],
  ['a/b:c', { scheme: undefined, path: 'a/b:c' }],
  ['mailto:ann@example.org', { scheme: 'mailto', authority: undefined, path: 'ann@example.org' }],
  ['file:///a', { authority: '', path: '/a' }],
  ['10:30.html', { scheme: '10', path: '30.html' }],
])('parse %s', (text, parts) => expect(parse(text)).toMatchObject(parts));

test.each([
  ['10:30.html', { scheme: undefined, path: '10:30.html' }],
  ['https://a.example\\@b.example', { host: 'a.example', path: '\\@b.example' }],
  ['https:\\\\a.example\\b', { host: 'a.example', path: '\\b' }],
  ['/\\a.example', { host: 'a.example' }],
  ['smb://domain\\ann@host', { user: 'domain\\ann', host: 'host' }],
])('browsers split %s otherwise', (text, parts) => expect(parseLeniently(text)).toMatchObject(parts));

test('params belong to the last segment', () => {
  expect(splitParams('/a;x/b;y;z')).toEqual({ path: '/a;x/b', params: 'y;z' });
  expect(splitParams('/a;x/b')).toEqual({ path: '/a;x/b', params: undefined });
});

test('any text can be put together again', () => {
  const text = fc.oneof(anyReference, fc.string({ unit: 'binary' }));
  fc.assert(fc.property(text, (written) => recompose(parse(written)) === written));
});

test('the two parsers agree on valid references', () => {
  fc.assert(fc.property(uriReference, (text) => void expect(parseLeniently(text)).toEqual(parse(text))));
});

test.each([parse, parseLeniently])('each component is located where it stands', (split) => {
  fc.assert(
    fc.property(anyReference, (text) => {
      const parts = split(text);
      for (const [name, part] of Object.entries(locate(parts))) {
        expect(part && text.slice(part.start, part.end)).toBe(parts[name]);
      }
    }),
  );
});
