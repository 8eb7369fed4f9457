// The library's speed beside the platform's own URL functions and VS Code's HTML language service.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import html from 'vscode-html-languageservice';
import { checkText, normalize, parse, quote } from '../../dist/index.js';
import { LARGE_PAGE, readRealUrls } from '../inputs.mjs';
import { race, ratioRow } from '../measure.mjs';

const WARM = { rounds: 21, warmUps: 5 };

export default async function library() {
  const urls = readRealUrls().filter((url) => URL.parse(url));
  // Words that neither function changes: the hosts and path segments of the URLs.
  const words = urls.flatMap((url) => url.split('/')).filter((word) => /^[\w.~-]+$/.test(word));
  const newUrl = each(urls, (url) => new URL(url));
  return [
    ratioRow('checkText on a large page', 'findDocumentLinks', await raceOnPage(), 0.5),
    ratioRow(`parse on ${urls.length} URLs`, 'new URL', await race([each(urls, parse), newUrl], WARM), 1),
    ratioRow(`normalize on ${urls.length} URLs`, 'new URL', await race([each(urls, normalize), newUrl], WARM), 1),
    ratioRow(
      `quote on ${words.length} clean words`,
      'encodeURIComponent',
      await race([each(words, quote), each(words, encodeURIComponent)], WARM),
      1,
    ),
  ];
}

// The last result is returned, so that the compiler cannot drop the work.
const each = (inputs, work) => () => {
  let result;
  for (const input of inputs) result = work(input);
  return result;
};

function raceOnPage() {
  const text = fs.readFileSync(LARGE_PAGE, 'utf8');
  const document = html.TextDocument.create(pathToFileURL(LARGE_PAGE).href, 'html', 1, text);
  const service = html.getLanguageService();
  // The peer is spared the work of resolving each link.
  const context = { resolveReference: (reference) => reference };
  return race(
    [() => checkText(text, { filename: 'os.html' }), () => service.findDocumentLinks(document, context)],
    WARM,
  );
}
