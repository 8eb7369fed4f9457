import type { PatternRecord } from '../../pattern/maker';
import { parsePattern, separatorSources } from '../../pattern/syntax';
import { unitSource } from '../../pattern/units';
import { compareText, getOrAdd } from '../../text/collections';
import { treeLines } from '../tree';

interface Branch {
  /** Distinct URLs here and below. */
  count: number;
  /** The record whose pattern ends here. */
  record?: PatternRecord;
  children: Map<string, Branch>;
}

interface Line {
  label: string;
  branch: Branch;
  parent: Line | undefined;
}

const newBranch = (): Branch => ({ count: 0, children: new Map() });

/** The lines of a tree of the patterns, piece by piece, with the number of URLs under each. */
export function drawTree(records: readonly PatternRecord[]): Iterable<string> {
  const root = newBranch();
  for (const record of records) {
    const { separators, pieces } = parsePattern(record.ptn);
    const labels = separatorSources(separators).map(
      (source, index) => source + pieces[index]?.map(unitSource).join(''),
    );
    let branch = root;
    for (const label of record.host ? [record.host, ...labels] : labels) {
      branch = getOrAdd(branch.children, label, newBranch);
      branch.count += record.cnt;
    }
    branch.record = record;
    root.count += record.cnt;
  }

  const lines: Line[] = records.length > 0 ? [{ label: '.', branch: root, parent: undefined }] : [];
  for (const line of lines) {
    const children = [...line.branch.children].sort(([a, x], [b, y]) => y.count - x.count || compareText(a, b));
    for (const [label, branch] of children) lines.push(withChain({ label, branch, parent: line }));
  }
  return treeLines(lines, ({ label, branch: { count, record, children } }) => {
    return `${label} (${count}${record && children.size > 0 ? `, ${record.cnt} here` : ''})`;
  });
}

/** A chain without a fork reads best as one line. */
function withChain(line: Line): Line {
  while (!line.branch.record && line.branch.children.size === 1) {
    const [[label, branch]] = [...line.branch.children] as [[string, Branch]];
    line.label += label;
    line.branch = branch;
  }
  return line;
}
