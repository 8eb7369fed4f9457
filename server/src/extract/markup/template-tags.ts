// The tags of template engines. They become holes before the markup is read, or a quote in one would end its attribute.
import type { DecodedText } from '../../text/decoded-text';
import { forwardSearch, matchAt, skip } from '../../text/search';
import type { Span } from '../../text/span';
import type { Collector } from '../collector';

const CLOSERS: Record<string, string> = {
  '{{!--': '--}}',
  '{{{': '}}}',
  '{{': '}}',
  '{%': '%}',
  '{#': '#}',
  '<%': '%>',
  '<?': '?>',
};
const OPENER = /\{\{(?:!--|\{)?|\{%|\{#(?=[\s-])|<%|<\?(?=php|=|\s)/g;
export const IS_COMMENT = /^(?:\{#|\{\{~?!|\{\{-?\s*\/\*|<%(?:#|--)|\{%-?\s*(?:#|comment\b))/;
const COMMENT_BLOCK = /^\{%-?\s*comment\b/;
const COMMENT_BLOCK_END = /\{%-?\s*endcomment\s*-?%\}|$/g;
const IS_STATEMENT =
  /^(?:\{%|\{#|<%(?!=)|<\?(?!=|php\s+(?:echo|print)\b)|\{\{[-~#/^!]|\{\{\s*(?:if|else|end|with|range)\b|\{[#:/])/;
const SHOWN_AS_CODE = /<(pre|code|script|style|textarea|samp|kbd|tt)[\s>]|<!--/gi;
const HOLDS_MARKUP = /<\/[a-z]|<a\s/i;
const LONGEST_TAG = 5000;

/** Finds the tags. In a page that is not known to be a template, one that would swallow markup is only text. */
export function findTemplateTags(text: string, isKnownTemplate: boolean): Span[] {
  const tags: Span[] = [];
  const findNext = forwardSearch(text);
  for (let match = matchAt(OPENER, text, 0); match; ) {
    const { index: start, 0: opener } = match;
    const closer = CLOSERS[opener] as string;
    let end = start + opener.length;
    const close = findNext(closer, end);
    const isCode = opener[0] === '<' && (isKnownTemplate || text[end] === 'p');
    const isTag =
      close < text.length &&
      (isCode || (close - start < LONGEST_TAG && (isKnownTemplate || !HOLDS_MARKUP.test(text.slice(end, close)))));
    if (isTag) {
      end = close + closer.length;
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

/** Makes holes of the tags, and hands on the comments among them. */
export function maskTemplateTags(text: DecodedText, tags: readonly Span[], collector: Collector): DecodedText {
  for (const { start, end } of tags) {
    if (IS_COMMENT.test(text.masked.slice(start, start + 20))) collector.comment(text.slice(start, end), 'html');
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
