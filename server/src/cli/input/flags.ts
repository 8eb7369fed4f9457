import type { Command } from 'commander';
import { UserError } from '../../text/user-error';

export interface InputFlags {
  ignore: boolean;
  config?: string;
  stdinFilename?: string;
}

export const STDIN = '-';

export function addInputOptions(command: Command): Command {
  return command
    .option('--config <file>', 'use this config, not the .urlscope.json nearest to each file')
    .option('--no-ignore', 'also read node_modules and what Git ignores')
    .option('--stdin-filename <path>', 'read standard input as if it were this file');
}

export function pathsOrDefault(given: readonly string[], { stdinFilename }: InputFlags): readonly string[] {
  const paths = given.map((each) => (each === '/dev/stdin' ? STDIN : each));
  if (paths.length === 0) return [stdinFilename === undefined ? '.' : STDIN];
  if (stdinFilename === undefined || paths.includes(STDIN)) return paths;
  throw new UserError('--stdin-filename is for standard input: give - as the path, or no path.');
}
