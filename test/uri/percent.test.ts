import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formDecode, formEncode, quote, unquote } from '../../server/src/uri/percent';

test.each([
  ['a-z_0.9~/', undefined, 'a-z_0.9~/'],
  ['a/b', '', 'a%2Fb'],
  ['a/b:c', ':', 'a%2Fb:c'],
  ["!*'() %41", undefined, '%21%2A%27%28%29%20%2541'],
  ['a]^-\\b', ']^\\', 'a]^-\\b'],
  ['e\u0301😀', undefined, '%C3%A9%F0%9F%98%80'],
])('quote(%j, %j)', (text, safe, quoted) => expect(quote(text, safe)).toBe(quoted));

test('half of a character cannot be quoted', () => expect(() => quote('a\uDC00')).toThrow('U+DC00'));

test.each([
  ['%2541+%c3%BC', undefined, '%41+ü'],
  ['D%FCrst%20%C3', undefined, 'D%FCrst %C3'],
  ['100%%zz%4', undefined, '100%%zz%4'],
  ['%C0%AF%ED%A0%80%F4%90%80%80', undefined, '%C0%AF%ED%A0%80%F4%90%80%80'],
  ['%EF%BB%BFa', 'UTF8', '\uFEFFa'],
  ['D%FCrst ü', 'latin-1', 'Dürst ü'],
  ['%80%96', 'windows-1252', '€–'],
  ['%83e%83X%83g', 'Shift_JIS', 'テスト'],
  ['%83e%20%FF%83g%83', 'Shift_JIS', 'テ %FFト%83'],
  ['%D6%D0%CE%C4', 'gbk', '中文'],
  ['%1B$B$%22%1B(B', 'iso-2022-jp', 'あ'],
])('unquote(%j, %j)', (text, charset, plain) => expect(unquote(text, charset)).toBe(plain));

test('an unknown charset is refused even where nothing is escaped', () => {
  expect(() => unquote('a', 'klingon')).toThrow('"klingon" is not a known charset');
});

test('forms write a space as a plus', () => {
  expect(formEncode('a b+c/d')).toBe('a+b%2Bc%2Fd');
  expect(formDecode('a+b%2Bc')).toBe('a b+c');
});

test('decoding undoes encoding', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), (text) => {
      expect(unquote(quote(text))).toBe(text.normalize('NFC'));
      expect(formDecode(formEncode(text))).toBe(text.normalize('NFC'));
    }),
  );
});

test('any octets decode as UTF-8 or stay escaped', () => {
  const escapeAll = (bytes) => Buffer.from(bytes).toString('hex').replace(/../g, '%$&');
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0x7e, max: 0xff })), (bytes) => {
      const again = unquote(escapeAll(bytes)).replace(/(%..)|./gsu, (text, kept) => kept ?? escapeAll(text));
      expect(again).toBe(escapeAll(bytes));
    }),
  );
});
