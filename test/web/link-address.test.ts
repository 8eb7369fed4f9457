import { expect, test } from 'vitest';
import { analyze } from '../../server/src/engine/analyze';
import { addressOf } from '../../server/src/web/link-address';

test.each([
  ['utf-8', 'https://a.example/?q=%C3%BC'],
  ['utf-16', 'https://a.example/?q=%C3%BC'],
  ['windows-1252', 'incomplete'],
])('a query beyond ASCII in a page in %s is %s', (charset, expected) => {
  const analysis = analyze('<a href="https://a.example/?q=ü">', { filename: 'a.html', charset });
  expect(String(addressOf(analysis.occurrences[0], analysis, undefined))).toBe(expected);
});
