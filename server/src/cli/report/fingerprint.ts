import { createHash } from 'node:crypto';
import type { Finding } from '../../engine/problem';

/**
 * Names a finding within its file by its rule and its URL, so that moved lines, other line ends and reworded messages
 * do not change it. Baselines store it: a change here needs a new version of their format.
 */
export function fingerprintOf({ rule, url }: Finding): string {
  return `${rule} ${createHash('sha256').update(url.replaceAll('\r', '')).digest('hex').slice(0, 16)}`;
}
