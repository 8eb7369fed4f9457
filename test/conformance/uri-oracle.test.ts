import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isIpv4, isIpv6 } from '../../server/src/uri/ip-address';
import { parse } from '../../server/src/uri/parse';
import { resolve } from '../../server/src/uri/resolve';
import { isValid } from '../../server/src/uri/validate';
import { anyReference, ipv4Like, ipv6Like } from '../support/references';
import { conformancePath } from '../support/shared';

const oracle = await import(pathToFileURL(conformancePath('oracle.mjs')).href);
const RUNS = 20_000;
const references = fc.sample(anyReference, RUNS);

test.each([
  ['uri', references, (text) => isValid(text, 'uri'), oracle.isUri],
  ['uri-reference', references, (text) => isValid(text, 'uri-reference'), oracle.isUriReference],
  ['iri', references, (text) => isValid(text, 'iri'), oracle.isIri],
  ['iri-reference', references, (text) => isValid(text, 'iri-reference'), oracle.isIriReference],
  ['IPv4', fc.sample(ipv4Like, RUNS), isIpv4, oracle.isIPv4],
  ['IPv6', fc.sample(ipv6Like, RUNS), isIpv6, oracle.isIPv6],
])('the grammar of %s agrees with the ABNF', (_, texts, ours, theirs) => {
  expect(texts.filter((text) => ours(text) !== theirs(text))).toEqual([]);
  // Agreement says little unless both verdicts are common.
  const validShare = texts.filter(theirs).length / texts.length;
  expect(validShare).toBeGreaterThan(0.02);
  expect(validShare).toBeLessThan(0.98);
});

test('each character is allowed in the components where the ABNF allows it', () => {
  const planeEdges = Array.from({ length: 17 }, (_, plane) =>
    [0, 0xfff, 0x1000, 0xfffd, 0xfffe].map((low) => plane * 0x10000 + low),
  );
  const edges = [0xd7ff, 0xd800, 0xdfff, 0xe000, 0xf8ff, 0xf900, 0xfdcf, 0xfdd0, 0xfdef, 0xfdf0, 0xffef, 0xfff0];
  const texts = [...Array(0x200).keys(), ...edges, ...planeEdges.flat()].flatMap((code) =>
    ['a_:', '_:', '//_@h', '//_', '//h:_', '//[v1._]', '_', '/_', '?_', '#_'].map((place) =>
      place.replace('_', () => String.fromCodePoint(code)),
    ),
  );
  expect(texts.filter((text) => isValid(text, 'uri-reference') !== oracle.isUriReference(text))).toEqual([]);
  expect(texts.filter((text) => isValid(text, 'iri-reference') !== oracle.isIriReference(text))).toEqual([]);
});

test('parse splits as appendix B does', () => {
  for (const text of references) {
    const { scheme, authority, path, query, fragment } = parse(text);
    expect({ scheme, authority, path, query, fragment }, text).toEqual(oracle.split(text));
  }
});

test('resolve agrees with section 5.2', () => {
  const bases = references.filter((text) => oracle.split(text).scheme !== undefined);
  for (const [index, reference] of references.entries()) {
    const base = bases[index % bases.length];
    expect(resolve(base, reference), `${base} + ${reference}`).toBe(oracle.resolve(base, reference));
  }
});
