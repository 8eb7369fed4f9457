import { groupBy } from '../text/collections';

interface TreeNode<Node> {
  readonly parent: Node | undefined;
}

/** Deeper than this a line is not indented further, or a long chain of pages would print a square of spaces. */
const MOST_LEVELS = 40;
const LEVEL_WIDTH = 4;

/** Draws nodes that come after their parents. It does not recurse, since a chain can be as long as a site. */
export function* treeLines<Node extends TreeNode<Node>>(
  nodes: readonly Node[],
  nameOf: (node: Node) => string,
): Generator<string> {
  const children = groupBy(nodes, ({ parent }) => parent);
  const stack = (children.get(undefined) ?? []).map((node) => ({ node, depth: 0, lead: '', isLast: true })).reverse();
  for (let entry = stack.pop(); entry; entry = stack.pop()) {
    const { node, depth, lead, isLast } = entry;
    const branch = depth === 0 ? '' : isLast ? '└── ' : '├── ';
    yield `${lead}${branch}${depth > MOST_LEVELS ? `(${depth}) ` : ''}${nameOf(node)}`;
    const more = depth === 0 || depth >= MOST_LEVELS ? '' : (isLast ? '' : '│').padEnd(LEVEL_WIDTH);
    for (const [index, child] of (children.get(node) ?? []).toReversed().entries()) {
      stack.push({ node: child, depth: depth + 1, lead: lead + more, isLast: index === 0 });
    }
  }
}
