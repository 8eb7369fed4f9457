// The files that a piece of CSS in a string names, as in `backgroundImage: 'url(/rye.png)'` and Tailwind's `bg-[url(/rye.png)]`.
import type { DecodedText } from '../../text/decoded-text';
import type { Collector } from '../collector';

const PATH_IN_STYLE = /\burl\((["']?)(\/\w[^\s"'()]{0,500})\1\)/dg;

export function scanStylePaths(text: DecodedText, collector: Collector): void {
  for (const { indices } of text.masked.matchAll(PATH_IN_STYLE)) {
    const [start, end] = indices?.[2] ?? [0, 0];
    const place = { role: 'link', syntax: 'code', use: 'resource', isInDocument: false, viaRouter: false } as const;
    collector.url(text.slice(start, end), place);
  }
}
