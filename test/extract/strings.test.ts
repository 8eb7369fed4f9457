import { expect, test } from 'vitest';
import { urlsIn } from '../support/extraction';
import { fixed, rulesOf } from '../support/findings';

test.each([
  ['JSON in a raw string', 'a.go', 'var a = `{"addr": "https://example.org/my files/a", "b": 1}`'],
  ['settings in a block', 'a.yml', 'a: |\n  NAME="b"\n  HOME_URL="https://example.org/my files/"'],
  ['a literal of its own after a sentence', 'a.py', 'a = ("See "\n     "https://example.org/my files/a.")'],
  ['a piece of markup that is searched for', 'a.py', 'a.replace(\'xmlns="https://example.org/my files/"\', "")'],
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

test.each([
  ['a.py', 'a = ("https://example.org/my files/" + "%s") % b'],
  ['a.py', 'a = ("https://example.org/my files/" +\n  b) % c'],
  ['a.rb', 'a = "https://example.org/my files/%{b}"'],
  ['a.js', 'a.startsWith("https://example.org/my files/")'],
])('%s: the fix for %j could change the program', (filename, text) => {
  expect(rulesOf(filename, text)).toEqual(['unsafe-character']);
  expect(fixed(filename, text)).toBe(text);
});

test.each(['STDERR ', '$out ', '{$self->out} ', '(STDERR '])("Perl's printf %stakes a format", (handle) => {
  const statement = (space) => `printf ${handle}"https://example.org/my${space}files/a", 1;`;
  expect(fixed('a.pl', statement(' '))).toBe(statement('%%20'));
});

test.each([
  ['a.rs', 'concat!("https://example.org/a%2", "0b")'],
  ['a.js', 'a = "https://example.org/api returns JSON/XML"; b = "https://example.org/api emits JSON/XML"'],
  ['a.js', 'a = "http://localhost example.org/"; b.startsWith("http://192.168."); b.includes("https://example.org/%")'],
  ['a.js', 'a.searchParams.set("url", "https://example.org/a b/c")'],
  ['A.java', 'a.addQueryParameter("next", "https://example.org/a b/c");'],
  ['A.java', 'new URL("https", "www.example.org", "/"); sip.URL("example.org");'],
  ['a.rb', 'cache.fetch("/my files/a"); ENV.fetch("www.example.org")'],
])('%s: %s is no fault', (filename, text) => expect(rulesOf(filename, text)).toEqual([]));

test.each([
  ['fetch("api/my files/a.json")', 'unsafe-character'],
  ['window.fetch("example.org/api")', 'missing-scheme'],
  ['new URL("my files/a.pdf", base)', 'unsafe-character'],
  ['a.setAttribute("href", "/my files")', 'unsafe-character'],
  ['reCaptchaUrl = "https://example.org:80a/"', 'invalid-port'],
  ['a = "https://my shop.example.org/"', 'invalid-host'],
  [`a = '<a href="https://example.org:80a/' + b + '">'`, 'invalid-port'],
])('%s has %s', (text, rule) => expect(rulesOf('a.js', text)).toEqual([rule]));

test('a link that a concatenation breaks off is fixed as far as it is known', () => {
  const statement = (space) => `a = '<a href="https://example.org/my${space}files/?b&amp;c=%' + d + '">'`;
  expect(fixed('a.js', statement(' '))).toBe(statement('%20'));
});

test.each([
  ['a.java', 'print("<a xsi:schemaLocation=\\"http://example.org/ns users.xsd\\"");'],
  ['a.java', 'a = "<a b=\\"" + "http://example.org/a.xsd\\"\\n" + c;'],
  ['a.sh', 'curl "https://example.org/a[1-100:10].txt"'],
  ['a.html', '<a href={linkTo(a)}>'],
  ['a.json.ejs', '{ "a": "<a href=\\"https://example.org/<%= b %>\\">" }'],
])('%s: %s holds no fault', (filename, text) => expect(rulesOf(filename, text)).toEqual([]));

test('a template is read in the language that it makes, and is fixed only on review', () => {
  const text = 'url: https://example.org/my files/{{ name | default("a b") }}\n';
  expect(rulesOf('a.yml.j2', text)).toEqual(['unsafe-character']);
  expect(fixed('a.yml.j2', text)).toBe(text);
});

test.each([
  ['a.html', '<a href="*|UNSUB|*"><a href="https://example.org/?to=*|EMAIL|*&amp;n=%%first_name%%">'],
  ['a.html', '<a href="%%=RedirectTo(@link)=%%"><a href="###LINK###"><a href="[[+link]]">'],
  ['a.html', `<a href="/a/[% item.id | uri %]"><a href="/a?b={$b|escape:'url'}"><a href="<#if a>b</#if>">`],
  ['a.php', "<?php $a = 'https://example.org/%category%/%postname%/';"],
  ['a.css', 'a { background: url(chrome-extension://__MSG_@@extension_id__/a.png) }'],
  ['package.json', '{ "a": "git+https://example.org/a.git#semver:^5.0" }'],
  ['a.pl', 'my $a = "https://example.org/@{[ join("b c", @d) ]}/${\\ name("e f") }";'],
])('%s: what another tool fills in is a hole: %s', (filename, text) => expect(rulesOf(filename, text)).toEqual([]));

test.each(['a.rb', 'a.pl'])('%s: a fix does not end a literal that percent signs delimit', (filename) => {
  const statement = (space) => `$a = ${filename === 'a.rb' ? '%' : ''}q%https://example.org/my${space}files/a%;`;
  expect(fixed(filename, statement(' '))).toBe(statement('\\%20'));
});

test.each([
  ['a.py', `log.info('<a href="https://example.org/a b">%s</a>', name)`],
  ['a.json', '{ "a": "<a href=\\"https://example.org/a b\\">%1$s</a>" }'],
  ['a.js', 'const url = "https://example.org/a b";\nfetch(encodeURI(url));'],
  ['a.py', 'url = "https://example.org/a b"\nurlopen(quote(url, safe=":/"))'],
  ['a.py', 'BASE = "https://example.org/my files/"\na = (BASE + "%s") % name'],
  ['a.go', 'const base = "https://example.org/my files/"\nvar a = fmt.Sprintf(base+"%s", name)'],
  ['a.swift', 'let url = "https://example.org/a b"\nlet a = url.addingPercentEncoding(withAllowedCharacters: set)'],
])('%s: a fix needs review where the text is encoded or formatted later: %j', (filename, text) => {
  expect(rulesOf(filename, text)).toEqual(['unsafe-character']);
  expect(fixed(filename, text)).toBe(text);
});

test.each([
  ['a.swift', 'String(format: "https://example.org/my files/%@", a)', '%%20'],
  ['a.mm', '[NSString stringWithFormat:@"https://example.org/my files/a"]', '%%20'],
  ['a.java', 'String.format(Locale.ROOT, "https://example.org/my files/%d", a)', '%%20'],
  ['a.py', 'session.get("https://example.org/?q=my files")', '%20'],
  ['a.js', 'window.location = "https://example.org/my files"', '%20'],
  ['a.js', 'a = "https://example.org/my files/"; encodeURI(data); fetch(a)', '%20'],
])('%s: %s is fixed with %s', (filename, text, space) => {
  expect(fixed(filename, text)).toBe(text.replace('my files', `my${space}files`));
});

test.each([
  ['a.swift', 'let a = "https://example.org/my files/a".addingPercentEncoding(withAllowedCharacters: set)'],
  ['a.py', 'a = "https://example.org/my files/a".replace(" ", "%20")'],
  ['a.blade.php', `<a href="@yield('home page')">`],
  ['a.js', 'a = "https://example.org/API is in Manual.pdf"; session.get("/my key/a")'],
])('%s: %s is correct', (filename, text) => expect(rulesOf(filename, text)).toEqual([]));

test('the title of a document is part of its URL', () => {
  expect(fixed('a.js', 'a = "https://example.org/Terms of Use.pdf"')).toContain('Terms%20of%20Use.pdf');
});

test.each(['text/html', 'application/rss+xml', 'Crawler/1.0', 'origin/main'])('%s after a URL is a word', (word) => {
  expect(rulesOf('a.js', `a = "https://example.org/b ${word}"`)).toEqual([]);
});

test("the words of a mail's subject are part of its URL", () => {
  expect(fixed('a.js', 'a = "mailto:ann@example.org?subject=Thank you"')).toContain('Thank%20you');
});
