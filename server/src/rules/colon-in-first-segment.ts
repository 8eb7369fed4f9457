import { HOLE } from '../text/decoded-text';
import { colonInFirstSegment as findColon } from '../uri/validate';
import { defineRule, replaceWith } from './rule';

export const colonInFirstSegment = defineRule({
  name: 'colon-in-first-segment',
  severity: 'warning',
  explanation:
    'In a relative URL, a colon before the first slash reads as the end of a scheme. Strict clients refuse the URL.',
  example: { wrong: '<a href="10:30.html">', right: '<a href="./10:30.html">' },
  fix: 'Safe: puts `./` in front.',
  reference: '[RFC 3986, section 4.2](https://www.rfc-editor.org/rfc/rfc3986#section-4.2)',
  check({ scheme, authority, path, occurrence }, report) {
    const colon = scheme || authority ? -1 : findColon(path.text.replaceAll('\\', '/'));
    if (colon < 0 || occurrence.hasOpenStart || path.text.lastIndexOf(HOLE, colon) >= 0) return;
    // Browsers strip a control at the start, but not after `./`.
    const isSafe = colon > 0 && !/^[\0-\x1F]/.test(path.text);
    const fix = { ...replaceWith({ start: 0, end: 0 }, './', 'Start with "./"'), isSafe };
    report({ start: colon, end: colon + 1 }, 'This colon reads as the end of a scheme: start the URL with "./".', fix);
  },
});
