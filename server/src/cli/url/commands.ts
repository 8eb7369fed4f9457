import type { Command } from 'commander';
import { compareCommand } from './compare';
import { decodeCommand } from './decode';
import { encodeCommand } from './encode';
import { normalizeCommand } from './normalize';
import { parseCommand } from './parse';
import { resolveCommand } from './resolve';

/** The commands that work on URLs given directly. */
export const URL_COMMANDS: readonly Command[] = [
  parseCommand,
  normalizeCommand,
  resolveCommand,
  compareCommand,
  encodeCommand,
  decodeCommand,
];
