import { describe, expect, test } from 'vitest';
import { NON_ASCII } from '../../server/src/uri/characters';
import { hostToAscii } from '../../server/src/uri/idna';
import { isIpv4, isIpv6 } from '../../server/src/uri/ip-address';
import { toIri, toPartialIri, toUri } from '../../server/src/uri/iri';
import { equivalent, normalize } from '../../server/src/uri/normalize';
import { resolve } from '../../server/src/uri/resolve';
import { urljoin } from '../../server/src/uri/urllib';
import { isValid } from '../../server/src/uri/validate';
import { readConformance, readRealUrls } from '../support/shared';

const FORMATS = {
  uri: (text) => isValid(text, 'uri'),
  'uri-reference': (text) => isValid(text, 'uri-reference'),
  iri: (text) => isValid(text, 'iri'),
  'iri-reference': (text) => isValid(text, 'iri-reference'),
  ipv4: isIpv4,
  ipv6: isIpv6,
};

describe.each(Object.entries(FORMATS))('the JSON Schema suite for %s', (format, accepts) => {
  const cases = readConformance(`json-schema/${format}.json`).flatMap((group) => group.tests);
  test.each(cases.filter(({ data }) => typeof data === 'string'))('$description', ({ data, valid }) => {
    expect(accepts(data)).toBe(valid);
  });
});

test.each(readConformance('rfc3986-resolution.json'))('resolving $reference', ({ base, reference, target }) => {
  expect(resolve(base, reference)).toBe(target);
  expect(urljoin(base, reference)).toBe(target);
});

test.each(readConformance('iri-forms.json'))('the three forms of $uri', (forms) => {
  for (const text of Object.values(forms)) {
    expect({ uri: toUri(text), iri: toIri(text), partialIri: toPartialIri(text) }).toEqual(forms);
  }
});

test('IDNA accepts and refuses the names that browsers do', () => {
  // The URL Standard lets any ASCII name through, even Punycode that IDNA refuses.
  const cases = readConformance('wpt/toascii.json').filter(({ input = '' }) => NON_ASCII.test(input));
  expect(cases.length).toBeGreaterThan(50);
  const results = cases.map(({ input }) => [input, hostToAscii(input) ?? null]);
  expect(results).toEqual(cases.map(({ input, output }) => [input, output]));
});

test('no form of a real URL names another resource', () => {
  const urls = readRealUrls();
  expect(urls.length).toBeGreaterThan(40_000);
  const changed = urls.filter((url) => {
    const uri = toUri(url);
    const isKept = [normalize(url), toIri(url), toPartialIri(url)].every((form) => equivalent(toUri(form), uri));
    return !isKept || !isValid(uri, 'uri');
  });
  expect(changed).toEqual([]);
});
