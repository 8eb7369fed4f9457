import { warn } from '../run-program';

const RANKS = { NOTSET: 2, DEBUG: 0, INFO: 1, WARN: 2, WARNING: 2, ERROR: 3, FATAL: 3 };

export type LogLevel = keyof typeof RANKS;
export const LOG_LEVELS = Object.keys(RANKS);

export function isLogged(level: LogLevel, threshold: LogLevel): boolean {
  return RANKS[level] >= RANKS[threshold];
}

export function log(level: LogLevel, threshold: LogLevel, message: string): void {
  if (isLogged(level, threshold)) warn(message);
}
