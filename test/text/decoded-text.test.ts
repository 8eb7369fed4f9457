import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DecodedText, HOLE } from '../../server/src/text/decoded-text';
import { applyEdits } from '../../server/src/text/span';
import { decodeMatches } from '../../server/src/text/text-builder';

// Two small languages, one inside the other. The outer one has gaps and holes, and cannot hold a `!`.
const OUTER = { '\\"': '"', '\\\\': '\\', '\\\n': '', '${x}': HOLE };
const INNER = { '&amp;': '&', '&smile;': '😀' };
const encodeOuter = (text) => (text.includes('!') ? undefined : text.replace(/["\\]/g, '\\$&'));
const encodeInner = (text) => text.replaceAll('&', '&amp;');

function decode(source: string) {
  const literal = new DecodedText(source).slice(1, source.length - 1);
  const outer = decodeMatches(literal, /\\["\\\n]|\$\{x\}/g, ([match]) => OUTER[match], encodeOuter);
  return decodeMatches(outer, /&\w+;/g, ([match]) => INNER[match], encodeInner);
}

const SOURCE = '"a\\"&amp;b\\\nc${x}&smile;&other;"';
const text = decode(SOURCE);
const sourceOf = (start, end) => SOURCE.slice(...Object.values(text.toSource(start, end)));

test('escapes are resolved, and holes stand as written', () => {
  expect(text.value).toBe('a"&bc${x}😀&other;');
  expect(text.holes).toEqual([{ start: 5, end: 9 }]);
  expect([text.hasHoles, text.slice(0, 5).hasHoles]).toEqual([true, false]);
  expect(text.withHoles([{ start: 0, end: 1 }]).holes).toHaveLength(2);
});

test('a span maps back through every layer', () => {
  expect(sourceOf(1, 3)).toBe('\\"&amp;');
  expect([sourceOf(3, 4), sourceOf(4, 5), sourceOf(3, 5)]).toEqual(['b', 'c', 'b\\\nc']);
  expect(sourceOf(9, 10)).toBe('&smile;');
});

test('a span of the file gives the characters wholly within it', () => {
  expect(text.fromSource({ start: 3, end: 10 })).toEqual({ start: 2, end: 4 });
  expect(text.fromSource({ start: 5, end: 6 })).toEqual({ start: 3, end: 3 });
});

test('new text is written through every encoder', () => {
  expect(text.write({ start: 0, end: 1, text: '"&' })).toEqual({ start: 1, end: 2, text: '\\"&amp;' });
});

test.each([
  ['touches a hole', { start: 4, end: 6, text: '' }],
  ['inserts into a hole', { start: 7, end: 7, text: 'a' }],
  ['splits an escape', { start: 9, end: 10, text: '' }],
  ['inserts into an escape', { start: 10, end: 10, text: 'a' }],
  ['crosses a gap', { start: 3, end: 5, text: '' }],
  ['cannot be spelled', { start: 0, end: 1, text: '!' }],
])('no edit %s', (_, edit) => {
  expect(text.write(edit)).toBeUndefined();
  expect(text.writeAll([{ start: 12, end: 13, text: '' }, edit])).toBeUndefined();
});

test('an edit that is written makes just that change to the value', () => {
  const pieces = fc.array(fc.constantFrom('a', 'b', ...Object.keys(OUTER), ...Object.keys(INNER)));
  fc.assert(
    fc.property(pieces, fc.nat(), fc.nat(3), fc.constantFrom('', 'z', '"&\\'), (parts, position, length, newText) => {
      const source = `"${parts.join('')}"`;
      const decoded = decode(source);
      const start = position % (decoded.length + 1);
      const edit = { start, end: Math.min(start + length, decoded.length), text: newText };
      const written = decoded.write(edit);
      fc.pre(written !== undefined);
      const after = decode(applyEdits(source, [written]));
      expect(after.value).toBe(applyEdits(decoded.value, [edit]));
      expect(after.masked).toBe(applyEdits(decoded.masked, [edit]));
    }),
  );
});
