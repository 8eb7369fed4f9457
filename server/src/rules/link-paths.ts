// How the rules on local links name a path and offer another.

import { HOLE, HOLES } from '../text/decoded-text';
import { printable } from '../text/printable';
import { applyEdits, type Edit, editBetween } from '../text/span';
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

/** `shown` is the path for a message, in quotes. */
export function linkTo(path: string | undefined, url: Url): (Suggestion & { readonly shown: string }) | undefined {
  if (!path || url.path.text === '') return undefined;
  const { shown, edits } = respelled(path, url);
  const title = `Link to ${shown}`;
  return { ...(path.includes(HOLE) ? { title, edits } : replaceWith(url.path.span, path, title)), shown };
}

/** Only what differs is written, since the rest may hold a hole. */
export function respelled(nearest: string, url: Url): { readonly shown: string; readonly edits: Edit[] } {
  const { text, span } = url.path;
  const edit = editBetween(text, withEndsOf(text, nearest));
  const path = applyEdits(url.text.value.slice(span.start, span.end), [edit]).replace(HOLES, '…');
  const edits = [{ ...edit, start: span.start + edit.start, end: span.start + edit.end }];
  return { shown: `"${printable(path)}"`, edits };
}

/** What other code adds at either end of a path is a hole in the route that was found, but is not in the text. */
function withEndsOf(written: string, nearest: string): string {
  const surplus = (count: (text: string) => number): number => Math.max(0, count(nearest) - count(written));
  const leading = (text: string): number => [...text].findIndex((each) => each !== HOLE);
  const trailing = (text: string): number => [...text].reverse().findIndex((each) => each !== HOLE);
  return nearest.slice(surplus(leading), nearest.length - surplus(trailing));
}
