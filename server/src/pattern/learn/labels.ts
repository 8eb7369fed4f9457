import { increment, sum } from '../../text/collections';
import { isDate, isYear, type Kind, kindOf } from './shape';

const NAMED_KINDS: readonly Kind[] = ['uuid', 'hash', 'version', 'locale', 'code', 'token'];

/** The name of a variable in a readable route. `before` is the route so far, and `after` the text that follows. */
export function labelOf(samples: readonly string[], before: string, after: string): string {
  const all = (pattern: RegExp): boolean => samples.every((sample) => pattern.test(sample));
  if (samples.every(isDate)) return 'date';
  if (samples.every(isYear)) return 'year';
  if (/(?:\{year\}|\b(?:19|20)\d\d)\W$/.test(before) && all(/^(?:0?[1-9]|1[0-2])$/)) return 'month';
  if (/(?:\{month\}|(?:\{year\}|\b(?:19|20)\d\d)\W\d\d)\W$/.test(before) && all(/^[0-3]?\d$/)) return 'day';
  if (all(/^\d+$/)) return numberLabel(before, after, all(/^\d$/));
  if (before.endsWith('#')) return 'fragment';
  if (all(/^-?\d+\.\d{4,}(?:,|$)/)) return 'number';
  const kinds = new Map<Kind, number>();
  for (const kind of samples.map(kindOf)) increment(kinds, kind);
  // Many random tokens read like text by chance.
  const kind = NAMED_KINDS.find((name) => (kinds.get(name) ?? 0) > samples.length / (name === 'token' ? 4 : 2));
  if (kind) return kind;
  if (/^\.[sx]?html?$/i.test(after)) return 'page';
  return !after.startsWith('.') && sum(samples, (sample) => /[a-z]-|-[a-z]/.test(sample)) > samples.length / 2
    ? 'slug'
    : 'name';
}

function numberLabel(before: string, after: string, isOneDigit: boolean): string {
  if (/page\W?$/i.test(before)) return 'page';
  if (after === 'x') return 'width';
  if (before.endsWith('{width}x')) return 'height';
  const followsId = /\{(?:id|n)\}[^/]$/.test(before);
  return followsId || (isOneDigit && !before.endsWith('/')) ? 'n' : 'id';
}
