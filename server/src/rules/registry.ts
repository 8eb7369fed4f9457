import { invalidPort } from './invalid-port';
import type { Rule } from './rule';

/** Rules that stop all others come first. */
// biome-ignore format: one line a rule
export const RULES: readonly Rule[] = [
  invalidPort,
];

export const RULE_NAMES: readonly string[] = RULES.map(({ name }) => name);
