import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hostToAscii, hostToUnicode } from '../../server/src/uri/idna';
import { encodeNonAscii, toDisplayForm, toIri, toPartialIri, toUri } from '../../server/src/uri/iri';
import { equivalent } from '../../server/src/uri/normalize';
import { validate } from '../../server/src/uri/validate';
import { anyReference, uriReference } from '../support/references';

test('the forms of one resource', () => {
  const text = 'https://bücher.example/größe%20{1}/%FC%25?q=%E6%97%A5%26';
  expect(toUri(text)).toBe('https://xn--bcher-kva.example/gr%C3%B6%C3%9Fe%20%7B1%7D/%FC%25?q=%E6%97%A5%26');
  expect(toPartialIri(toUri(text))).toBe('https://bücher.example/größe%20%7B1%7D/%FC%25?q=日%26');
  expect(toIri(toUri(text))).toBe('https://bücher.example/größe%20{1}/%FC%25?q=日%26');
  expect(toDisplayForm(text)).toBe('https://bücher.example/größe {1}/%FC%25?q=日%26');
  expect(encodeNonAscii('/ü {a}')).toBe('/%C3%BC {a}');
});

test.each([
  ['http://a/e\u0301', 'http://a/e%CC%81'],
  ['http://a/100%.html', 'http://a/100%25.html'],
  ['http://[::1]/[a]#b#c', 'http://[::1]/%5Ba%5D#b%23c'],
  [' http://a/b\n/c d\t', 'http://a/b/c%20d'],
  ['\x01http://a/b\x1F', 'http://a/b'],
  ['https://a.example\\@b.example/?\\', 'https://a.example/@b.example/?%5C'],
  ['10:30.html', './10:30.html'],
  ['http://a／b.example/', 'http://a%EF%BC%8Fb.example/'],
])('%j as a URI is %s', (text, uri) => expect(toUri(text)).toBe(uri));

test.each([
  'http://a/%E2%80%AEgpj.exe',
  'http://a/%C2%A0%E2%80%8B%00%C2%85',
  'http://a/%2F%3F%23%22%3C%5C',
  'http://a/%C0%AF%ED%A0%80%C3',
  'http://a/#:~:text=a%2Db',
  'http://xn--a.example/',
])('the IRI of %s hides nothing and decodes no syntax', (text) => expect(toIri(text)).toBe(text));

test('showing a host in Unicode does not move its end', () => {
  expect(new URL(toIri('x://a%EF%BC%8Fb.xn--bcher-kva.example/')).pathname).toBe('/');
});

test('half of a character is refused by name', () => expect(() => toUri('/\uD83D')).toThrow('U+D83D'));

test('IDNA in both directions', () => {
  expect(hostToAscii('Faß.example')).toBe('xn--fa-hia.example');
  expect(hostToUnicode('XN--fa-hia.example')).toBe('faß.example');
  expect(hostToAscii('a\u200Db.example')).toBeUndefined();
  expect(hostToAscii('ü'.repeat(100_000))).toBeUndefined();
});

test.each([toUri, toIri, toPartialIri])('conversion %# is idempotent and keeps the resource', (convert) => {
  fc.assert(
    fc.property(anyReference, (text) => {
      const converted = convert(text);
      expect(convert(converted)).toBe(converted);
      expect(equivalent(toUri(converted), toUri(text))).toBe(true);
    }),
  );
});

test('a URI is left as it is', () => fc.assert(fc.property(uriReference, (text) => toUri(text) === text)));

test.each([
  [toUri, 'uri-reference'],
  [toPartialIri, 'iri-reference'],
])('after conversion %#, only a host or a port can be at fault', (convert, kind) => {
  fc.assert(
    fc.property(anyReference, (text) => {
      expect(validate(convert(text), kind).filter(({ cause }) => cause !== 'ip-literal' && cause !== 'port')).toEqual(
        [],
      );
    }),
  );
});
