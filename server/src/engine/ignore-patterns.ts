// The `exclude` and `ignoreUrls` patterns of a config.

import picomatch from 'picomatch/posix';
import { getOrAdd, partition } from '../text/collections';
import { withoutFragment } from '../uri/parse';
import type { Config } from './config';

const fileMatchers = new WeakMap<readonly string[], (path: string) => boolean>();

/** `path` is absolute and uses `/`. As in `.gitignore`, a pattern covers all that is in a folder that it matches. */
export function isExcluded({ exclude, directory }: Config, path: string): boolean {
  if (exclude.length === 0) return false;
  const matches = getOrAdd(fileMatchers, exclude, compileExcludes);
  return matches(path.startsWith(`${directory}/`) ? path.slice(directory.length + 1) : path.replace(/^\//, ''));
}

function compileExcludes(patterns: readonly string[]): (path: string) => boolean {
  const toGlobs = (pattern: string): string[] => {
    const trimmed = pattern.replaceAll('\\', '/').replace(/\/$/, '');
    const glob = trimmed.includes('/') ? trimmed.replace(/^\.?\//, '') : `**/${trimmed}`;
    return [glob, `${glob}/**`];
  };
  const [negated, excluded] = partition(patterns, (pattern) => pattern.startsWith('!'));
  const kept = negated.flatMap((pattern) => toGlobs(pattern.slice(1)));
  return picomatch(excluded.flatMap(toGlobs), { dot: true, ignore: kept });
}

/** A pattern that matches a URL also covers it with any fragment. */
export function isIgnoredUrl({ ignoreUrls }: Config, url: string): boolean {
  if (ignoreUrls.length === 0) return false;
  const page = withoutFragment(url);
  return ignoreUrls.some((pattern) => matchesUrl(pattern, url) || matchesUrl(pattern, page));
}

/** `**` is any text and `*` any without a slash. `?`, brackets and braces, which URLs are full of, are themselves. */
function matchesUrl(pattern: string, url: string): boolean {
  if (pattern.endsWith('/**') && matchesUrl(pattern.slice(0, -3), url)) return true;
  const [prefix = '', ...rest] = pattern.split(/(\*+)/);
  if (!url.startsWith(prefix)) return false;
  // Tracking every offset that the pattern so far can end at takes linear time, where a regular expression may not.
  let ends = new Set([prefix.length]);
  for (let index = 0; index < rest.length; index += 2) {
    const [stars, literal = ''] = [rest[index], rest[index + 1]];
    const next = new Set<number>();
    for (let offset = 0, isOpen = false; offset <= url.length; offset++) {
      isOpen = ends.has(offset) || (isOpen && (stars !== '*' || url[offset - 1] !== '/'));
      if (isOpen && url.startsWith(literal, offset)) next.add(offset + literal.length);
    }
    ends = next;
  }
  return ends.has(url.length);
}
