import type { DecodedText } from '../text/decoded-text';
import type { Collector } from './collector';

/** How a comment opens and, unless the line's end does, closes. */
export type CommentStyle = readonly [open: string, close?: string];

export interface Language {
  readonly id: string;
  readonly name: string;
  /** In lower case, without the dot. */
  readonly extensions: readonly string[];
  /** Files known by their whole name, such as `Dockerfile`. */
  readonly filenames?: RegExp;
  /** The programs that a `#!` line names, for a script without an extension. */
  readonly interpreters?: RegExp;
  /** What editors call it, besides `id`. */
  readonly editorIds?: readonly string[];
  /** The usual style comes first. None if the language has no comments. */
  readonly comments: readonly CommentStyle[];
  /** Where its URLs are found, as Markdown, for the manual's table of languages. */
  readonly forms: string;
  /** Hands all that the text holds to the collector. It never throws, and reads `text.masked`. */
  scan(text: DecodedText, collector: Collector): void;
}
