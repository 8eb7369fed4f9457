import { expect, test } from 'vitest';
import { extractFrom, urlsIn } from '../support/extraction';

test.each([
  [
    'a.css',
    'a { b: URL( a.png ), url("b.png"), url(\n  \'c.png\'\n), url(\nd.png\n) }',
    ['link a.png', 'link b.png', 'link c.png', 'link d.png'],
  ],
  ['a.css', 'a { b: url(a\\ b\\29 .png), url("c\\\nd\\"") }', ['link a b).png', 'link cd"']],
  ['a.css', '/* a */ @import "a.css" screen; @import url(b.css);', ['link a.css', 'link b.css']],
  [
    'a.css',
    'a { b: image-set("a.png" 1x, "b.png" type("image/png"), url(c.png) 3x) }',
    ['link a.png', 'link b.png', 'link c.png'],
  ],
  [
    'a.css',
    '@namespace a url(http://a.example/); @namespace "http://b.example/";',
    ['identifier http://a.example/', 'identifier http://b.example/'],
  ],
  [
    'a.css',
    'a[href^="http://a."]::after { content: "url(a.png) http://b c" }',
    ['mention http://a', 'mention http://b'],
  ],
  [
    'a.css',
    '/* url(a.png) http://a */ a { b: url(#default#VML); c: url(); d: url(var(--a)); e: my-url(a) }',
    ['mention http://a'],
  ],
  ['a.css', 'a { b: url({{ url_for("static", filename="a b") }}) }', ['link …']],
  ['a.scss', 'a { b: url("#{map.get($a, "b")}/c.png"); d: url(#{$e}/f.png) }', ['link …/c.png', 'link …/f.png']],
  [
    'a.scss',
    "// it's url(a.png)\na { b: url($c + 'd e'); f: url(//a.example/g); h: url(map.get($i, j)) }",
    ['link //a.example/g'],
  ],
  [
    'a.scss',
    '@use "a" with ($font-url: "https://a.example");\n@import "b", "c";',
    ['link a', 'link https://a.example', 'link b', 'link c'],
  ],
  ['a.sass', '$a: 1\n@import "b"', ['link b']],
  ['a.less', '@import (css) "a.css"; a { b: url("@{c}/d.png"); e: url(@f) }', ['link a.css', 'link …/d.png']],
  ['a.html', '<p style="a: url(&quot;a.png&quot;)"><style>a { b: url(b.png) }</style>', ['link a.png', 'link b.png']],
])('%s: %s', (filename, text, urls) => expect(urlsIn(filename, text)).toEqual(urls));

test.each([
  ['a.css', 'a { b: url(a.png) }', 'resource'],
  ['a.css', 'a { b: url(~kit/a.png) }', 'module'],
  ['a.css', 'a { b: url(@/a.png) }', 'module'],
  ['a.css', '@import "kit";', 'module'],
  ['a.scss', 'a { b: url(a.png) }', 'module'],
  ['a.scss', 'a { b: url(https://a.example/a.png) }', 'resource'],
])('in %s, %s is a %s', (filename, text, use) => expect(extractFrom(filename, text).occurrences[0].use).toBe(use));

test('a half-typed value ends with its declaration', () => {
  const { occurrences } = extractFrom('a.css', 'a { b: url("a.png); }\nc { d: url("e.png") }');
  expect(occurrences.map(({ text, isUnterminated }) => [text.value, isUnterminated])).toEqual([
    ['a.png', true],
    ['e.png', false],
  ]);
});
