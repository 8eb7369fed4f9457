// What a check of files or of a site has found, as plain data that any format can print.
import type { Analysis } from '../../engine/analyze';
import { type Finding, type Location, locationOf, type Problem, toFinding } from '../../engine/problem';
import { maskPassword } from '../../uri/password';
import { type Excerpt, excerptOf } from './excerpt';
import { Secrets } from './secrets';

export const FORMATS = ['text', 'json', 'sarif', 'github'] as const;
export type Format = (typeof FORMATS)[number];

export interface Replacement extends Location {
  readonly text: string;
}

/** A finding, and what the formats show beside it. */
export interface Entry {
  readonly finding: Finding;
  /** The key of the target, where the fault is in what the URL points to. */
  readonly target?: string | undefined;
  readonly fix?: { readonly title: string; readonly isSafe: boolean } | undefined;
  /** Made for the text format. */
  readonly excerpt?: Excerpt | undefined;
  /** The edits of the fix. Made for SARIF, unless they would show a password. */
  readonly replacements?: readonly Replacement[] | undefined;
}

/** Something to know about the run itself. */
export interface Notice {
  readonly file: string;
  readonly message: string;
  /** A part of the job was not done, so the exit status is 2. */
  readonly isFailure?: boolean;
}

export interface Report {
  readonly files: number;
  /** What `files` counts, where that is not "file": "page". */
  readonly unit?: string;
  readonly urls: number;
  /** How many links are unchecked, by words that say which they are and how to get them checked. */
  readonly unchecked: ReadonlyMap<string, number>;
  readonly entries: readonly Entry[];
  readonly notices: readonly Notice[];
  /** What JSON says of each page that a crawl has read. */
  readonly pages?: readonly object[] | undefined;
  /** Whether `--fix` could be tried next. */
  readonly offersFixes?: boolean;
  /** How many findings were fixed, where that was asked for. */
  readonly fixed?: number | undefined;
  /** How many findings the baseline hides, and how many of those that it lists are gone. */
  readonly baseline?: { readonly hidden: number; readonly gone: number } | undefined;
}

/** The entries keep nothing of the analysis alive. */
export function toEntries(analysis: Analysis, problems: readonly Problem[], file: string, format: Format): Entry[] {
  const secrets = new Secrets(analysis.text, analysis.occurrences);
  const replacementsOf = ({ fix }: Problem): Replacement[] | undefined =>
    fix?.edits.every((edit) => edit.text === '' || (secrets.within(edit).length === 0 && isPlain(edit.text)))
      ? fix.edits.map((edit) => ({ ...locationOf(analysis, edit), text: edit.text }))
      : undefined;
  const entries = problems.map((problem) => ({
    finding: toFinding(analysis, problem, file),
    target: problem.target?.key,
    fix: problem.fix && { title: problem.fix.title, isSafe: problem.fix.isSafe },
    excerpt: format === 'text' ? excerptOf(problem.span, analysis.lines, secrets) : undefined,
    replacements: format === 'sarif' ? replacementsOf(problem) : undefined,
  }));
  // A slice of a string holds on to all of it, so the strings are copied.
  return entries.length > 0 ? structuredClone(entries) : [];
}

function isPlain(text: string): boolean {
  return maskPassword(text) === text;
}

export function uncheckedCount({ unchecked }: Report): number {
  return [...unchecked.values()].reduce((sum, count) => sum + count, 0);
}
