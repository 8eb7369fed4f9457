import { readJson } from './json';
import { readLines } from './lines';
import { readSitemap } from './sitemap';
import type { EntryHandler, Source } from './source';

const XML = /^\s*<(?:[?!]|[\w.-]+(?::\w+)?[\s>])/;
const JSON_TEXT = /^\s*(?:\{\s*"|\[\s*["{\]])/;
const ENOUGH_TO_TELL = 256;

/** Reads a list of URLs, an access log, a sitemap or JSON, whichever the text starts as. */
export function readUrlList(onEntry: EntryHandler): Source {
  let source: Source | undefined;
  let head = '';
  const start = (): Source => {
    source = (XML.test(head) ? readSitemap : JSON_TEXT.test(head) ? readJson : readLines)(onEntry);
    source.write(head);
    return source;
  };
  return {
    get unit(): Source['unit'] {
      return source?.unit ?? 'line';
    },
    write(chunk: string): void {
      if (source) source.write(chunk);
      else head += chunk;
      if (!source && (head.length >= ENOUGH_TO_TELL || /^\s*[^\s<[{]/.test(head))) start();
    },
    end: () => (source ?? start()).end(),
  };
}
