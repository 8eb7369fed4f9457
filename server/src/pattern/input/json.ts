import { messageOf, UserError } from '../../text/user-error';
import { splitLines } from './lines';
import type { EntryHandler, Source } from './source';

/** The JSON of `extract` (`urls`) or `crawl` (`pages`), an array of URLs, or JSON Lines with a `url` each. */
export function readJson(onEntry: EntryHandler): Source {
  let number = 0;
  /** The lines so far, once the first has shown that the input is one document. */
  let document: string[] | undefined;
  let isFirst = true;

  const readValue = (value: unknown): void => {
    const { pages, urls } = Object(value);
    for (const entry of [value, pages, urls].find(Array.isArray) ?? [value]) {
      const url: unknown = typeof entry === 'string' ? entry : entry?.url;
      if (typeof url === 'string') onEntry(url, ++number);
      else onEntry(JSON.stringify(entry), ++number, 'a record without "url", "urls" or "pages"');
    }
  };
  const lines = splitLines((line) => {
    if (document) return void document.push(line);
    if (line.trim() === '') return;
    const value = tryParse(line);
    if (!(value instanceof Error)) readValue(value);
    else if (isFirst) document = [line];
    else onEntry(line, ++number, 'not JSON');
    isFirst = false;
  }, Number.POSITIVE_INFINITY);

  return {
    unit: 'entry',
    write: lines.write,
    end(): void {
      lines.end();
      if (!document) return;
      const value = tryParse(document.join('\n'));
      if (value instanceof Error) throw new UserError(`not JSON: ${messageOf(value)}`);
      readValue(value);
    },
  };
}

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return error;
  }
}
