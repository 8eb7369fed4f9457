import { invalidPort } from './invalid-port';
import { missingFile } from './missing-file';
import { missingFragment } from './missing-fragment';
import type { Rule } from './rule';
import { wrongCase } from './wrong-case';

/** Rules that stop all others come first. */
// biome-ignore format: one line a rule
export const RULES: readonly Rule[] = [
  invalidPort,
  missingFile,
  wrongCase,
  missingFragment,
];

export const RULE_NAMES: readonly string[] = RULES.map(({ name }) => name);
