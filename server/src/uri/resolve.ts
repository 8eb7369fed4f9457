import { UserError } from '../text/user-error';
import { type MainComponents, parse, recompose } from './parse';
import { maskPassword } from './password';

const DOT_SEGMENT = /(?:^|\/)\.\.?(?:\/|$)/;

/** RFC 3986 section 5.2.4. */
export function removeDotSegments(path: string): string {
  if (!DOT_SEGMENT.test(path)) return path;
  const segments = path.split('/');
  const firstKept = segments.findIndex((segment) => segment !== '.' && segment !== '..');
  if (firstKept < 0) return '';
  const output = [segments[firstKept] as string];
  for (let index = firstKept + 1; index < segments.length; index++) {
    const segment = segments[index] as string;
    if (segment === '..') output.pop();
    if (segment !== '.' && segment !== '..') output.push(`/${segment}`);
    else if (index === segments.length - 1) output.push('/');
  }
  return output.join('');
}

/** The target of a reference, by the strict algorithm of RFC 3986 section 5.2. */
export function resolve(base: string, reference: string): string {
  const parsedBase = parse(base);
  if (parsedBase.scheme === undefined) {
    throw new UserError(`The base "${maskPassword(base)}" has no scheme. Start it with one, such as https://.`);
  }
  return recompose(transform(parsedBase, parse(reference)));
}

/** Section 5.2.2. The base may itself be relative. */
export function transform(base: MainComponents, reference: MainComponents): MainComponents {
  const { scheme = base.scheme, authority, path, query, fragment } = reference;
  if (reference.scheme !== undefined || authority !== undefined) {
    return { scheme, authority, path: removeDotSegments(path), query, fragment };
  }
  if (path === '') return { ...base, query: query ?? base.query, fragment };
  const target = path.startsWith('/') ? path : directoryOf(base) + path;
  return { scheme, authority: base.authority, path: removeDotSegments(target), query, fragment };
}

/** Section 5.2.3. */
export function directoryOf({ authority, path }: MainComponents): string {
  return authority !== undefined && path === '' ? '/' : path.slice(0, path.lastIndexOf('/') + 1);
}
