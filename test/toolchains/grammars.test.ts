// The injection grammars, inside the language grammars that VS Code ships.
import { expect, test, vi } from 'vitest';
import { ROOT } from '../../bench/measure.mjs';
import { builtInExtensions } from '../editor/editor.mjs';
import { tokenizerWith } from '../support/editor-grammars.mjs';

const builtIn = builtInExtensions();
const [plain, injected] = [tokenizerWith(builtIn), tokenizerWith(builtIn, ROOT)];
// The grammars include those of languages that are not installed, and the registry warns of each.
vi.spyOn(console, 'warn').mockImplementation(() => {});

// What stands between « and » must be coloured as a URL. All else must keep the scopes that it has without URLScope.
test.each([
  ['text.html.derivative', `<a href="«../a.html?b=1&amp;c#d»" title="a?b"><img SRC='«https://a.example/b»' alt=x>`],
  ['text.html.derivative', '<a href="">a</a><script>get("«https://a.example/»"); b</script>'],
  ['text.html.php', '<a href="«https://a.example/»<?= $b ?>"><?php $c = "«https://a.example/»$d/{$e}"; f();'],
  ['text.html.cshtml', '<a href="«https://a.example/»@(b)" id="c">'],
  ['text.xml', '<a b="«https://a.example/?c=1&amp;d»"/><e/>'],
  [
    'source.js',
    "a = `«https://a.example/»${b}` + '«https://a.example/»\\'' + /https:\\/\\/a/; // \"https://a.example\"",
  ],
  ['source.tsx', 'const a = <A to="«https://a.example/#b»" c={d} />;'],
  ['source.json', '{ "a": "«https://a.example/b»","c": 1 }'],
  ['source.python', 'a = f"«https://a.example/»{b}/c" + "«https://a.example/»%s" % d + """«https://a.example»""" + e'],
  ['source.ruby', 'a = "«https://a.example/»#{b}" + %q!https://a.example/! + %q(https://a.example/) + c'],
  ['source.perl', '$a = q~https://a.example/~ . "«https://a.example/»$b"; f();'],
  ['source.shell', 'curl "«https://a.example/»$(b)" https://a.example/;c'],
  ['source.go', 'var a = `«https://a.example/»` + "«https://a.example/»" + b'],
  ['source.rust', 'let a = r#"«https://a.example/»"#; let b = 1;'],
  ['source.cpp', 'auto a = R"(«https://a.example/»)"; int b;'],
  ['source.cs', 'var a = $"«https://a.example/»{b}" + @"«https://a.example/»"; int c;'],
  ['source.java', 'class A { String b = "«https://a.example/»"; int c; }'],
  ['source.swift', 'let a = "«https://a.example/»\\(b)" + c'],
  ['source.css', 'a { background: url("«https://a.example/b.png»"); color: red }'],
  ['source.yaml', 'a: "«https://a.example/»"\nb: [\'«https://a.example/»\', c]\nd: 1'],
])('%s: %s', async (scopeName, marked) => {
  const text = marked.replace(/[«»]/g, '');
  const [before, after] = [await plain(scopeName, text), await injected(scopeName, text)];
  const isUrl = (index: number) => after[index]?.includes('meta.url') === true;
  const found = Array.from(text, (character, index) =>
    isUrl(index) ? `${isUrl(index - 1) ? '' : '«'}${character}${isUrl(index + 1) ? '' : '»'}` : character,
  );
  expect(found.join('')).toBe(marked);
  expect(after.filter((_, index) => !isUrl(index))).toEqual(before.filter((_, index) => !isUrl(index)));
});
