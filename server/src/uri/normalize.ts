import { lowerCaseAscii } from './characters';
import { encodeNonAscii, withPunycodeHost } from './iri';
import { type Components, joinAuthority, parse, recompose } from './parse';
import { decodeWhere, isUnreserved } from './percent';
import { removeDotSegments } from './resolve';
import { defaultPort, isWebScheme } from './schemes';

const PLAINLY_NORMAL = /^https?:\/\/[a-z\d.-]+\/(?!\.)/;
const MAY_BE_INTERNATIONAL = /[^\0-\x7F]|%[C-F]/;
const DIGITS = /^\d+$/;
const ESCAPE_OR_DOT_SEGMENT = /%|\/\./;

/** The normal form by RFC 3986 sections 6.2.2 and 6.2.3. It addresses the same resource. */
export function normalize(text: string): string {
  if (PLAINLY_NORMAL.test(text) && !ESCAPE_OR_DOT_SEGMENT.test(text)) return text;
  return recompose(normalizeComponents(parse(text)));
}

/** Whether the two have one normal form. An IRI is equivalent to its URI (RFC 3987 section 5.3). */
export function equivalent(a: string, b: string): boolean {
  return comparisonForm(a) === comparisonForm(b);
}

export function comparisonForm(text: string): string {
  const normal = normalize(text);
  return MAY_BE_INTERNATIONAL.test(normal) && normal.isWellFormed()
    ? normalize(withPunycodeHost(encodeNonAscii(normal)))
    : normal;
}

export function normalizeComponents(parts: Components): Components {
  const scheme = parts.scheme && lowerCaseAscii(parts.scheme);
  const userinfo = parts.userinfo && normalizeEscapes(parts.userinfo);
  const host = parts.host && upperCaseEscapes(lowerCaseAscii(normalizeEscapes(parts.host)));
  const port = normalizePort(parts.port, scheme);
  return {
    scheme,
    authority: host === undefined ? undefined : joinAuthority(userinfo, host, port),
    userinfo,
    user: parts.user && normalizeEscapes(parts.user),
    password: parts.password && normalizeEscapes(parts.password),
    host,
    port,
    path: normalizePath(parts),
    query: parts.query && normalizeEscapes(parts.query),
    fragment: parts.fragment && normalizeEscapes(parts.fragment, true),
  };
}

function normalizePort(port: string | undefined, scheme: string | undefined): string | undefined {
  const number = port && DIGITS.test(port) ? port.replace(/^0+(?!$)/, '') : port;
  return number === '' || number === defaultPort(scheme) ? undefined : number;
}

function normalizePath({ scheme, authority, path }: Components): string {
  if (path === '') return authority !== undefined && isWebScheme(scheme) ? '/' : '';
  const decoded = normalizeEscapes(path);
  // A relative reference needs its dot segments, and an opaque path has none.
  if (scheme === undefined || !path.startsWith('/')) return decoded;
  const short = removeDotSegments(decoded);
  return authority === undefined && short.startsWith('//') ? `/.${short}` : short;
}

function normalizeEscapes(component: string, isFragment = false): string {
  return component.includes('%') ? upperCaseEscapes(decodeWhere(component, isUnreserved, isFragment)) : component;
}

function upperCaseEscapes(text: string): string {
  return text.replace(/%[\da-f]{2}/gi, (sequence) => sequence.toUpperCase());
}
