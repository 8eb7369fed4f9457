import { expect, test } from 'vitest';
import { problemsOf } from '../support/findings';
import { readConformance, readRealUrls } from '../support/shared';

const problemsOfLink = (url) =>
  problemsOf('a.html', `<a href="${url.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}">`);
const isHarmful = ({ severity }) => severity === 'error' || severity === 'warning';
const webCases = readConformance('wpt/urltestdata.json').filter(({ input }) => /^https?:\/\//i.test(input ?? ''));

test('each web URL that browsers refuse gets a warning or an error', () => {
  const refused = webCases.filter(({ failure }) => failure).map(({ input }) => input);
  expect(refused.length).toBeGreaterThan(100);
  expect(refused.filter((url) => !problemsOfLink(url).some(isHarmful))).toEqual([]);
});

test('links that people collected get next to no warnings, and no errors', () => {
  const urls = readRealUrls();
  const harmful = urls.flatMap((url) => problemsOfLink(url).filter(isHarmful));
  expect(urls.length).toBeGreaterThan(40_000);
  expect(
    harmful.filter(({ rule }) => rule !== 'double-encoding').map(({ occurrence }) => occurrence.text.value),
  ).toEqual([]);
  expect(harmful.length).toBeLessThan(5);
});
