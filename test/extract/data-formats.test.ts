import { describe, expect, test } from 'vitest';
import { languageOf } from '../../server/src/extract/registry';
import { extractFrom, urlsIn } from '../support/extraction';

const CASES = {
  'a.yml': [
    ['url: http://a/b#c # http://d', ['link http://a/b#c', 'mention http://d']],
    ["a: \"http:\\/\\/a/\\x62\\\n  c\"\nb: 'http://a/it''s'", ['string http://a/bc', "string http://a/it's"]],
    [
      'url:\n- http://a\n- name: http://b\n- &c !!str http://c\nd: *c',
      ['link http://a', 'string http://b', 'link http://c'],
    ],
    ['a: [http://a, {url: http://b}, "http://c"]', ['string http://a', 'link http://b', 'string http://c']],
    [
      'url: >-\n  http://a/b\n  c.pdf\nd: |\n  # e: "\n  See http://f.\ng: http://g',
      ['link http://a/b c.pdf', 'mention http://f', 'string http://g'],
    ],
    ['a: some words\n  "and http://a\nb: http://b', ['mention http://a', 'string http://b']],
    ['{{- if .a }}\nurl: http://{{ .b | default "c" }}/${{ d }}\n  {{- end }}', ['link http://…/…']],
    ['a: [b,\nurl: http://a/b,c', ['link http://a/b,c']],
    ['%TAG ! http://a\n---\nhttp://b: c', ['string http://b']],
  ],
  'a.toml': [
    ['url = "http://a/\\u0062#c" # http://d', ['link http://a/b#c', 'mention http://d']],
    ["a = ['http://a', { url = '''http://b''' }]", ['string http://a', 'link http://b']],
    ['a = """\nhttp://a/\\\n   b"""\nb = """a "" \\""" """"\nc = "http://c"', ['string http://a/b', 'string http://c']],
    ['[patch."http://a"]\n"Home page" = "http://b"', ['string http://a', 'link http://b']],
  ],
  'a.ini': [
    [
      '[a]\nurl = http://a/b;c#d ; http://e\nb: "http://b"',
      ['link http://a/b;c#d', 'mention http://e', 'string http://b'],
    ],
    ['urls =\n  Bug Tracker = http://a\n  http://b?c=d', ['string http://a', 'string http://b?c=d']],
    ['url = http://%(host)s/a%%20b', ['link http://…/a%20b']],
    ['commands =\n  pip install --index-url=http://a/b c/d.txt', ['mention http://a/b']],
  ],
  '.env': [
    ['export A_URL = http://$host:${PORT:-80}/a#b # http://c', ['link http://…:…/a#b', 'mention http://c']],
    ['A="http://a/\\$b$c"\nB=\'http://a/$b\'', ['string http://a/$b…', 'string http://a/$b']],
    ['A="one\nB=http://a\n"\nC=http://c', ['mention http://a', 'string http://c']],
  ],
  'a.properties': [
    ['a.url=http\\://a/\\u0062\\\n    c\n! http://d', ['link http://a/bc', 'mention http://d']],
    ['a http://a\nb : http://b\\\\\nhttp://c', ['string http://a', 'string http://b\\', 'string http://c']],
  ],
  Dockerfile: [
    [
      'ENV A=1 \\\n# http://c\n  A_URL="http://$host/a b" B=http://b/\\\nc',
      ['mention http://c', 'link http://…/a b', 'string http://b/c'],
    ],
    ['env URL http://a/b c\nADD --chmod=1 http://a/b?c=d /e', ['link http://a/b c', 'string http://a/b?c=d']],
    ['COPY <<EOF /a\nENV A=http://a\nEOF\nARG B=http://b', ['mention http://a', 'string http://b']],
    ['# escape=`\nRUN get `\n  http://a/$env:b', ['mention http://a/$env:b']],
  ],
  'a.xml': [
    [
      '<a xmlns="http://a/"><loc>\n http://b/?c&amp;d\n</loc><b f=\'http://e\'/></a>',
      ['identifier http://a/', 'link http://b/?c&d', 'string http://e'],
    ],
    [
      '<link> <![CDATA[http://a/?b&amp;c]]></link><guid>http://d</guid>',
      ['link http://a/?b&amp;c', 'identifier http://d'],
    ],
    [
      '<?xml-stylesheet href="http://a"?><!DOCTYPE a SYSTEM "http://b" [<!ENTITY c "http://c">]><d e="http://&f;/"/>',
      ['link http://a', 'identifier http://b', 'identifier http://c', 'string http://…/'],
    ],
    ['<description>&lt;a href="http://a/?b&amp;amp;c"&gt;</description>', ['link http://a/?b&c']],
    [
      '<p>See <code>http://a:b</code> http://c:d <!-- http://e --></p>',
      ['mention http://a:b', 'mention http://c:d', 'mention http://e'],
    ],
    [
      '<add key="ApiUrl" value="http://a"/><key>FeedURL</key><string>http://b</string>',
      ['link http://a', 'link http://b'],
    ],
    [
      '<svg><title/><use xlink:href="#a" fill="url(#b)"/><style><![CDATA[a{b:url(c.png)}]]></style></svg>',
      ['link #a', 'link #b', 'link c.png'],
    ],
  ],
};

describe.each(Object.entries(CASES))('%s', (filename, cases) => {
  test.each(cases)('%j', (text, urls) => {
    expect(urlsIn(filename, text)).toEqual(urls);
    expect(urlsIn(filename, `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`)).toEqual(urls);
  });
});

test.each([
  ['a.yml', 'a: "http://a\nb: "http://b"'],
  ['a.toml', 'a = "http://a\nb = "http://b"'],
  ['.env', 'A="http://a\nB="http://b"'],
  ['Dockerfile', 'ENV A="http://a\nENV B="http://b"'],
  ['a.xml', '<a href="http://a>\n<a href="http://b">'],
])('a missing quote in %s spoils only its own value', (filename, text) => {
  const found = extractFrom(filename, text).occurrences.map(({ text, isUnterminated }) => [text.value, isUnterminated]);
  expect(found).toEqual([
    ['http://a', true],
    ['http://b', false],
  ]);
});

test.each([
  [{ filename: 'app/.env.local' }, 'dotenv'],
  [{ filename: 'Dockerfile.dev' }, 'dockerfile'],
  [{ filename: 'Cargo.lock' }, 'toml'],
  [{ filename: 'setup.cfg', languageId: 'properties' }, 'ini'],
  [{ filename: 'nginx.conf', languageId: 'properties' }, 'plaintext'],
])('%j is %s', (kind, id) => expect(languageOf(kind).id).toBe(id));
