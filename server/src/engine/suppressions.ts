import type { Occurrence } from '../extract/occurrence';
import { RULE_NAMES } from '../rules/registry';
import { getOrAdd } from '../text/collections';
import { nearestWord } from '../text/edit-distance';
import type { Span } from '../text/span';
import type { Analysis } from './analyze';

// One in quotes or backticks is only spoken of.
const DIRECTIVE = /(?<![\w`'"-])urlscope-ignore-(line|next-line|file)(?!-?\w):?((?:[ \t,]+[a-z]\w*(?:-\w+)*)*)/g;
const EVERY_RULE = '*';
const WHOLE_FILE = -1;

/** What the `urlscope-ignore` comments of a document silence. */
export class Suppressions {
  readonly notices: string[] = [];
  private readonly rulesByLine = new Map<number, Set<string>>();

  constructor(private readonly analysis: Analysis) {
    const { lines } = analysis;
    for (const comment of analysis.directiveComments) {
      const lastLine = lines.lineAt(comment.toSource(0, comment.value.trimEnd().length).end);
      for (const { index, 1: reach, 2: words = '' } of comment.value.matchAll(DIRECTIVE)) {
        const ownLine = lines.lineAt(comment.toSource(index, index + 1).start);
        const line = reach === 'file' ? WHOLE_FILE : reach === 'line' ? ownLine : lastLine + 1;
        const rules = getOrAdd(this.rulesByLine, line, () => new Set<string>());
        for (const rule of this.rulesNamedBy(words.match(/[\w-]+/g) ?? [], ownLine)) rules.add(rule);
      }
    }
  }

  /**
   * Whether a rule is silenced on a span of the URL or, with no rule, whether all are. No comment can stand inside a
   * tag or a literal, so one for the line where that starts counts too.
   */
  covers(occurrence: Occurrence, rule: string = EVERY_RULE, span: Span = occurrence.span): boolean {
    if (this.rulesByLine.size === 0) return false;
    const offsets = [span.start, occurrence.span.start, occurrence.span.end, occurrence.hostStart];
    return [WHOLE_FILE, ...offsets.map((offset) => this.analysis.lines.lineAt(offset))].some((line) => {
      const rules = this.rulesByLine.get(line);
      return rules !== undefined && (rules.has(EVERY_RULE) || rules.has(rule));
    });
  }

  /** Other words are a reason, except a misspelt rule name, which must not silence every rule. */
  private rulesNamedBy(words: string[], line: number): string[] {
    const rules = words.filter((word) => RULE_NAMES.includes(word));
    const [first] = words;
    if (rules.length > 0) return rules;
    const meant = first === undefined ? undefined : nearestWord(first, RULE_NAMES);
    if (meant === undefined) return [EVERY_RULE];
    this.notices.push(`The comment on line ${line + 1} names no rule. Did you mean "${meant}"?`);
    return [];
  }
}
