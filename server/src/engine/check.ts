// Runs the rules: first on the text of each URL, then on what the sound ones point to.

import type { ImportedConstants } from '../extract/expressions/values';
import { LIMITS, NOTICES } from '../extract/limits';
import type { Occurrence } from '../extract/occurrence';
import { isPlainlyFine } from '../rules/plainly-fine';
import { RULES } from '../rules/registry';
import type { Report, Rule } from '../rules/rule';
import { isFaulty, type Target } from '../rules/targets';
import { Url } from '../rules/url';
import { HOLE } from '../text/decoded-text';
import { byStart, overlaps } from '../text/span';
import { messageOf } from '../text/user-error';
import { activeContentOf } from './active-content';
import { type Analysis, isPastedMarkdown } from './analyze';
import { withBuiltUrls } from './built-urls';
import { checkCode } from './check-code';
import { type Config, DEFAULT_CONFIG, severityOf } from './config';
import { isIgnoredUrl } from './ignore-patterns';
import type { Problem } from './problem';
import { SpanIndex } from './span-index';
import { Suppressions } from './suppressions';
import { mergeExcess, sourceSpanOf, toFix } from './to-problem';

export interface CheckResult {
  /** In source order. */
  readonly problems: readonly Problem[];
  /** What the user should know about the check itself: a limit was passed, or a rule failed. */
  readonly notices: readonly string[];
}

/** What only the workspace can tell of a document. */
export interface Setting {
  readonly constants?: ImportedConstants | undefined;
  /** It is a part of a site that is served over `https:`. */
  readonly isSecure?: boolean | undefined;
}

const SYNTAX_RULES = RULES.filter((rule) => rule.check);
const LABEL_RULES = RULES.filter((rule) => rule.checkLabel);
const SECURE_PAGE_RULES = RULES.filter((rule) => rule.checkInSecurePage);
const TARGET_RULES = RULES.filter((rule) => rule.checkTarget);
const STOPPING = new Set(RULES.flatMap(({ name, stops }) => (stops ? [name] : [])));

/** Judges only the text of the URLs. */
export function check(analysis: Analysis, config: Config = DEFAULT_CONFIG): CheckResult {
  return new Check(analysis, config).result;
}

/** Whether it is looked up as a link. In markup, a tag at its start hides the strings in that tag. */
function hasOwnPath({ use, syntax, text }: Occurrence): boolean {
  return use !== 'unknown' && use !== 'parsed' && (syntax === 'code' || !text.masked.startsWith(HOLE));
}

/** The check of one document. Making it judges the text. */
export class Check {
  /** The URLs that are worth looking up: they are not ignored, and can lead somewhere as written. */
  readonly sound: readonly Occurrence[];
  private readonly problems: Problem[] = [];
  private readonly notices: Set<string>;
  private readonly suppressions: Suppressions;

  constructor(
    private readonly analysis: Analysis,
    private readonly config: Config,
    { constants, isSecure }: Setting = {},
  ) {
    this.suppressions = new Suppressions(analysis);
    this.notices = new Set([...analysis.notices, ...this.suppressions.notices]);
    const sound: Occurrence[] = [];
    for (const occurrence of analysis.occurrences) {
      if (this.isFull) break;
      if (isIgnoredUrl(config, occurrence.text.value) || !this.checkSyntax(occurrence)) continue;
      if (!this.suppressions.covers(occurrence)) sound.push(occurrence);
    }
    this.checkLabels();
    if (isSecure) this.checkSecurePage(sound);
    this.sound = analysis.scripts.length > 0 ? this.checkCode(sound, constants) : sound;
  }

  get result(): CheckResult {
    const problems = this.problems.toSorted((a, b) => byStart(a.span, b.span)).slice(0, LIMITS.findingsPerFile);
    return { problems, notices: [...this.notices, ...(this.isFull ? [NOTICES.findingsPerFile] : [])] };
  }

  /** Without those that are ignored, or are the start of a link. */
  get possiblePaths(): readonly Occurrence[] {
    const { analysis, config, sound } = this;
    if (analysis.possiblePaths.length === 0) return [];
    const links = new SpanIndex(sound.filter(hasOwnPath));
    return analysis.possiblePaths.filter(
      ({ text, span }) => !isIgnoredUrl(config, text.value) && !links.at(span.start),
    );
  }

  judge(occurrence: Occurrence, target: Target): void {
    if (this.isFull || !isFaulty(target)) return;
    const url = new Url(occurrence, this.analysis.charset);
    for (const rule of TARGET_RULES) this.run(rule, url, (report) => rule.checkTarget?.(target, url, report), target);
  }

  private get isFull(): boolean {
    return this.problems.length > LIMITS.findingsPerFile;
  }

  /** Answers whether the URL is sound enough to be looked up. */
  private checkSyntax(occurrence: Occurrence): boolean {
    if (occurrence.role === 'mention' || isPlainlyFine(occurrence.text.masked)) return true;
    const url = new Url(occurrence, this.analysis.charset);
    const before = this.problems.length;
    let isSound = true;
    for (const rule of SYNTAX_RULES) {
      if (!rule.stops && severityOf(this.config, rule) === 'off') continue;
      if (!this.run(rule, url, (report) => rule.check?.(url, report)) || !rule.stops) continue;
      isSound = false;
      if (rule.stops === 'all') break;
    }
    // The text after a missing quote is not meant as a URL at all.
    if (occurrence.isUnterminated) this.problems.splice(before + 1);
    return isSound;
  }

  /** Answers with the URLs to look up, now with those that the code puts together. */
  private checkCode(sound: readonly Occurrence[], constants: ImportedConstants | undefined): readonly Occurrence[] {
    const { analysis, config, suppressions } = this;
    try {
      const problems = checkCode(analysis, config, this.problems, constants);
      for (const each of problems)
        if (!suppressions.covers(each.occurrence, each.rule, each.span)) this.problems.push(each);
      const stopped = this.problems.filter(({ rule }) => STOPPING.has(rule)).map(({ span }) => span);
      const isSound = (whole: Occurrence): boolean =>
        !isIgnoredUrl(config, whole.text.value) &&
        !suppressions.covers(whole) &&
        !stopped.some((span) => overlaps(span, whole.span));
      return withBuiltUrls(sound, analysis, constants, isSound);
    } catch (error) {
      this.notices.add(`How its code builds URLs was not checked: ${messageOf(error)}`);
      return sound;
    }
  }

  private checkSecurePage(sound: readonly Occurrence[]): void {
    const { text, charset } = this.analysis;
    const insecure = sound.filter((occurrence) => /^http:/i.test(occurrence.text.value));
    if (insecure.length === 0 || /upgrade-insecure-requests/i.test(text)) return;
    for (const occurrence of insecure) {
      const content = activeContentOf(occurrence, text);
      if (!content || this.isFull) continue;
      const url = new Url(occurrence, charset);
      for (const rule of SECURE_PAGE_RULES)
        this.run(rule, url, (report) => rule.checkInSecurePage?.(content, url, report));
    }
  }

  private checkLabels(): void {
    const { labels, options } = this.analysis;
    if (!labels || labels.hasIncludes || isPastedMarkdown(options.filename ?? '')) return;
    for (const occurrence of labels.missing) {
      if (this.isFull) break;
      const url = new Url(occurrence);
      for (const rule of LABEL_RULES) this.run(rule, url, (report) => rule.checkLabel?.(labels.defined, url, report));
    }
  }

  /** Answers whether the rule found a fault, be it reported or silenced. */
  private run(rule: Rule, url: Url, apply: (report: Report) => void, target?: Target): boolean {
    const problems: Problem[] = [];
    let hasFound = false;
    try {
      apply((range, message, suggestion) => {
        hasFound = true;
        const { occurrence } = url;
        const severity = severityOf(this.config, rule);
        const span = sourceSpanOf(url, range);
        if (severity === 'off' || this.suppressions.covers(occurrence, rule.name, span)) return;
        const fix = suggestion && toFix(url, range, suggestion);
        problems.push({ rule: rule.name, severity, span, message, occurrence, target, fix });
      });
    } catch (error) {
      this.notices.add(`The rule ${rule.name} failed on a URL: ${messageOf(error)}`);
    }
    if (hasFound) this.problems.push(...mergeExcess(problems));
    return hasFound;
  }
}
