import { sum } from '../collections';
import { kindOf, wordCount } from './shape';

export const isYear = (text: string): boolean => /^(?:19|20)\d\d$/.test(text);
export const isDate = (text: string): boolean =>
  /^(?:19|20)\d\d(-?)(?:0[1-9]|1[0-2])\1(?:0[1-9]|[12]\d|3[01])$/.test(text);

/** The name of a variable in a readable route. `before` is the route so far, and `after` the text that follows. */
export function labelOf(samples: readonly string[], before: string, after: string): string {
  const all = (pattern: RegExp): boolean => samples.every((sample) => pattern.test(sample));
  const most = (test: (sample: string) => boolean): boolean => sum(samples, test) > samples.length / 2;
  if (samples.every(isDate)) return 'date';
  if (samples.every(isYear)) return 'year';
  if (/(?:\{year\}|\b(?:19|20)\d\d)\W$/.test(before) && all(/^(?:0?[1-9]|1[0-2])$/)) return 'month';
  if (/(?:\{month\}|(?:\{year\}|\b(?:19|20)\d\d)\W\d\d)\W$/.test(before) && all(/^[0-3]?\d$/)) return 'day';
  if (all(/^\d+$/)) return /page\W?$/i.test(before) ? 'page' : all(/^\d$/) && !before.endsWith('/') ? 'n' : 'id';
  if (before.endsWith('#')) return 'fragment';
  const kinds = samples.map(kindOf);
  const kind = ['uuid', 'hash', 'version', 'locale', 'code', 'token'].find(
    (name) => sum(kinds, (other) => other === name) > samples.length / (name === 'token' ? 4 : 2),
  );
  if (kind) return kind;
  if (/^\.[sx]?html?$/i.test(after)) return 'page';
  if (after.startsWith('.')) return 'name';
  return most((sample) => /[a-z]-|-[a-z]/.test(sample) && wordCount(sample) > 1) ? 'slug' : 'name';
}
