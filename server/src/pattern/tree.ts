import { compareText, getOrAdd } from './collections';
import type { PatternRecord } from './maker';
import { parsePattern, separatorSources } from './syntax';
import { unitSource } from './units';

interface Branch {
  /** Distinct URLs here and below. */
  count: number;
  /** The record whose pattern ends here. */
  record?: PatternRecord;
  children: Map<string, Branch>;
}

const newBranch = (): Branch => ({ count: 0, children: new Map() });

/** The lines of a tree of the patterns, piece by piece, with the number of URLs under each. */
export function drawTree(records: readonly PatternRecord[]): string[] {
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

  const lines: string[] = [];
  const pending = records.length > 0 ? [{ label: '.', branch: root, lead: '', indent: '' }] : [];
  for (let next = pending.pop(); next; next = pending.pop()) {
    let { label, branch, lead, indent } = next;
    // A chain without a fork reads best as one line.
    while (branch !== root && !branch.record && branch.children.size === 1) {
      const [[more, child]] = [...branch.children] as [[string, Branch]];
      label += more;
      branch = child;
    }
    const own = branch.record && branch.children.size > 0 ? `, ${branch.record.cnt} here` : '';
    lines.push(`${lead}${label} (${branch.count}${own})`);
    const lastFirst = [...branch.children].sort(([a, x], [b, y]) => x.count - y.count || compareText(b, a));
    for (const [index, [name, child]] of lastFirst.entries()) {
      const [fork, gap] = index === 0 ? ['└── ', '    '] : ['├── ', '│   '];
      pending.push({ label: name, branch: child, lead: indent + fork, indent: indent + gap });
    }
  }
  return lines;
}
