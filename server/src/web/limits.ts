import { LIMITS } from '../extract/limits';

/** What keeps a faulty or hostile server from holding up a run. */
export const WEB_LIMITS = {
  /** As many as browsers follow. */
  redirects: 20,
  headerBytes: 64 * 1024,
  /** After decompression. */
  pageBytes: LIMITS.fileSize,
  /** How many time-outs a page may take in all, so that a trickle of bytes ends too. */
  timeoutsPerPage: 3,
  /** Text compresses to about a tenth. A large body that grows by more than this is a bomb. */
  compressionRatio: 200,
  /** A URL whose server asks for a longer wait is not tried again. */
  waitSeconds: 60,
  /** Requests under way to all hosts together. */
  totalConcurrency: 64,
} as const;

export const WEB_DEFAULTS = {
  timeoutSeconds: 10,
  /** Someone who waits for one file has more patience than a check of many links. */
  singleTimeoutSeconds: 30,
  retries: 2,
  /** As many connections as a browser opens to one host. */
  concurrency: 6,
  downloadMegabytes: 1000,
  maxPages: 200_000,
} as const;

export const CACHE_FILE_NAME = '.urlscope-cache.json';
