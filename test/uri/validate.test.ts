import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byStart } from '../../server/src/text/span';
import { endsInNumber, hostKind, readLooseIpv4 } from '../../server/src/uri/ip-address';
import { isValid, validate } from '../../server/src/uri/validate';
import { anyReference, ipv4Like, uriReference } from '../support/references';

test.each([
  ['https://example.org/', ['uri', 'uri-reference', 'iri', 'iri-reference']],
  ['../a?b#c', ['uri-reference', 'iri-reference']],
  ['https://dürst.example/日本', ['iri', 'iri-reference']],
  ['?\uE000', ['iri-reference']],
  ['#\uE000', []],
  ['https://example.org/\n', []],
  ['https://example.org/\uD800', []],
])('the kinds of %j', (text, kinds) => {
  expect(['uri', 'uri-reference', 'iri', 'iri-reference'].filter((kind) => isValid(text, kind))).toEqual(kinds);
});

test.each([
  [
    'http://a b@c d/e f?g h#i j',
    ['userinfo', 'host', 'path', 'query', 'fragment'].map((name) => `${name} character " "`),
  ],
  ['/100%.html', ['path escape "%"']],
  ['/😀', ['path character "😀"']],
  ['//[::g]:8a', ['host ip-literal "[::g]"', 'port port "8a"']],
  ['a|b:c', ['path character "|"', 'path colon-in-first-segment ":"']],
  ['http:\\\\a', ['authority character "\\\\"']],
  ['#a#b', ['fragment character "#"']],
])('the position and cause of each fault in %s', (text, faults) => {
  const found = validate(text, 'uri-reference');
  expect(found.map(({ component, cause, start, end }) => `${component} ${cause} "${text.slice(start, end)}"`)).toEqual(
    faults,
  );
});

test('a URI needs a scheme', () => {
  expect(validate('/a')).toEqual([{ start: 0, end: 0, component: 'scheme', cause: 'no-scheme' }]);
});

test('an unknown kind is refused, with the known ones', () => {
  expect(() => isValid('a:b', 'url')).toThrow(/"url".*uri-reference/);
});

test('generated references are valid', () => {
  fc.assert(fc.property(uriReference, (text) => isValid(text, 'uri-reference')));
});

test('faults run from left to right, within the text', () => {
  fc.assert(
    fc.property(anyReference, (text) => {
      const faults = validate(text, 'iri');
      expect(faults).toEqual(faults.toSorted(byStart));
      expect(faults.filter(({ start, end }) => start < 0 || end < start || end > text.length)).toEqual([]);
      expect(isValid(text, 'iri')).toBe(faults.length === 0);
    }),
  );
});

test.each([
  ['example.org', 'name'],
  ['10.0.0.255', 'ipv4'],
  ['10.0.0.256', 'name'],
  ['10.0.0.01', 'name'],
  ['[::]', 'ipv6'],
  ['[1:2:3:4:5:6:7::]', 'ipv6'],
  ['[::ffff:10.0.0.1]', 'ipv6'],
  ['[v7.a:b]', 'ipvfuture'],
  ['[1:2:3:4:5:6:7]', undefined],
  ['[1::2::3]', undefined],
  ['[1:2:3:4::5:6:7:8]', undefined],
  ['[::1', undefined],
])('the host %s is %s', (host, kind) => expect(hostKind(host)).toBe(kind));

test('loose IPv4 addresses are read as browsers read them', () => {
  const host = fc.oneof(
    ipv4Like,
    fc.constantFrom('2130706433', '4294967296', '0x7f.1', '0x', '1.2.3.4.', '08', '1..2'),
  );
  fc.assert(
    fc.property(host.filter(endsInNumber), (text) => readLooseIpv4(text) === URL.parse(`http://${text}/`)?.hostname),
  );
});
