import { byStart, type Span, spanOfMatch } from '../text/span';
import { UserError } from '../text/user-error';
import { forbiddenPatterns, IPRIVATE, type TextComponent, UCSCHAR } from './characters';
import { hostKind } from './ip-address';
import { type ComponentName, type Located, locate } from './locate';
import { parseLeniently } from './parse';

const KINDS = ['uri', 'uri-reference', 'iri', 'iri-reference'] as const;
export type ReferenceKind = (typeof KINDS)[number];

export type Cause = 'no-scheme' | 'character' | 'escape' | 'ip-literal' | 'port' | 'colon-in-first-segment';

/** A place where text breaks the grammar. */
export interface Fault extends Span {
  readonly component: ComponentName;
  readonly cause: Cause;
}

const FORBIDDEN_IN_URI = forbiddenPatterns();
const FORBIDDEN_IN_IRI = forbiddenPatterns((name) => (name === 'query' ? UCSCHAR + IPRIVATE : UCSCHAR));

/** Whether the text fits the grammar of RFC 3986 or RFC 3987. A valid URL may still be one that cannot load. */
export function isValid(text: string, kind: ReferenceKind = 'uri'): boolean {
  return faultsOf(text, kind).next().done === true;
}

/** Every fault against the grammar, from left to right, with its position and cause. */
export function validate(text: string, kind: ReferenceKind = 'uri'): Fault[] {
  return [...faultsOf(text, kind)].sort(byStart);
}

function* faultsOf(text: string, kind: ReferenceKind): Generator<Fault> {
  if (!KINDS.includes(kind)) throw new UserError(`"${kind}" is not a kind of URL. Use one of: ${KINDS.join(', ')}.`);
  const forbidden = kind.startsWith('iri') ? FORBIDDEN_IN_IRI : FORBIDDEN_IN_URI;
  const { scheme, authority, userinfo, host, port, path, query, fragment } = locate(parseLeniently(text));

  function* characters(component: TextComponent, part: Located | undefined): Generator<Fault> {
    if (!part) return;
    for (const match of part.text.matchAll(forbidden[component])) {
      const { start, end } = spanOfMatch(match, part.start);
      yield { start, end, component, cause: match[0] === '%' ? 'escape' : 'character' };
    }
  }

  if (!scheme && !kind.endsWith('-reference')) yield { start: 0, end: 0, component: 'scheme', cause: 'no-scheme' };
  if (authority && !text.startsWith('//', authority.start - 2)) {
    yield { start: authority.start - 2, end: authority.start, component: 'authority', cause: 'character' };
  }
  yield* characters('userinfo', userinfo);
  if (!host?.text.startsWith('[')) yield* characters('host', host);
  else if (!hostKind(host.text)) yield { start: host.start, end: host.end, component: 'host', cause: 'ip-literal' };
  if (port && /\D/.test(port.text)) yield { start: port.start, end: port.end, component: 'port', cause: 'port' };
  const colon = scheme || authority ? -1 : colonInFirstSegment(path.text);
  if (colon >= 0) yield { start: colon, end: colon + 1, component: 'path', cause: 'colon-in-first-segment' };
  yield* characters('path', path);
  yield* characters('query', query);
  yield* characters('fragment', fragment);
}

/** Where a relative path has a colon that would read as the end of a scheme, or -1. */
export function colonInFirstSegment(path: string): number {
  return /^[^/:]*:/.test(path) ? path.indexOf(':') : -1;
}
