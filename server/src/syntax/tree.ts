// The only file that knows Lezer. Its trees become plain nodes, without comments.

import { parser as javascript } from '@lezer/javascript';
import type { LRParser } from '@lezer/lr';
import { parser as python } from '@lezer/python';
import { getOrAdd } from '../text/collections';
import { inSequence } from '../text/search';
import { type Span, whole } from '../text/span';

/** `javascript` includes JSX. In `typescript`, `<T>value` is a cast. */
export type Dialect = 'javascript' | 'typescript' | 'tsx' | 'python';

export interface TreeNode extends Span {
  readonly name: string;
  readonly children: readonly TreeNode[];
}

export interface Tree {
  readonly top: TreeNode;
  readonly errors: readonly Span[];
}

const LEZER_DIALECTS = { javascript: 'jsx', typescript: 'ts', tsx: 'ts jsx' };
const COMMENTS = new Set(['LineComment', 'BlockComment', 'Comment', 'Hashbang']);
const NO_CHILDREN: readonly TreeNode[] = [];
const parsers = new Map<Dialect, LRParser>();

// A parser takes milliseconds to unpack its tables, so it is loaded when it is first needed.
function loadParser(dialect: Dialect): LRParser {
  return dialect === 'python' ? python : javascript.configure({ dialect: LEZER_DIALECTS[dialect] });
}

const JSX_COMMENT = inSequence(
  [
    /\{(?<=(?:[^=]>|\})\s{0,200}\{)\s*/, // after a tag or another expression
    /(?:\/\*(?:[^*]|\*(?!\/)){0,10000}\*\/\s*|\/\/.*\n\s*)+\}/,
  ],
  'g',
);

/** Right code that Lezer trips over, in a spelling of the same length that it reads. */
function respelled(code: string, dialect: Dialect): string {
  if (dialect === 'python') return code.replaceAll('\\\r\n', '\\\n ');
  return dialect === 'typescript'
    ? code
    : code.replace(JSX_COMMENT, (comment) => `{0${' '.repeat(comment.length - 3)}}`);
}

/** As the value of Vue's `:link="{ to: '/a' }"` is. Without parentheses it would be a block. */
const BARE_OBJECT = /^\s{0,200}\{\s{0,200}\w{1,40}:/;

/** `start` is added to every position. */
export function parseTree(code: string, dialect: Dialect, start: number): Tree {
  const isObject = dialect !== 'python' && BARE_OBJECT.test(code) && code.trimEnd().endsWith('}');
  const parser = getOrAdd(parsers, dialect, loadParser);
  const cursor = parser.parse(respelled(isObject ? `(${code})` : code, dialect)).cursor();
  const offset = start - Number(isObject);
  const errors: Span[] = [];
  const read = (): TreeNode => {
    const node = {
      name: cursor.name,
      start: whole(cursor.from + offset),
      end: whole(cursor.to + offset),
      children: NO_CHILDREN,
    };
    if (!cursor.firstChild()) return node;
    const children: TreeNode[] = [];
    do {
      if (cursor.type.isError) errors.push({ start: whole(cursor.from + offset), end: whole(cursor.to + offset) });
      if (!COMMENTS.has(cursor.name) && (cursor.from < cursor.to || !cursor.type.isError)) children.push(read());
    } while (cursor.nextSibling());
    cursor.parent();
    node.children = children;
    return node;
  };
  return { top: read(), errors };
}

export function childNamed(node: TreeNode | undefined, name: string): TreeNode | undefined {
  return node?.children.find((child) => child.name === name);
}

/** The child that follows the first one of this name. */
export function childAfter(node: TreeNode, name: string): TreeNode | undefined {
  const index = node.children.findIndex((child) => child.name === name);
  return index < 0 ? undefined : node.children[index + 1];
}

const BRACKETS = new Set(['(', ')', '[', ']', '{', '}', ';']);

/** The runs of nodes between commas, without the brackets around them. A gap, as in `[, a]`, is an empty run. */
export function commaSeparated(nodes: readonly TreeNode[]): TreeNode[][] {
  const runs: TreeNode[][] = [[]];
  for (const node of nodes) {
    if (node.name === ',') runs.push([]);
    else if (!BRACKETS.has(node.name)) runs.at(-1)?.push(node);
  }
  if (runs.at(-1)?.length === 0) runs.pop();
  return runs;
}

/** Whether a node is a keyword, an operator or punctuation. */
export function isToken({ name }: TreeNode): boolean {
  return !/^(?:[A-Z⚠]|this$|null$|super$)/.test(name) || name.endsWith('Op') || NAMED_TOKENS.has(name);
}

const NAMED_TOKENS = new Set(['Equals', 'Spread', 'Arrow', 'Star', 'Optional', 'At', 'Privacy']);
