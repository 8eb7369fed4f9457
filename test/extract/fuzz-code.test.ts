import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze } from '../../server/src/engine/analyze';
import { check } from '../../server/src/engine/check';
import { fixed } from '../support/findings';

const EXTENSIONS = 'html jinja js ts json py go rs java kt cs swift c php rb erb pl sh vue svelte'.split(' ');
const PIECES = [
  ...'" \' ` """ \\ \\u{ \\x ${ #{ \\( { } {{ }} ( ) [ ] < > </ /> / // /* */ # % %s %q( q{ s/ r#" R"( f" @" $" $a @a <<A <<<A <?php ?> <% %> {% %} = + . , ; : ? & &amp; | @ A é 😀'.split(
    ' ',
  ),
  ...[
    ' ',
    '\n',
    '\r\n',
    '\t',
    '\0',
    '\u200B',
    '\uD800',
    '\uFDE7',
    '\nA\n',
    'url = ',
    'fetch(',
    'printf(',
    '<a href=',
    '<script>',
  ],
  ...['https://example.org/', '"https://example.org/a b/c.d', 'http://', '[::1]', 'mailto:a@b', 'data:a/b,'],
];
const soup = fc.array(fc.constantFrom(...PIECES), { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''));

test.each(EXTENSIONS)('any text as .%s gives findings within it, and fixes that settle', (extension) => {
  const filename = `a.${extension}`;
  fc.assert(
    fc.property(soup, (text) => {
      const analysis = analyze(text, { filename, keepLiterals: true });
      const { problems, notices } = check(analysis);
      const spans = [
        ...analysis.occurrences.map(({ span }) => span),
        ...problems.flatMap(({ span, fix }) => [span, ...(fix?.edits ?? [])]),
      ];
      expect(notices).toEqual([]);
      expect(spans.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual([]);
      fixed(filename, text);
    }),
  );
});

test('code nested past the limit gets a notice', () => {
  expect(check(analyze(`${'`${'.repeat(100)}${'}`'.repeat(100)}`, { filename: 'a.js' })).notices).toEqual([
    expect.stringContaining('nested'),
  ]);
});
