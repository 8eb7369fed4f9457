import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { expect, test } from 'vitest';
import { extractFrom, urlsIn } from '../support/extraction';

test.each([
  [
    '<IMG SRC = a.png LongDesc=\'b.html\'><video poster="c.png"><object data="d.svg"><form action="e">',
    ['a.png', 'b.html', 'c.png', 'd.svg', 'e'],
  ],
  ['<div href="a" src="b" data="c"><a href="d" href="e">', ['d']],
  ['<img srcset="a,b.png 1x,c.png, red kite.png 2x">', ['a,b.png', 'c.png', 'red kite.png']],
  ['<META HTTP-EQUIV=Refresh CONTENT="0;URL=\'a.html\'"><meta name=refresh content="0;url=b.html">', ['a.html']],
  ['<svg><title/><use xlink:href="#a"/></svg><title><a href="b"></title>', ['#a']],
  ['<a href="?a&copy=1&amp;b&lt">', ['?a&copy=1&b<']],
  ['<iframe srcdoc="&lt;img src=&quot;a.png&quot;>"></iframe>', ['a.png']],
  ['<script>a = "<a href=b>"</SCRIPT ><style>a { b: url(c) }</style>', ['b', 'c']],
  ['<a {% if a %}class="b"{% endif %} href="{{ url("c") }}/d">', ['…/d']],
  ['<a href="a', ['a']],
])('%s', (page, urls) => expect(urlsIn('a.html', page)).toEqual(urls.map((url) => `link ${url}`)));

test('template tags that are only shown do not make a page a template', () => {
  expect(extractFrom('a.html', '<pre>{% if a %}</pre><code>{{ b }}</code>').isTemplate).toBe(false);
  expect(extractFrom('a.html', '<pre>{% if a %}</pre>{{ b }}').isTemplate).toBe(true);
});

test('the scanner finds the links that htmlparser2 finds', () => {
  const value = fc
    .array(fc.constantFrom('a', '/', '=', '&amp;', '&copy', '&#x41;', 'é'), { minLength: 1, maxLength: 4 })
    .map((all) => all.join(''));
  const attribute = fc
    .tuple(
      fc.constantFrom(' ', '\n', '\t '),
      fc.constantFrom('href', 'HREF', 'class', 'id'),
      fc.constantFrom('=', ' = '),
      fc.constantFrom('"', "'", ''),
      value,
    )
    .map(([space, name, equals, quote, text]) => space + name + equals + quote + text + quote);
  const tag = fc
    .tuple(
      fc.constantFrom('a', 'A', 'area', 'p', 'abbr'),
      fc.array(fc.oneof(attribute, fc.constant(' hidden'), fc.constant(' title="a>b"')), { maxLength: 3 }),
      fc.constantFrom('>', ' >', ' />'),
    )
    .map(([name, attributes, end]) => `<${name}${attributes.join('')}${end}`);
  const other = fc.constantFrom(
    'a < b',
    '"',
    '</a>',
    '<!--',
    '-->',
    '<!-->',
    '<!doctype html>',
    '<textarea>',
    '</textarea>',
    '<title>',
    '</title>',
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(tag, tag, other)), (parts) => {
      const expected = [];
      const onopentag = (name, { href }) => /^a(?:rea)?$/.test(name) && href && expected.push(`link ${href}`);
      new Parser({ onopentag }).end(parts.join(''));
      expect(urlsIn('a.html', parts.join(''))).toEqual(expected);
    }),
  );
});
