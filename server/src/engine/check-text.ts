import { LIMITS, NOTICES } from '../extract/limits';
import { UserError } from '../text/user-error';
import { analyze } from './analyze';
import { check } from './check';
import type { Config } from './config';
import { readConfig } from './parse-config';
import { type Finding, toFinding } from './problem';

export interface CheckTextOptions {
  /** Tells the language, and is the `file` of each finding. */
  readonly filename?: string | undefined;
  /** An editor's name for the language, such as `html`. It wins over the file name. */
  readonly languageId?: string | undefined;
  /** As in `.urlscope.json`. */
  readonly config?: Partial<Pick<Config, 'rules' | 'ignoreUrls'>> | undefined;
  /** Told of each limit that the text is past. Without it, a text too large to check at all throws. */
  readonly onNotice?: ((notice: string) => void) | undefined;
}

/** The findings of one document. It does no I/O, so links are not looked up. */
export function checkText(text: string, options: CheckTextOptions = {}): Finding[] {
  const { filename = '', languageId, config, onNotice } = options;
  const analysis = analyze(text, { filename, languageId });
  const { problems, notices } = check(analysis, config && readConfig(config));
  if (onNotice) for (const notice of notices) onNotice(notice);
  else if (text.length > LIMITS.fileSize) throw new UserError(NOTICES.fileSize);
  return problems.map((problem) => toFinding(analysis, problem, filename));
}
