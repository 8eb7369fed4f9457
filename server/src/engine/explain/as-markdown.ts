import { shorten } from '../../text/printable';
import type { Explanation } from './explain';
import type { UrlNode } from './tree';

const LONGEST_LABEL = 40;
const LONGEST_VALUE = 160;
const LONGEST_FORM = 400;
const MOST_ROWS = 40;
const INDENT = '&emsp;';

/** A hover's table, and the other forms below it. */
export function explanationAsMarkdown({ parts, forms, hasHoles }: Explanation): string {
  const rows = parts.flatMap((node) => rowsOf(node, ''));
  const hidden = rows.length - MOST_ROWS;
  return [
    ['| URL | |', '|:--|:--|', ...rows.slice(0, MOST_ROWS)].join('\n'),
    ...(hidden > 0 ? [`*${hidden} more: Inspect URL shows them all.*`] : []),
    ...forms.map(({ label, text }) => `${label}: ${asCode(shorten(text, LONGEST_FORM))}`),
    ...(hasHoles ? ['*What stands in ‹ › is filled in later.*'] : []),
  ].join('\n\n');
}

function rowsOf({ label, isParameter, value, note, children = [] }: UrlNode, indent: string): string[] {
  const remark = value === '' ? 'empty' : note;
  const name = isParameter ? asCell(shorten(label, LONGEST_LABEL)) : label;
  const content = [value && asCell(shorten(value, LONGEST_VALUE)), remark && `*${remark}*`].filter(Boolean).join(' ');
  return [`| ${indent}${name} | ${content} |`, ...children.flatMap((child) => rowsOf(child, indent + INDENT))];
}

/** A code span, in which nothing is markup. The text must be printable. */
export function asCode(text: string): string {
  if (text === '') return '';
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  const padding = /^[` ]|[` ]$/.test(text) && text.trim() !== '' ? ' ' : '';
  return fence + padding + text + padding + fence;
}

/** Renderers disagree on a backslash before a bar in a code span, so such a value is escaped text instead. */
function asCell(text: string): string {
  if (text.includes('\\|')) return text.replace(/[!-/:-@[-`{-~]/g, (character) => `&#${character.charCodeAt(0)};`);
  return asCode(text).replaceAll('|', '\\|');
}
