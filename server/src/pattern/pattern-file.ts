import { UserError } from '../text/user-error';
import type { PatternRule } from './matcher';

/** A line of a pattern file: a JSON record with a `ptn`, or a pattern by itself if it starts with a slash. */
export function parsePatternLine(line: string): PatternRule {
  if (line.startsWith('/')) return { ptn: line };
  const { ptn, loose, host } = Object(parseRecord(line));
  if (typeof ptn !== 'string') throw new UserError('the record has no "ptn" with a pattern in quotes');
  if (loose !== undefined && typeof loose !== 'boolean') throw new UserError('"loose" must be true or false');
  if (host !== undefined && typeof host !== 'string') throw new UserError('"host" must be a name in quotes');
  return { ptn, loose, host };
}

function parseRecord(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new UserError('expected one JSON record a line, such as {"ptn": "/item/[0-9]+"}');
  }
}
