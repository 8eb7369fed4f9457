import { shorten } from '../../text/printable';
import type { Explanation } from './explain';
import type { UrlNode } from './tree';

const LONGEST_LABEL = 40;
const LONGEST_VALUE = 160;
const LONGEST_FORM = 400;
const MOST_ROWS = 40;
const INDENT = '&emsp;';

// A hover is about ten lines high, so a part shares a row with the one before it if both are in one of these sets.
const ROWS = [
  ['scheme', 'user', 'password'],
  ['host', 'port'],
  ['start', 'directory', 'file', 'file type', 'params'],
];
const SEPARATOR = '&emsp;';

/** A hover's table, and the other forms below it. */
export function explanationAsMarkdown({ parts, forms, hasHoles }: Explanation): string {
  const rows = rowsOf(parts, '');
  const hidden = rows.length - MOST_ROWS;
  const below = [
    ...(hidden > 0 ? [`*${hidden} more: Inspect URL shows them all.*`] : []),
    ...forms.map(({ label, text }) => `${label}: ${asCode(shorten(text, LONGEST_FORM))}`),
    ...(hasHoles ? ['*What stands in ‹ › is filled in later.*'] : []),
  ];
  const table = ['| | |', '|:--|:--|', ...rows.slice(0, MOST_ROWS).map(([label, cell]) => `| ${label} | ${cell} |`)];
  return [table.join('\n'), below.join('  \n')].filter(Boolean).join('\n\n');
}

type Row = [label: string, cell: string];

function rowsOf(nodes: readonly UrlNode[], indent: string): Row[] {
  const rows: Row[] = [];
  nodes.forEach((node, index) => {
    const { label, value, isParameter, children = [] } = node;
    const last = rows.at(-1);
    if (isParameter) rows.push([indent, parameterCell(node)]);
    else if (last && sharesRow(nodes[index - 1]?.label, label)) last[1] += `${SEPARATOR}${label} ${valueCell(node)}`;
    else rows.push([indent + label, valueCell(node)]);
    const own = rows.at(-1) as Row;
    if (label === 'host' && !isParameter) {
      own[1] += children.map((spelling) => `${SEPARATOR}${spelling.label} ${valueCell(spelling)}`).join('');
      return;
    }
    const inner = rowsOf(children, value === undefined && !isParameter ? indent : indent + INDENT);
    // A query has no value but its parameters, so the first of them stands beside its label.
    if (own[1] === '') own[1] = inner.shift()?.[1] ?? '';
    for (const row of inner) rows.push(row);
  });
  return rows;
}

function sharesRow(before: string | undefined, label: string): boolean {
  return ROWS.some((row) => before !== undefined && row.includes(before) && row.includes(label));
}

function parameterCell(node: UrlNode): string {
  return `${asCell(shorten(node.label, LONGEST_LABEL))} ${node.value === undefined ? '' : '= '}${valueCell(node)}`;
}

function valueCell({ value, note }: UrlNode): string {
  const remark = value === '' ? 'empty' : note;
  return [value && asCell(shorten(value, LONGEST_VALUE)), remark && `*${remark}*`].filter(Boolean).join(' ');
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
