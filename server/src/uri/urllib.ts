// The operations of Python's urllib.parse, on the rules of RFC 3986. As in Python, an absent part is "".
import { lowerCaseAscii } from './characters';
import { type MainComponents, parse, parseWithValidScheme, recompose, splitParams } from './parse';
import { directoryOf, removeDotSegments, transform } from './resolve';

interface NetlocDetails {
  username: string | undefined;
  password: string | undefined;
  /** In lower case, and without the brackets of an IPv6 address. */
  hostname: string | undefined;
  /** `undefined` unless it is a number up to 65535. */
  port: number | undefined;
}

export interface SplitParts {
  scheme: string;
  netloc: string;
  path: string;
  query: string;
  fragment: string;
}

export interface ParseParts extends SplitParts {
  params: string;
}

/** The results can also be unpacked in Python's order: `const [scheme, netloc] = urlsplit(url)`. */
export type SplitResult = SplitParts & NetlocDetails & Iterable<string>;
export type ParseResult = ParseParts & NetlocDetails & Iterable<string>;
export type DefragResult = { url: string; fragment: string } & Iterable<string>;

const SPLIT_ORDER = ['scheme', 'netloc', 'path', 'query', 'fragment'] as const;
const PARSE_ORDER = ['scheme', 'netloc', 'path', 'params', 'query', 'fragment'] as const;

// An empty `//`, `;`, `?` or `#` carries meaning but leaves no trace in the fields. A symbol survives `{ ...parts }`.
const EMPTY_PARTS = Symbol('empty parts');
type Remembering = { [EMPTY_PARTS]?: string[] };

function result<Fields extends object>(
  fields: Fields,
  order: readonly (keyof Fields)[],
  empty: string[] = [],
): Fields & Iterable<string> {
  if (empty.length > 0) (fields as Remembering)[EMPTY_PARTS] = empty;
  return Object.defineProperty(fields, Symbol.iterator, {
    value: () => order.map((name) => fields[name]).values(),
  }) as Fields & Iterable<string>;
}

export function urlsplit(url: string): SplitResult {
  const { scheme = '', authority, user, password, host, port = '', path, query, fragment } = parseWithValidScheme(url);
  const empty = Object.entries({ netloc: authority, query, fragment }).filter(([, text]) => text === '');
  const fields = {
    scheme: lowerCaseAscii(scheme),
    netloc: authority ?? '',
    path,
    query: query ?? '',
    fragment: fragment ?? '',
    username: user,
    password,
    hostname: host ? lowerCaseAscii(host.replace(/^\[(.*)\]$/, '$1')) : undefined,
    port: /^\d+$/.test(port) && Number(port) <= 65535 ? Number(port) : undefined,
  };
  return result(
    fields,
    SPLIT_ORDER,
    empty.map(([name]) => name),
  );
}

export function urlparse(url: string): ParseResult {
  const parts = urlsplit(url);
  const { path, params } = splitParams(parts.path);
  const empty = [...((parts as Remembering)[EMPTY_PARTS] ?? []), ...(params === '' ? ['params'] : [])];
  return result({ ...parts, path, params: params ?? '' }, PARSE_ORDER, empty);
}

export function urlunsplit(parts: Partial<SplitParts> | readonly string[]): string {
  return join({ ...named(parts, SPLIT_ORDER), params: '' });
}

export function urlunparse(parts: Partial<ParseParts> | readonly string[]): string {
  return join(named(parts, PARSE_ORDER));
}

function named(
  parts: Partial<ParseParts> | readonly string[],
  order: readonly string[],
): Partial<ParseParts> & Remembering {
  if (!Array.isArray(parts)) return parts as Partial<ParseParts>;
  const fields = Object.fromEntries(order.map((name, index) => [name, parts[index]]));
  // A list cannot tell `file:///a` from `file:/a`, and the first is the usual one.
  return parts[0] === 'file' ? { ...fields, [EMPTY_PARTS]: ['netloc'] } : fields;
}

function join(parts: Partial<ParseParts> & Remembering): string {
  const present = (name: keyof ParseParts): string | undefined =>
    parts[name] || (parts[EMPTY_PARTS]?.includes(name) ? '' : undefined);
  const params = present('params');
  const path = (parts.path ?? '') + (params === undefined ? '' : `;${params}`);
  const authority = present('netloc') ?? (path.startsWith('//') ? '' : undefined);
  return recomposeUnambiguously({
    scheme: parts.scheme || undefined,
    authority,
    path: authority !== undefined && /^[^/]/.test(path) ? `/${path}` : path,
    query: present('query'),
    fragment: present('fragment'),
  });
}

/** Unlike `resolve`, it takes a relative base too. */
export function urljoin(base: string, reference: string): string {
  if (base === '') return reference;
  const [from, to] = [parseWithValidScheme(base), parseWithValidScheme(reference)];
  const target = transform(from, to);
  const isRelative = target.scheme === undefined && target.authority === undefined;
  if (isRelative && /^[^/]/.test(to.path) && !from.path.startsWith('/')) {
    target.path = removeDotSegments(`/${directoryOf(from)}${to.path}`).slice(1);
  }
  return recomposeUnambiguously(target);
}

/** A relative path such as `a:b` must not come to read as a scheme (RFC 3986 section 4.2). */
function recomposeUnambiguously(parts: MainComponents): string {
  const text = recompose(parts);
  return parts.scheme === undefined && parseWithValidScheme(text).scheme !== undefined ? `./${text}` : text;
}

export function urldefrag(url: string): DefragResult {
  const parts = parse(url);
  return result({ url: recompose({ ...parts, fragment: undefined }), fragment: parts.fragment ?? '' }, [
    'url',
    'fragment',
  ]);
}
