// Gives the driver the files that the command line names, and gathers its results into a report.
import type { Config } from '../../engine/config';
import { getOrAdd, increment, sum } from '../../text/collections';
import { messageOf } from '../../text/user-error';
import type { Answer, Batch, Judgement, Lookup, Result } from '../../workspace/driver';
import { Driver } from '../../workspace/driver';
import { LocalLookup } from '../../workspace/local-lookup';
import type { Workspace } from '../../workspace/workspace';
import { analyzeInput, type Input, readInput } from '../input/input';
import type { Inputs } from '../input/inputs';
import { missingRoots, namedSites, workspaceAround } from '../input/workspace';
import { type Progress, withProgress } from '../progress';
import type { Notice, Report } from '../report/report';
import { faultyRouteLists } from '../routes/run-routes';
import { type FileFindings, findingsOf, type InputDocument } from './file-findings';
import type { Fixer } from './fixer';
import type { CheckFlags } from './flags';
import { jobOfThisThread, type Partner, startSecondThread } from './second-thread';
import { swapAnchors } from './shared-anchors';

/** Plain data, which a second thread gets too. */
interface Job extends Pick<Inputs, 'files' | 'folders' | 'stdin'> {
  readonly flags: CheckFlags;
}

/** What came of one file. It has no result if it could not be read. */
interface Outcome {
  result?: Result<FileFindings> | undefined;
  readonly failures: Notice[];
}

const UNNAMED: Answer = { kind: 'unchecked', reason: 'unnamed' };

/** Gives the report, and the names of the files that could be read. */
export async function checkFiles(
  inputs: Inputs,
  flags: CheckFlags,
  fixer: Fixer | undefined,
  web: Lookup<InputDocument> | undefined,
): Promise<[Report, string[]]> {
  const { files, folders, stdin } = inputs;
  const job = { files, folders, stdin, flags };
  const checker = new FileChecker(job, web);
  const staysHere = web !== undefined || files.some(({ piped }) => piped);
  const partner = staysHere ? undefined : startSecondThread(job, files.length);
  const total = files.length;
  await withProgress({ label: 'Checking', unit: 'files', total }, (progress) => checker.check(partner, progress));
  if (partner?.takesPart)
    for (const entry of await partner.receive<Map<string, Outcome>>()) checker.outcomes.set(...entry);
  partner?.leave();
  // Only now that every link is answered, so that a run which is stopped has changed nothing.
  if (fixer) await checker.fix(fixer);

  const outcomes = files.map(({ path, name }) => ({ name, failures: [], ...checker.outcomes.get(path) }));
  const checked = outcomes.flatMap(({ name, result }) => (result ? { name, ...result } : []));
  const unchecked = new Map<string, number>();
  for (const result of checked) for (const reason of result.unchecked) increment(unchecked, reason);
  const report: Report = {
    files: checked.length,
    urls: sum(checked, ({ urls }) => urls),
    followed: sum(checked, ({ followed }) => followed),
    unchecked,
    uncheckedLinks: flags.showUnchecked ? checked.flatMap(({ findings }) => findings.uncheckedLinks) : undefined,
    entries: checked.flatMap(({ findings }) => findings.entries),
    notices: [
      ...inputs.notices,
      ...outcomes.flatMap(({ failures }) => failures),
      ...missingRoots([...checker.configs.values()]),
      ...(await faultyRouteLists([...checker.configs.values()], checker.workspace)),
      ...checked.flatMap(({ name, findings }) => findings.notices.map((message) => ({ file: name, message }))),
      ...(fixer?.notices ?? []),
    ],
    offersFixes: !flags.unsafeFixes,
    fixed: flags.diff ? undefined : fixer?.count,
  };
  return [report, checked.map(({ name }) => name)];
}

/** All that the second thread does. */
export async function checkShareOfFiles(): Promise<void> {
  const [job, partner] = jobOfThisThread<Job>() ?? [];
  if (!job || !partner) return;
  const checker = new FileChecker(job, undefined);
  await checker.check(partner);
  partner.send(checker.outcomes);
  partner.leave();
}

class FileChecker {
  /** By path. */
  readonly outcomes = new Map<string, Outcome>();
  /** Each as it holds for this run, where `--root` and `--base-url` take the place of its sites. */
  readonly configs = new Map<Config, Config>();
  readonly workspace: Workspace;
  private readonly driver: Driver<InputDocument>;
  private partner: Partner | undefined;

  constructor(
    private readonly job: Job,
    web: Lookup<InputDocument> | undefined,
  ) {
    const sites = namedSites(job.flags, job.folders);
    for (const { config } of job.files) getOrAdd(this.configs, config, () => (sites ? { ...config, sites } : config));
    this.workspace = workspaceAround(job, [...this.configs.values()]);
    const local = new LocalLookup(this.workspace, true);
    const amongFiles: Lookup<InputDocument> = {
      ask: async (document, occurrences) => {
        const answers = await local.ask(document, occurrences);
        return document.input.isAnonymous ? answers.map((answer) => answer && UNNAMED) : answers;
      },
      findSlips: (document, paths) => local.findSlips(document, document.input.isAnonymous ? [] : paths),
      settle: async () => {
        if (this.partner?.takesPart) await swapAnchors(this.partner, this.workspace, this.outcomes.keys());
        this.partner = undefined;
        await local.settle();
      },
    };
    this.driver = new Driver(web ? [amongFiles, web] : [amongFiles], job.flags.showUnchecked);
  }

  check(partner: Partner | undefined, progress?: Progress): Promise<void> {
    const { files, flags } = this.job;
    // Grouped text shows one excerpt for each cause, unless a baseline or a fix takes away the first finding of that.
    const causesShown = flags.group && !flags.fix && flags.baseline === undefined ? new Set<string>() : undefined;
    const presented = new Set<Input>();
    const present = (judgement: Judgement<InputDocument>): FileFindings => {
      const { input } = judgement.document;
      const isFirst = !presented.has(input);
      presented.add(input);
      return findingsOf(judgement, flags, isFirst ? causesShown : undefined);
    };
    function* inTurn(): Generator<Input> {
      for (const index of partner?.share([...files.keys()]) ?? files.keys()) {
        progress?.update(index);
        yield files[index] as Input;
      }
      // Requests have a bar of their own.
      progress?.stop();
    }
    this.partner = partner;
    return this.driver.checkAll(this.batchOf(inTurn(), present));
  }

  fix(fixer: Fixer): Promise<void> {
    const fixable = this.job.files.filter(({ path }) => this.outcomes.get(path)?.result?.findings.hasFixes);
    const present = async (judgement: Judgement<InputDocument>): Promise<FileFindings> => {
      const { document, problems } = judgement;
      const analysis = fixer.fix(document.input, document.source, document.analysis, problems);
      const latest = analysis === document.analysis ? judgement : await this.driver.check({ ...document, analysis });
      return findingsOf(latest, this.job.flags);
    };
    return this.driver.checkAll({ ...this.batchOf(fixable, present), settlesEach: true });
  }

  private batchOf(
    keys: Iterable<Input>,
    present: Batch<Input, InputDocument, FileFindings>['present'],
  ): Batch<Input, InputDocument, FileFindings> {
    const outcomeOf = ({ path }: Input): Outcome => getOrAdd(this.outcomes, path, () => ({ failures: [] }));
    return {
      keys,
      open: (input) => this.open(input, outcomeOf(input).failures),
      present,
      report: (input, result) => {
        outcomeOf(input).result = result;
      },
      onError: (input, error) => {
        outcomeOf(input).failures.push({
          file: input.name,
          message: `Not checked: ${messageOf(error)}`,
          isFailure: true,
        });
      },
    };
  }

  private async open(input: Input, failures: Notice[]): Promise<InputDocument | undefined> {
    const source = readInput(input, failures);
    if (!source) return undefined;
    const document = await this.workspace.documentOf(
      input.path,
      { analyzeAs: (language) => analyzeInput(input, source.text, { language }) },
      this.configs.get(input.config) as Config,
    );
    return { ...document, input, source, isStdin: source.bytes === this.job.stdin };
  }
}
