import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editDistance } from '../../server/src/text/edit-distance';
import { LineIndex } from '../../server/src/text/line-index';
import { printable, shorten } from '../../server/src/text/printable';
import { escapeRegExp, firstIndexWhere, indexOrEnd, skip } from '../../server/src/text/search';
import { applyEdits, editBetween, overlaps, touches } from '../../server/src/text/span';

const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units) });

test('lines end at LF, CRLF or CR, and columns count UTF-16 units', () => {
  const index = new LineIndex('a\r\nb\rc\n😀d');
  expect([0, 3, 5, 9].map((offset) => Object.values(index.positionAt(offset)).join(':'))).toEqual([
    '0:0',
    '1:0',
    '2:0',
    '3:2',
  ]);
});

test('the span of a line leaves out its line end', () => {
  fc.assert(
    fc.property(textOf('a', '\r', '\n'), (text) => {
      const lines = text.split(/\r\n|\r|\n/);
      const index = new LineIndex(text);
      expect(lines.map((_, line) => text.slice(index.spanOfLine(line).start, index.spanOfLine(line).end))).toEqual(
        lines,
      );
      expect(index.lineAt(text.length)).toBe(lines.length - 1);
    }),
  );
});

test('edits apply in any order, an insertion before a replacement at the same place', () => {
  const edits = [
    { start: 2, end: 3, text: '' },
    { start: 0, end: 1, text: 'A' },
    { start: 0, end: 0, text: '>' },
  ];
  expect(applyEdits('abcd', edits)).toBe('>Abd');
});

test('the edit between two texts is small, and parts no surrogate pair', () => {
  expect(editBetween('a b c', 'a%20b c')).toEqual({ start: 1, end: 2, text: '%20' });
  const text = textOf('a', 'b', '😀', '😁', '\u{1FA00}');
  fc.assert(
    fc.property(text, text, (before, after) => {
      const edit = editBetween(before, after);
      expect(applyEdits(before, [edit])).toBe(after);
      expect(edit.text.isWellFormed() && before.slice(edit.start, edit.end).isWellFormed()).toBe(true);
    }),
  );
});

test('neighbours touch but do not overlap', () => {
  expect([0, 1, 3, 4].map((offset) => touches({ start: 1, end: 3 }, offset))).toEqual([false, true, true, false]);
  expect([2, 3].map((start) => overlaps({ start: 1, end: 3 }, { start, end: 5 }))).toEqual([true, false]);
});

test.each([
  ['https', 'https', 0],
  ['htps', 'https', 1],
  ['hptts', 'htpts', 1],
  ['', 'ftp', 3],
  ['setup', 'sit-ups', 3],
])('the distance from %j to %j is %i', (a, b, distance) => {
  expect([editDistance(a, b), editDistance(b, a)]).toEqual([distance, distance]);
});

test('characters that steer a terminal are spelled out', () => {
  expect(printable('ü\x1B[2J\n\u202E😀')).toBe('ü<U+001B>[2J<U+000A><U+202E>😀');
});

test('shortened text stays well-formed', () => {
  expect([shorten('abcd', 4), shorten('abcde', 4)]).toEqual(['abcd', 'abc…']);
  expect(shorten('ab😀cd', 4).isWellFormed()).toBe(true);
});

test('searches give the end where they find nothing', () => {
  expect([-1, 2, 9].map((least) => firstIndexWhere(5, (index) => index >= least))).toEqual([0, 2, 5]);
  expect([indexOrEnd('abab', 'a', 1), indexOrEnd('abab', 'c')]).toEqual([2, 4]);
  expect([skip(/ +/y, 'a  b', 1), skip(/ +/y, 'a  b', 0)]).toEqual([3, 0]);
});

test('escaped text matches itself', () => {
  fc.assert(fc.property(fc.string(), (text) => new RegExp(`^${escapeRegExp(text)}$`, 'u').test(text)));
});
