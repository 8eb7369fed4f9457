// Scan, resolve, judge. The command line, the editor and the crawler differ only in their documents and lookups.
import type { Analysis } from '../engine/analyze';
import { Check, type CheckResult, type Setting } from '../engine/check';
import type { Config } from '../engine/config';
import type { Occurrence } from '../extract/occurrence';
import { isFaulty, type Target } from '../rules/targets';

export interface Document extends Setting {
  readonly analysis: Analysis;
  readonly config: Config;
}

/** A target that is known once its lookup has settled. Links to one place share it. */
export interface Pending {
  readonly target: Target | undefined;
}

/** Nothing for a URL that points to no place of the lookup's kind. */
export type Answer = Target | Pending | undefined;

/** A way to learn what URLs point to: among the files, or on the web. */
export interface Lookup<Read extends Document> {
  /** One answer for each occurrence. */
  ask(document: Read, occurrences: readonly Occurrence[]): Answer[] | Promise<Answer[]>;
  /** The misspelt ones among strings that only look like paths. Those are not counted as links. */
  findSlips?(document: Read, paths: readonly Occurrence[]): Promise<ReadonlyMap<Occurrence, Target>>;
  /** Gives all that is pending its target. */
  settle?(): Promise<void>;
}

/** What a check of one document adds to the totals. */
export interface Tally {
  readonly urls: number;
  /** How many links were followed to their end, be that good or bad. */
  readonly followed: number;
  /** The reason for each link that was not. */
  readonly unchecked: readonly string[];
}

export interface Judgement<Read extends Document> extends Tally, CheckResult {
  readonly document: Read;
  readonly targets: ReadonlyMap<Occurrence, Target>;
}

/** Turns a judgement into plain data, which keeps nothing of the document alive. */
export type Presenter<Read extends Document, Findings> = (judgement: Judgement<Read>) => Findings | Promise<Findings>;

export interface Result<Findings> extends Tally {
  readonly findings: Findings;
}

/** A result that lacks the links which are pending. */
export interface Scan<Findings> extends Result<Findings> {
  readonly pending: readonly Pending[];
}

/** Nothing if the document has gone. */
type Opened<Read> = Read | undefined | Promise<Read | undefined>;

export interface Batch<Key, Read extends Document, Findings> {
  readonly keys: Iterable<Key>;
  open(key: Key): Opened<Read>;
  readonly present: Presenter<Read, Findings>;
  /** Gets every key once, though not in their order. */
  report(key: Key, result: Result<Findings> | undefined): void | Promise<void>;
  /** A document that fails costs only itself. */
  onError(key: Key, error: unknown): void;
  /** No document waits for the others, so each is presented only once, as it must be where that rewrites it. */
  readonly settlesEach?: boolean;
  /** Awaited before each document. It may throw to end the batch. */
  pace?(): Promise<void>;
}

export class Driver<Read extends Document> {
  /** A link that one lookup leaves unchecked goes on to the next. With `listsUnchecked`, such a link is a finding. */
  constructor(
    private readonly lookups: readonly Lookup<Read>[],
    private readonly listsUnchecked = false,
  ) {}

  async check(document: Read): Promise<Judgement<Read>> {
    const [check, answers] = await this.resolve(document);
    if (answers.some(isOpen)) await this.settle();
    return judge(document, check, answers);
  }

  /** Reads each document once, and a second time only to place a finding that had to wait. */
  async checkAll<Key, Findings>(batch: Batch<Key, Read, Findings>): Promise<void> {
    const { keys, open, present, report, onError, pace } = batch;
    const waiting = new Map<Key, Scan<Findings>>();
    const inTurn = async (all: Iterable<Key>, step: (key: Key) => Promise<unknown>): Promise<void> => {
      for (const key of all) {
        await pace?.();
        await step(key).catch((error) => onError(key, error));
      }
    };
    await inTurn(keys, async (key) => {
      const document = await open(key);
      if (!document) return report(key, undefined);
      if (batch.settlesEach) return report(key, await resultOf(await this.check(document), present));
      const { pending, ...result } = await this.scan(document, present);
      return pending.length > 0 ? waiting.set(key, { ...result, pending }) : report(key, result);
    });
    await this.settle();
    await inTurn(waiting.keys(), async (key) =>
      report(key, await this.finish(waiting.get(key) as Scan<Findings>, () => open(key), present)),
    );
  }

  /** For documents that arrive by themselves: `scan` each, `settle` once, and `finish` each. */
  async scan<Findings>(document: Read, present: Presenter<Read, Findings>): Promise<Scan<Findings>> {
    const [check, answers] = await this.resolve(document);
    return { ...(await resultOf(judge(document, check, answers), present)), pending: answers.filter(isOpen) };
  }

  async settle(): Promise<void> {
    for (const lookup of this.lookups) await lookup.settle?.();
  }

  async finish<Findings>(
    scan: Scan<Findings>,
    open: () => Opened<Read>,
    present: Presenter<Read, Findings>,
  ): Promise<Result<Findings> | undefined> {
    const targets = scan.pending.flatMap(({ target }) => target ?? []);
    const { followed, unchecked } = tallyOf(targets);
    if (!targets.some(isFaulty) && !(this.listsUnchecked && unchecked.length > 0)) {
      const { urls, findings } = scan;
      return { urls, followed: scan.followed + followed, unchecked: [...scan.unchecked, ...unchecked], findings };
    }
    const document = await open();
    return document && resultOf(await this.check(document), present);
  }

  /** The answers are for the check's sound URLs. */
  private async resolve(document: Read): Promise<[Check, Answer[]]> {
    const check = new Check(document.analysis, document.config, document);
    const [first, ...others] = this.lookups;
    const answers = (await first?.ask(document, check.sound)) ?? [];
    for (const [path, target] of (await first?.findSlips?.(document, check.possiblePaths)) ?? [])
      check.judge(path, target);
    for (const lookup of others) {
      const left = [...check.sound.keys()].filter((index) => !isAnswered(answers[index]));
      const more = await lookup.ask(
        document,
        left.map((index) => check.sound[index] as Occurrence),
      );
      left.forEach((index, at) => {
        if (!answers[index] || isAnswered(more[at])) answers[index] = more[at];
      });
    }
    return [check, answers];
  }
}

async function resultOf<Read extends Document, Findings>(
  judgement: Judgement<Read>,
  present: Presenter<Read, Findings>,
): Promise<Result<Findings>> {
  const { urls, followed, unchecked } = judgement;
  return { urls, followed, unchecked, findings: await present(judgement) };
}

/** Nothing while it is pending. */
export function targetOf(answer: Answer): Target | undefined {
  return answer && 'target' in answer ? answer.target : answer;
}

function isOpen(answer: Answer): answer is Pending {
  return answer !== undefined && targetOf(answer) === undefined;
}

function isAnswered(answer: Answer): boolean {
  return answer !== undefined && ('target' in answer || answer.kind !== 'unchecked');
}

function tallyOf(targets: Iterable<Target>): Omit<Tally, 'urls'> {
  const unchecked: string[] = [];
  let followed = 0;
  for (const target of targets) {
    if (target.kind === 'unchecked') unchecked.push(target.reason);
    else followed++;
  }
  return { followed, unchecked };
}

function judge<Read extends Document>(document: Read, check: Check, answers: readonly Answer[]): Judgement<Read> {
  const targets = new Map<Occurrence, Target>();
  answers.forEach((answer, index) => {
    const target = targetOf(answer);
    if (!target) return;
    targets.set(check.sound[index] as Occurrence, target);
    check.judge(check.sound[index] as Occurrence, target);
  });
  // A request that is joined from parts is looked up although none of them is a URL.
  const urls = Math.max(document.analysis.occurrences.length, targets.size);
  return { ...check.result, ...tallyOf(targets.values()), urls, document, targets };
}
