import { decodeHTML } from 'entities';
import { expect, test } from 'vitest';
import { unquote } from '../../server/src/uri/percent';
import { extractFrom } from '../support/extraction';
import { readConformance } from '../support/shared';

const examples = readConformance('commonmark-examples.json');

// A renderer percent-encodes a destination, and repeats a definition at each of its uses.
const distinct = (urls) => [...new Set(urls.map((url) => unquote(url.trim())).filter(Boolean))].sort();

function renderedLinks(html) {
  const tags = html.matchAll(/<(?:a|img)\s(?:[^<>]*?\s)?(?:href|src)=(?:"([^"]*)"|'([^']*)')/g);
  return distinct(Array.from(tags, ([, double, single]) => decodeHTML(double ?? single)));
}

/** What is meant as a link and rendered as text has the syntax `text`. */
function foundLinks(markdown) {
  return extractFrom('a.md', markdown).occurrences.filter(({ role, syntax }) => role === 'link' && syntax !== 'text');
}

test.each(['\n', '\r\n', '\r'])(
  'the links are those that the specification renders, with lines that end in %j',
  (end) => {
    const disagreements = examples.flatMap(({ markdown: written, html, number }) => {
      const markdown = written.replaceAll('\n', end);
      const links = foundLinks(markdown);
      const rendered = renderedLinks(html);
      const valuesOf = (some) => distinct(some.map(({ text }) => text.value.replace(/\r\n?/g, '\n')));
      // A definition that nothing uses is checked too, though it is not rendered.
      const inline = links.filter(({ span }) => !/\]:\s*<?$/.test(markdown.slice(0, span.start)));
      const missed = rendered.filter((url) => !valuesOf(links).includes(url));
      const invented = valuesOf(inline).filter((url) => !rendered.includes(url));
      const isDefinitionShown =
        links.length > inline.length && valuesOf(links).some((url) => html.includes(`]: ${url}`));
      return missed.length + invented.length > 0 || isDefinitionShown ? [{ number, markdown, missed, invented }] : [];
    });
    expect(examples.length).toBeGreaterThan(600);
    expect(disagreements).toEqual([]);
  },
);

test('the headings have the words that the specification renders', () => {
  const disagreements = examples.flatMap(({ markdown, html, number }) => {
    const rendered = Array.from(html.matchAll(/<h\d>(.*?)<\/h\d>/gs), ([, inner]) => inner.replace(/<[^>]*>/g, ''));
    const expected = rendered.map((words) => decodeHTML(words));
    const found = extractFrom('a.md', markdown).anchors.filter(({ kind }) => kind === 'heading');
    const words = found.map(({ name }) => name);
    return words.filter(Boolean).join() === expected.filter(Boolean).join() ? [] : [{ number, words, expected }];
  });
  expect(disagreements).toEqual([]);
});
