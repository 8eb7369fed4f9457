import { parser } from '@lezer/markdown';
import type { DecodedText } from '../../text/decoded-text';
import { applyEdits, type Edit, whole } from '../../text/span';
import { trimmedRange } from '../../uri/iri';
import { unescapeMarkdown } from './destination';
import { normalizeLabel } from './inline';
import type { Page } from './page';

// `{#id}`, kramdown's `{: #id}`, and the `{/* #id */}` and `\{#id}` that MDX needs.
const IS_ALWAYS_LIST = /^\\?\{(?::| *(?:\/\* *)?[#.])/;
const STARTS_WITH_KEY = /^\{ *[\w-]+=/;
const LAST_BRACES = /\\?\{[^{}]*\}$/;
const LAST_COMMENT = /<!-- *#[^\s<>]+ [^<>]*-->$/;
// A value is matched whole, so that a `#` in it is no id.
const VALUE = /"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<bare>[^\s}]*)/.source;
const ATTRIBUTE = new RegExp(String.raw`#(?<short>[^\s{}\\*]+)|(?<key>[\w-]+)=(?:${VALUE})`, 'g');
const HAS_MARKUP = /[\\&*_`[<]/;
// Lezer's inline parser is quadratic, and nobody links to a longer heading.
const LONGEST_WITH_MARKUP = 400;

function isAttributeList(braces: string, { options }: Page): boolean {
  return (
    IS_ALWAYS_LIST.test(braces) ||
    braces.startsWith('<!--') ||
    (options.hasAttributeLists === true && STARTS_WITH_KEY.test(braces))
  );
}

/** The id in a list of attributes such as `{#id .wide}` or `{: id="a" }`. */
function idIn(list: DecodedText): DecodedText | undefined {
  for (const { index, 0: written, groups = {} } of list.value.matchAll(ATTRIBUTE)) {
    const { short, key, double, single, bare } = groups;
    const id = key === 'id' ? (double ?? single ?? bare) : short;
    const end = index + written.length - ((double ?? single) === undefined ? 0 : 1);
    if (id) return list.slice(end - id.length, end);
  }
  return undefined;
}

export function scanAttributeList(list: DecodedText, page: Page): void {
  const id = isAttributeList(list.value, page) && idIn(list);
  if (id) page.collector.anchor({ kind: 'id', name: id.value, text: id, attributes: list.value });
}

/** Adds the anchors of a heading, and gives back its words as written. */
export function scanHeading(content: DecodedText, level: number, page: Page): DecodedText {
  const whole = content.slice(...trimmedRange(content.value));
  const braces = LAST_BRACES.exec(whole.value.slice(-LONGEST_WITH_MARKUP))?.[0];
  const comment = page.options.hasCommentIds
    ? LAST_COMMENT.exec(whole.value.slice(-LONGEST_WITH_MARKUP))?.[0]
    : undefined;
  const attributes = braces && isAttributeList(braces, page) ? braces : comment;
  const list = whole.slice(whole.length - (attributes?.length ?? 0));
  const text = whole.slice(...trimmedRange(whole.value.slice(0, whole.length - list.length)));
  const name = wordsOf(text.value, page.labels);
  page.collector.anchor({ kind: 'heading', name, text, level, attributes, hasOwnId: idIn(list) !== undefined });
  scanAttributeList(list, page);
  return text;
}

/** The text of the element that a renderer makes of a heading. */
export function wordsOf(written: string, labels: Page['labels'] = new Map()): string {
  if (written.length > LONGEST_WITH_MARKUP) return written;
  const heading = written.replace(/[ \t]*(?:\r\n?|\n)[ \t]*/g, '\n');
  if (!HAS_MARKUP.test(heading)) return heading;
  // The word before it keeps `1. Setup` from being read as a list.
  const source = `a ${heading}`;
  const edits: Edit[] = [];
  /** Replaces a node, and so answers Lezer not to enter it. */
  const put = (start: number, end: number, text = ''): false => {
    edits.push({ start: whole(start), end: whole(end), text });
    return false;
  };
  parser.parse(source).iterate({
    enter({ name, from, to, node }) {
      const markup = source.slice(from, to);
      if (from < (edits.at(-1)?.end ?? 0) && from >= (edits.at(-1)?.start ?? 0)) return false;
      if (name === 'Escape' || name === 'Entity') return put(from, to, unescapeMarkdown(markup));
      if (name === 'InlineCode') return put(from, to, markup.replace(/^`+|`+$/g, '').replace(/^ (.*\S.*) $/, '$1'));
      if (name === 'Autolink') return put(from, to, markup.slice(1, -1));
      if (['Image', 'HTMLTag', 'Comment', 'EmphasisMark'].includes(name)) return put(from, to);
      const link = node.parent;
      if (link?.name !== 'Link' || !/^(?:URL|Link(?:Mark|Label|Title))$/.test(name)) return true;
      const label = link.getChild('LinkLabel');
      const reference = label && label.to - label.from > 2 ? label : { from: link.from, to: label?.from ?? link.to };
      const isLink =
        source[link.to - 1] === ')' || labels.has(normalizeLabel(source.slice(reference.from, reference.to)));
      return isLink && put(from, markup === ']' ? link.to : to);
    },
  });
  return applyEdits(source, edits).slice(2);
}
