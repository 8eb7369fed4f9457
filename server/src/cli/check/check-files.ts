import type { Analysis } from '../../engine/analyze';
import { check } from '../../engine/check';
import { isFixable } from '../../engine/fix';
import { plainText } from '../../extract/languages/plain-text';
import type { Source } from '../../node/read-source';
import type { Targets } from '../../rules/targets';
import { increment, sum } from '../../text/collections';
import { messageOf } from '../../text/user-error';
import { analyzeInput, type Input, misreadNotices, readInput } from '../input/input';
import type { Inputs } from '../input/inputs';
import { startProgress } from '../progress';
import { type Entry, type Notice, type Report, toEntries } from '../report/report';
import type { Fixer } from './fixer';
import type { CheckFlags } from './flags';
import { combineTargets, type Lookup } from './lookup';

interface FileResult {
  readonly urls: number;
  /** The reason for each link that is unchecked. */
  readonly unchecked: readonly string[];
  readonly entries: readonly Entry[];
  readonly notices: readonly Notice[];
  readonly hasFixes: boolean;
}

const PLAIN_TEXT = 'Read as plain text, which gets no syntax findings. Name its kind with --stdin-filename.';

/** Checks every file once, and a second time where a lookup or a fix calls for it. */
export class FileChecker {
  private readonly results = new Map<Input, FileResult>();

  constructor(
    private readonly inputs: Inputs,
    private readonly lookups: readonly Lookup[],
    private readonly flags: CheckFlags,
    private readonly fixer: Fixer | undefined,
  ) {}

  /** The files that could be read. */
  get checked(): Input[] {
    return [...this.results.keys()];
  }

  async run(): Promise<Report> {
    const { inputs, lookups, fixer, flags } = this;
    // A baseline or a fix may take away the first finding of a cause, and then the next is shown.
    const causesShown = flags.group && !fixer && flags.baseline === undefined ? new Set<string>() : undefined;
    await this.forEach('Checking', inputs.files, (input, _source, analysis) => {
      const targets = combineTargets(lookups.map((lookup) => lookup.firstTargets(input, analysis)));
      return this.checkOne(input, analysis, targets, causesShown);
    });
    const doubtful = new Set<string>();
    for (const lookup of lookups) for (const path of await lookup.settle()) doubtful.add(path);
    const again = this.checked.filter((each) => doubtful.has(each.path) || (fixer && this.results.get(each)?.hasFixes));
    await this.forEach(fixer ? 'Fixing' : 'Checking again', again, (input, source, analysis) => {
      const targetsOf = (version: Analysis): Targets | undefined =>
        combineTargets(lookups.map((lookup) => lookup.finalTargets(input, version)));
      const latest = fixer?.fix(input, source, analysis, targetsOf(analysis)) ?? analysis;
      return this.checkOne(input, latest, targetsOf(latest));
    });
    return this.toReport([...this.results.values()]);
  }

  private async forEach(
    label: string,
    files: readonly Input[],
    job: (input: Input, source: Source, analysis: Analysis) => FileResult,
  ): Promise<void> {
    if (files.length === 0) return;
    const progress = await startProgress({ label, unit: 'files', total: files.length });
    for (const [index, input] of files.entries()) {
      try {
        const source = readInput(input, this.inputs.notices);
        if (source) this.results.set(input, job(input, source, analyzeInput(input, source.text)));
        else this.results.delete(input);
      } catch (error) {
        this.inputs.notices.push({ file: input.name, message: `Not checked: ${messageOf(error)}`, isFailure: true });
      }
      progress.update(index + 1);
    }
    progress.stop();
  }

  private checkOne(
    { name, config, isAnonymous }: Input,
    analysis: Analysis,
    targets: Targets | undefined,
    causesShown?: Set<string>,
  ): FileResult {
    const { problems, unchecked, notices } = check(analysis, config, targets);
    const isUnrecognized = isAnonymous && analysis.language === plainText;
    const messages = [...notices, ...misreadNotices(analysis), ...(isUnrecognized ? [PLAIN_TEXT] : [])];
    return {
      urls: analysis.occurrences.length,
      unchecked: unchecked.map((target) => target.unchecked as string),
      entries: toEntries(analysis, problems, name, this.flags.format, causesShown),
      notices: messages.map((message) => ({ file: name, message })),
      hasFixes: problems.some((problem) => isFixable(problem, this.flags.unsafeFixes)),
    };
  }

  private toReport(results: readonly FileResult[]): Report {
    const unchecked = new Map<string, number>();
    for (const reason of results.flatMap((result) => result.unchecked)) {
      const advice = this.lookups.map((lookup) => lookup.adviceFor(reason)).find(Boolean) ?? reason;
      increment(unchecked, advice);
    }
    return {
      files: results.length,
      urls: sum(results, ({ urls }) => urls),
      unchecked,
      entries: results.flatMap(({ entries }) => entries),
      notices: [...this.inputs.notices, ...results.flatMap(({ notices }) => notices), ...(this.fixer?.notices ?? [])],
      offersFixes: !this.flags.unsafeFixes,
      fixed: this.flags.diff ? undefined : this.fixer?.count,
    };
  }
}
