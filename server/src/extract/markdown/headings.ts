import { parser } from '@lezer/markdown';
import type { DecodedText } from '../../text/decoded-text';
import { applyEdits, type Edit } from '../../text/span';
import { trimmedRange } from '../../uri/iri';
import type { Collector } from '../collector';
import { unescapeMarkdown } from './destination';
import { normalizeLabel } from './inline';

// `{#id}`, kramdown's `{: #id}`, and the `{/* #id */}` and `\{#id}` that MDX needs.
const ID = /^(\\?\{(?::|\/\*)?(?:[^{}#]* )?#)([^\s{}\\*]+)[^{}]*\}$/;
const LAST_BRACES = /\\?\{(?::|\/\*)? *[#.][^{}]*\}$/;
const HAS_MARKUP = /[\\&*_`[<]/;
// Lezer's inline parser is quadratic, and nobody links to a longer heading.
const LONGEST_WITH_MARKUP = 400;

/** Adds the id in a list of attributes such as `{#id .wide}`, and answers whether there is one. */
export function scanAttributeList(list: DecodedText, collector: Collector): boolean {
  const [, before = '', name] = ID.exec(list.value) ?? [];
  if (name) collector.anchor({ kind: 'id', name, text: list.slice(before.length, before.length + name.length) });
  return name !== undefined;
}

/** Adds the anchors of a heading, and gives back its words as written. */
export function scanHeading(content: DecodedText, labels: ReadonlySet<string>, collector: Collector): DecodedText {
  const whole = content.slice(...trimmedRange(content.value));
  const tailStart = Math.max(0, whole.length - LONGEST_WITH_MARKUP);
  const braces = LAST_BRACES.exec(whole.value.slice(tailStart));
  const wordsEnd = braces ? tailStart + braces.index : whole.length;
  const text = whole.slice(...trimmedRange(whole.value.slice(0, wordsEnd)));
  const hasOwnId = ID.test(whole.value.slice(wordsEnd));
  collector.anchor({ kind: 'heading', name: wordsOf(text.value, labels), text, hasOwnId });
  scanAttributeList(whole.slice(wordsEnd), collector);
  return text;
}

/** The text of the element that a renderer makes of a heading. */
function wordsOf(written: string, labels: ReadonlySet<string>): string {
  if (written.length > LONGEST_WITH_MARKUP) return written;
  const heading = written.replace(/[ \t]*(?:\r\n?|\n)[ \t]*/g, '\n');
  if (!HAS_MARKUP.test(heading)) return heading;
  // The word before it keeps `1. Setup` from being read as a list.
  const source = `a ${heading}`;
  const edits: Edit[] = [];
  /** Replaces a node, and so answers Lezer not to enter it. */
  const put = (start: number, end: number, text = ''): false => {
    edits.push({ start, end, text });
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
