// The patterns of a document or a workspace, as a report to read.

import { groupBy, sum } from '../text/collections';
import { printable, shorten } from '../text/printable';
import { UserError } from '../text/user-error';
import { maskPassword } from '../uri/password';
import { groupByPattern } from './group';
import { readUrlList } from './input/url-list';

export interface CountedUrl {
  url: string;
  count: number;
}

const LONGEST_EXAMPLE = 300;
const WHOLE_ADDRESS = /^(?:\/(?![/*])|[a-z][a-z\d+.-]*:\/\/)\S*$/i;

/** The URLs of a text that is a list, an access log or a sitemap. Any other text gives `undefined`. */
export function listedUrls(text: string): { urls: string[]; badLines: number } | undefined {
  // The editor finds the URLs anywhere in JSON, and the list reader only under a few names.
  if (/^\s*[{[]/.test(text)) return undefined;
  const list = { urls: [] as string[], badLines: 0 };
  const source = readUrlList((entry, _number, fault) => {
    if (!fault && WHOLE_ADDRESS.test(entry.trim())) list.urls.push(entry.trim());
    else if (entry.trim() !== '') list.badLines++;
  });
  try {
    source.write(text);
    source.end();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
  return list.urls.length > 2 * list.badLines ? list : undefined;
}

export function countRepeats(urls: readonly string[]): CountedUrl[] {
  return Array.from(
    groupBy(urls, (url) => url),
    ([url, repeats]) => ({ url, count: repeats.length }),
  );
}

/** A block for each pattern, the largest first, then a line for each URL that is like no other. */
export function surveyPatterns(urls: readonly CountedUrl[]): string {
  const groups = groupByPattern(urls, ({ url }) => url);
  const shown = ({ url }: CountedUrl): string => shorten(maskPassword(url), LONGEST_EXAMPLE);
  const lines = groups
    .filter(({ items }) => items.length > 1)
    .flatMap(({ host = '', route, pattern, items }) => [
      host + route,
      `  URLs     ${items.length} distinct, ${sum(items, ({ count }) => count)} in all`,
      `  Pattern  ${pattern}`,
      `  Example  ${shown(items[0] as CountedUrl)}`,
      '',
    ]);
  const singles = groups.flatMap(({ items }) => (items.length === 1 ? items : []));
  if (singles.length > 0) lines.push('Like no other');
  for (const single of singles) lines.push(`  ${shown(single)}${single.count > 1 ? ` (${single.count} times)` : ''}`);
  return `${lines.map(printable).join('\n').trimEnd()}\n`;
}
