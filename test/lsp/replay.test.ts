import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkText } from '../../server/src/engine/check-text';
import { RULES } from '../../server/src/rules/registry';
import { startLsp } from '../support/lsp';

const SAMPLES = {
  'a.html': '<a href="http://a:99999/a b">😀</a>\r\n<script>fetch("https://a..b/100%")</script>\r\n',
  'a.js': 'fetch(`http://a:99999/${b}/c d`);\n// http://a\nconst url = "htps://a/";\n',
  'a.py': 'get(f"http://a:99999/{b}/c d.pdf")\nurl = "http://a\\\\b"\n',
  'a.md': '[a](http://a:99999/)\n\n<img src="https://a/b c">\n',
};
// checkText looks nothing up.
const rules = Object.fromEntries(RULES.filter((rule) => !rule.check).map(({ name }) => [name, 'off']));
const typed = fc.constantFrom(
  ...['', '"', "'", '`', '\n', '\r\n', ' ', '😀', '%', '\\', '<', '>', '${', '}', '//', ':', '<!--', '-->', '(', ')'],
  ...['http://a:x/', '<a href="', ' urlscope-ignore-line '],
);
const burst = fc.array(fc.record({ at: fc.nat(), length: fc.nat(4), text: typed }), { minLength: 1, maxLength: 3 });

/** No editor puts a cursor inside a surrogate pair or a line end. */
function snap(text, offset) {
  return offset > 0 && /^(?:\r\n|😀)$/.test(text.slice(offset - 1, offset + 1)) ? offset - 1 : offset;
}

test.each([true, false])('after any edits the diagnostics equal a fresh check (pulled: %s)', async (pulls) => {
  const lsp = await startLsp({ pulls, settings: { rules } });
  let findings = 0;
  for (const [filename, sample] of Object.entries(SAMPLES)) {
    const document = lsp.open(filename, sample.repeat(3));
    for (const edits of fc.sample(burst)) {
      for (const { at, length, text } of edits) {
        const before = document.content.getText();
        const start = at % (before.length + 1);
        const [from, to] = [start, start + length].map((offset) => document.content.positionAt(snap(before, offset)));
        void document.edit({ start: from, end: to }, text);
      }
      const expected = checkText(document.content.getText(), { filename });
      const shown = (await document.diagnostics()).filter(({ code }) => code);
      expect(
        shown.map(({ code, message, range: { start, end } }) => [
          code,
          message,
          start.line + 1,
          start.character + 1,
          end.line + 1,
          end.character + 1,
        ]),
      ).toEqual(
        expected.map((each) => [each.rule, each.message, each.line, each.column, each.endLine, each.endColumn]),
      );
      findings += expected.length;
    }
  }
  expect(findings).toBeGreaterThan(100);
});
