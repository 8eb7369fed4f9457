// How the rules on local links name a path and offer another.

import { printable } from '../text/printable';
import type { Suggestion } from './rule';
import { replaceWith } from './rule';
import type { Url } from './url';

const LONGEST_PATH = 60;

/** A long path loses its start, since its end names the file. */
export function showPath(url: Url): string {
  const { start, end } = url.path.span;
  const from = Math.max(start, end - LONGEST_PATH);
  return `"${from > start ? '…' : ''}${url.show({ start: from, end }).toWellFormed()}"`;
}

export function linkTo(path: string | undefined, url: Url): Suggestion | undefined {
  return path && url.path.text !== '' ? replaceWith(url.path.span, path, `Link to "${printable(path)}"`) : undefined;
}
