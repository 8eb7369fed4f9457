// The tags of template engines. They become holes before the markup is read, or a quote in one would end its attribute.
import type { DecodedText } from '../../text/decoded-text';
import { anyOf, forwardSearch, matchAt, skip } from '../../text/search';
import type { Span } from '../../text/span';
import type { Collector } from '../collector';
import { notePossiblePath } from '../strings/possible-paths';

const QUOTED_PATH = /\/(?<=["']\/)[\w./-]{2,200}(?=["'])/g;
const CLOSERS: Record<string, string> = {
  '{{!--': '--}}',
  '{{{': '}}}',
  '{{': '}}',
  '{%': '%}',
  '{#': '#}',
  '{!!': '!!}',
  '<%': '%>',
  '<?': '?>',
};
const OPENER = /\{\{(?:!--|\{)?|\{%|\{#(?=[\s-])|\{!!|<%|<\?(?=php|=|\s)/g;
const GO_COMMENT = /^\{\{-?\s*\/\*/;
export const IS_COMMENT = anyOf([/^\{#/, /^\{\{~?!/, GO_COMMENT, /^<%(?:#|--)/, /^\{%-?\s*(?:#|comment\b)/]);
const COMMENT_BLOCK = /^\{%-?\s*comment\b/;
const COMMENT_BLOCK_END = /\{%-?\s*endcomment\s*-?%\}|$/g;
const IS_STATEMENT = anyOf([
  /^\{[%#:/]/, // Jinja, Liquid and Svelte
  /^<%(?!=)/, // ERB and EJS
  /^<\?(?!=|php\s+(?:echo|print)\b)/, // PHP
  /^\{\{[-~#/^!]/, // Handlebars
  /^\{\{\s*(?:if|else|end|with|range)\b/, // Go
]);
const SHOWN_AS_CODE = /<(pre|code|script|style|textarea|samp|kbd|tt)[\s>]|<!--/gi;
const HOLDS_MARKUP = /<\/[a-z]|<a\s/i;
const CODE_MARK = anyOf([/["'`]/, /\}{1,3}|%[}>]|\?>|!!\}/, /\{(?:[{%]|!!)?|<[%?]/, HOLDS_MARKUP], 'gi');
const STRING_MARKS: Record<string, RegExp> = { '"': /\\.|"/gs, "'": /\\.|'/gs, '`': /`/g };
/** For a tag whose strings cannot be told from its code. */
const LONGEST_UNCLEAR_TAG = 5000;

/**
 * Finds the tags. A string inside one belongs to the template, whatever it holds. In a page that is not known to be
 * a template, a tag that would swallow markup outside its strings is only text.
 */
export function findTemplateTags(text: string, isKnownTemplate: boolean): Span[] {
  const tags: Span[] = [];
  const findNext = forwardSearch(text);

  function findCloser(start: number, opener: string): number | undefined {
    const closer = CLOSERS[opener] as string;
    const from = start + opener.length;
    const head = text.slice(start, start + 20);
    const first = findNext(closer, from);
    if (first === text.length) return undefined;
    // ERB and EJS end a tag at the first closer, even in a string.
    if (opener === '<%' && isKnownTemplate) return first;
    const isComment = IS_COMMENT.test(head);
    // A comment of Go's may hold other tags.
    const close = GO_COMMENT.test(head)
      ? findGoCommentCloser(from)
      : isComment
        ? undefined
        : skipCode(text, from, closer);
    if (close !== undefined) return close;
    if (opener[0] === '<' && (isKnownTemplate || text[from] === 'p')) return first;
    if (isComment && isKnownTemplate) return first;
    if (first - start >= LONGEST_UNCLEAR_TAG) return undefined;
    return isKnownTemplate || isComment || !HOLDS_MARKUP.test(text.slice(from, first)) ? first : undefined;
  }

  function findGoCommentCloser(from: number): number | undefined {
    const commentEnd = findNext('*/', from);
    const end = skip(/\*\/\s{0,20}-?\}\}/y, text, commentEnd);
    return end > commentEnd ? end - 2 : undefined;
  }

  for (let match = matchAt(OPENER, text, 0); match; ) {
    const { index: start, 0: opener } = match;
    const close = findCloser(start, opener);
    let end = start + opener.length;
    if (close !== undefined) {
      end = close + (CLOSERS[opener] as string).length;
      if (COMMENT_BLOCK.test(text.slice(start, end))) {
        const blockEnd = matchAt(COMMENT_BLOCK_END, text, end) as RegExpExecArray;
        end = blockEnd.index + blockEnd[0].length;
      }
      tags.push({ start, end });
    }
    match = matchAt(OPENER, text, end);
  }
  return tags;
}

/** Where the closer stands, if all before it is code and whole strings: no markup, other tag or stray quote. */
function skipCode(text: string, from: number, closer: string): number | undefined {
  let openBraces = 0;
  for (let match = matchAt(CODE_MARK, text, from); match; ) {
    const { index, 0: mark } = match;
    if (mark.startsWith(closer) && openBraces === 0) return index;
    if (mark === '{' || mark[0] === '}') {
      // Jinja ends no tag inside a dictionary. A tag of PHP or EJS may open a block that another closes.
      if (closer.endsWith('}')) openBraces = Math.max(0, openBraces + (mark === '{' ? 1 : -1));
      match = matchAt(CODE_MARK, text, index + 1);
      continue;
    }
    const marks = STRING_MARKS[mark];
    if (!marks || /[\w\\]/.test(text[index - 1] as string)) return undefined;
    let end = matchAt(marks, text, index + 1);
    while (end && end[0] !== mark) end = marks.exec(text);
    match = end && matchAt(CODE_MARK, text, end.index + 1);
  }
  return undefined;
}

function notePathsInTag(text: DecodedText, { start, end }: Span, collector: Collector): void {
  for (const { index, 0: path } of text.masked.slice(start, end).matchAll(QUOTED_PATH))
    notePossiblePath(
      text.slice(start + index, start + index + path.length),
      { hostStart: text.offsetInSource(start) },
      collector,
    );
}

/** Makes holes of the tags, and hands on the comments and the paths in them. */
export function maskTemplateTags(text: DecodedText, tags: readonly Span[], collector: Collector): DecodedText {
  for (const { start, end } of tags) {
    if (IS_COMMENT.test(text.masked.slice(start, start + 20))) collector.comment(text.slice(start, end), 'html');
    else notePathsInTag(text, { start, end }, collector);
  }
  return text.withHoles(tags);
}

/** Whether a tag stands in the page itself, and not in an example, a script or a comment. */
export function hasLiveTag(text: string, tags: readonly Span[]): boolean {
  let shownEnd = 0;
  for (const { start } of tags) {
    while (shownEnd <= start) {
      const shown = matchAt(SHOWN_AS_CODE, text, shownEnd);
      if (!shown || shown.index > start) return true;
      const close = matchAt(new RegExp(shown[1] ? `</${shown[1]}` : '-->', 'gi'), text, shown.index);
      shownEnd = close ? close.index + 1 : text.length;
    }
  }
  return false;
}

/** White space beside a statement such as `{% if a %}` may be trimmed or never printed, so it joins the hole. */
export function widenStatements(value: DecodedText): DecodedText {
  if (!value.hasHoles || !/\s/.test(value.masked)) return value;
  if (!value.holes.some(({ start, end }) => IS_STATEMENT.test(value.value.slice(start, end)))) return value;
  const spaces: Span[] = [];
  for (const { start, end } of value.holes) {
    let from = start;
    const floor = spaces.at(-1)?.end ?? 0;
    while (from > floor && /\s/.test(value.masked[from - 1] as string)) from--;
    spaces.push({ start: from, end: skip(/\s*/y, value.masked, end) });
  }
  return value.withHoles(spaces);
}
