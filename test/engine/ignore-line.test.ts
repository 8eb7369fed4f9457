import { expect, test } from 'vitest';
import { analyze } from '../../server/src/engine/analyze';
import { check } from '../../server/src/engine/check';
import { ignoreLine } from '../../server/src/engine/ignore-line';
import { applyEdits } from '../../server/src/text/span';

const expand = (text) =>
  text
    .replace('URL', 'http://a:99999/')
    .replace('ABOVE', 'urlscope-ignore-next-line invalid-port')
    .replace('BESIDE', 'urlscope-ignore-line invalid-port');

// What stands in «» is the comment that is added.
test.each([
  ['a.html', '<p>\n«  <!-- ABOVE -->\n»  <a href="URL">'],
  ['a.html', '\uFEFF«<!-- ABOVE -->\r\n»<a href="URL">\r\n'],
  ['a.html', '«<!-- ABOVE -->\n»<a\n  href="URL">'],
  ['a.html', '<script>\n«// ABOVE\n»fetch("URL")\n</script>'],
  ['a.html', '<style>\n«/* ABOVE */\n»a { background: url(URL) }\n</style>'],
  ['a.html', '<!-- urlscope-ignore-next-line« invalid-port» credentials -->\n<a href="URL">'],
  ['a.xml', '<?xml version="1.0"?><a href="URL"/>« <!-- BESIDE -->»'],
  ['a.md', 'One paragraph\nwith [a](URL)« <!-- BESIDE -->»  \nin it.'],
  ['a.md', 'Text\n\n«<!-- ABOVE -->\n»[a]: URL\n'],
  ['a.yaml', 'a:\n«  # ABOVE\n»  url: URL'],
  ['a.js', '«// ABOVE\n»const page = `\n  <a href="URL">\n`;'],
  ['a.js', '// eslint-disable-next-line\nfetch("URL");« // BESIDE»'],
  ['a.jsx', 'const a = <p>\n«  {/* ABOVE */}\n»  <a href="URL" />\n</p>;'],
  ['a.py', 'x = \\\n  "URL"« # BESIDE»'],
  ['a.sh', 'curl \\\n  "URL" \\\n  -s'],
  ['a.json', '{\n  "url": "URL"\n}'],
])('%s: %j', (filename, marked) => {
  const text = expand(marked.replace(/«.*»/s, ''));
  const analysis = analyze(text, { filename });
  const [problem] = check(analysis).problems;
  const result = applyEdits(text, ignoreLine(analysis, problem));
  expect(result).toBe(expand(marked.replace(/[«»]/g, '')));
  expect(check(analyze(result, { filename })).problems).toHaveLength(result === text ? 1 : 0);
});
