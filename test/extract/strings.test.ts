import { expect, test } from 'vitest';
import { urlsIn } from '../support/extraction';
import { fixed, rulesOf } from '../support/findings';

test.each([
  ['JSON in a raw string', 'a.go', 'var a = `{"addr": "https://example.org/my files/a", "b": 1}`'],
  ['settings in a block', 'a.yml', 'a: |\n  NAME="b"\n  HOME_URL="https://example.org/my files/"'],
  ['a literal of its own after a sentence', 'a.py', 'a = ("See "\n     "https://example.org/my files/a.")'],
  ['a namespace', 'a.xml', '<a xmlns="http://example.org/my files/ns"/>'],
  ['the key of a map', 'a.go', 'var a = b["https://example.org/my files/v1/"]'],
  ['a message that is one real URL', 'a.json', '{ "message": "https://example.org/my files/a" }'],
])('%s is judged, and its fix is left for review', (_, filename, text) => {
  expect(rulesOf(filename, text)).toEqual(['unsafe-character']);
  expect(fixed(filename, text)).toBe(text);
});

test('the punctuation of a sentence is no part of a URL that it sets apart', () => {
  const text = `a = ('Use "https://a.example," or ' "https://b.example).")`;
  expect(urlsIn('a.py', text)).toEqual(['string https://a.example', 'string https://b.example']);
});

test.each([
  ['a.js', `const a = 'Write "http://host:port/a b" or "https://example.org:port/"';`],
  ['a.js', `const placeholder = 'https://example.org:port/';`],
  ['a.xml', '<a xsi:schemaLocation="http://example.org/ns schemas/a.xsd"/>'],
  ['Dockerfile', 'ENV GOPROXY=https://proxy.example,direct ASPNETCORE_URLS=http://+:80;https://+:443'],
  ['a.yml', 'url: http://localhost:@server.port@/a'],
  ['a.yml', 'url: https://example.org/$[[ inputs.project ]]/<< pipeline.id >>/[[ .Name ]]'],
  ['a.yml', 'url: https://((domain))/a'],
  ['a.csproj', '<Url>https://example.org/%(Identity)/@(Item)</Url>'],
  ['a.toml', 'a = ["https://example.org/a.zip#egg=a[b]>=1.0"]'],
  ['a.md', '<http://localhost:PORT/> <https://> [a](macro@crate::a!)'],
])('%s: %s has no fault', (filename, text) => expect(rulesOf(filename, text)).toEqual([]));

test('HTML that shows a regular expression in its text still has links', () => {
  const text = JSON.stringify({ a: '<p>Match [^a-z]+. <a href="https://example.org:80a/">More</a></p>' });
  expect(rulesOf('a.json', text)).toEqual(['invalid-port']);
});
