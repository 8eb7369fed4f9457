import { LIMITS, NOTICES } from '../extract/limits';
import type { Occurrence } from '../extract/occurrence';
import { isPlainlyFine } from '../rules/plainly-fine';
import { RULES } from '../rules/registry';
import type { Report, Rule } from '../rules/rule';
import { needsReview } from '../rules/safety';
import { hasFacts, type Target, type Targets } from '../rules/targets';
import { Url } from '../rules/url';
import { byStart } from '../text/span';
import { messageOf } from '../text/user-error';
import type { Analysis } from './analyze';
import { type Config, DEFAULT_CONFIG, severityOf } from './config';
import { isIgnoredUrl } from './ignore-patterns';
import type { Problem } from './problem';
import { Suppressions } from './suppressions';
import { mergeExcess, sourceSpanOf, toFix } from './to-problem';

export interface CheckResult {
  /** In source order. */
  readonly problems: readonly Problem[];
  /** The targets that could not be looked up, one for each link. */
  readonly unchecked: readonly Target[];
  /** What the user should know about the check itself: a limit was passed, or a rule failed. */
  readonly notices: readonly string[];
}

const SYNTAX_RULES = RULES.filter((rule) => rule.check);
const TARGET_RULES = RULES.filter((rule) => rule.checkTarget);

/** Without `targets`, only the text of the URLs is judged. */
export function check(analysis: Analysis, config: Config = DEFAULT_CONFIG, targets?: Targets): CheckResult {
  const run = new CheckRun(analysis, config, targets);
  for (const occurrence of analysis.occurrences) {
    if (run.problems.length > LIMITS.findingsPerFile) break;
    run.checkOccurrence(occurrence);
  }
  if (run.problems.length > LIMITS.findingsPerFile) run.notices.add(NOTICES.findingsPerFile);
  const problems = run.problems.sort((a, b) => byStart(a.span, b.span)).slice(0, LIMITS.findingsPerFile);
  return { problems, unchecked: run.unchecked, notices: [...run.notices] };
}

class CheckRun {
  readonly problems: Problem[] = [];
  readonly unchecked: Target[] = [];
  readonly notices: Set<string>;
  private readonly suppressions: Suppressions;

  constructor(
    private readonly analysis: Analysis,
    private readonly config: Config,
    private readonly targets: Targets | undefined,
  ) {
    this.suppressions = new Suppressions(analysis);
    this.notices = new Set([...analysis.notices, ...this.suppressions.notices]);
  }

  checkOccurrence(occurrence: Occurrence): void {
    if (isIgnoredUrl(this.config, occurrence.text.value)) return;
    let url: Url | undefined;
    if (occurrence.role !== 'mention' && !isPlainlyFine(occurrence.text.masked)) {
      url = new Url(occurrence, this.analysis.charset);
      if (!this.checkSyntax(url)) return;
    }
    if (!this.targets || this.suppressions.covers(occurrence)) return;
    const target = this.targets.lookUp(occurrence);
    if (target?.unchecked !== undefined) this.unchecked.push(target);
    else if (target && hasFacts(target)) this.checkTarget(url ?? new Url(occurrence, this.analysis.charset), target);
  }

  /** Answers whether the URL is sound enough to be looked up. */
  private checkSyntax(url: Url): boolean {
    const before = this.problems.length;
    let isSound = true;
    for (const rule of SYNTAX_RULES) {
      if (!rule.stops && severityOf(this.config, rule) === 'off') continue;
      if (!this.runRule(rule, url) || !rule.stops) continue;
      isSound = false;
      if (rule.stops === 'all') break;
    }
    // The text after a missing quote is not meant as a URL at all.
    if (url.occurrence.isUnterminated) this.problems.splice(before + 1);
    return isSound;
  }

  private checkTarget(url: Url, target: Target): void {
    for (const rule of TARGET_RULES) this.runRule(rule, url, target);
  }

  /** Answers whether the rule found a fault, be it reported or silenced. */
  private runRule(rule: Rule, url: Url, target?: Target): boolean {
    const problems: Problem[] = [];
    let hasFound = false;
    let isDelicate: boolean | undefined;
    const report: Report = (range, message, suggestion) => {
      hasFound = true;
      const { occurrence } = url;
      const severity = severityOf(this.config, rule);
      const span = sourceSpanOf(url, range);
      if (severity === 'off' || this.suppressions.covers(occurrence, rule.name, span)) return;
      if (suggestion?.isSafe) isDelicate ??= needsReview(url);
      const fix = suggestion && toFix(url, range, suggestion, isDelicate === true);
      problems.push({ rule: rule.name, severity, span, message, occurrence, target, fix });
    };
    try {
      if (target) rule.checkTarget?.(target, url, report);
      else rule.check?.(url, report);
    } catch (error) {
      this.notices.add(`The rule ${rule.name} failed on a URL: ${messageOf(error)}`);
    }
    if (hasFound) this.problems.push(...mergeExcess(problems));
    return hasFound;
  }
}
