// The `redirects` and `rewrites` of Next.js and Vercel, which are written alike.

import { mayBeOwnServer } from '../../links/own-servers';
import {
  ANYTHING,
  fallbackBelow,
  proxyBelow,
  type Route,
  type Segment,
  type Source,
  unknownBelow,
} from '../../routes/route';
import type { Expression } from '../../syntax/expression';
import { constantText, definitionOf, qualifiedName } from '../../syntax/resolve';
import { bindingOf } from '../../syntax/scope';
import { HOLE } from '../../text/decoded-text';
import { anyOf, inSequence } from '../../text/search';
import { parseLeniently } from '../../uri/parse';
import { patternSegments } from './path-patterns';
import { type Setting, sourceOf } from './setting';
import { isParameter } from './setting-search';

const DEEPEST_ORIGIN = 16;
/** As a rule has that adds or drops the last slash. */
const SAME_PATH = /^\/(?:\$1|:\w+[*+]?)\/?$/;

export interface Rule {
  readonly route: Route;
  /** It has `basePath: false`. */
  readonly isFromTop: boolean;
}

export async function rulesIn(list: Setting, kind: 'redirects' | 'rewrites'): Promise<Rule[]> {
  const rules: Rule[] = [];
  for (const value of list.values) {
    const rule = list.only(value);
    const source = sourceOf(value);
    if (rule.unknown) rules.push({ route: unknownBelow('', `the ${kind} are computed`, source), isFromTop: false });
    if (value.expression?.kind !== 'object') continue;
    const isFromTop = (await rule.get('basePath')).is(false);
    const to = textWithHoles((await rule.get('destination')).values[0]?.expression);
    const isIdle = await makesNoPath(rule, kind, to);
    for (const { expression } of (await rule.get('source')).values) {
      if (expression && isFromEnvironment(expression)) continue;
      const from = textWithHoles(expression);
      const segments = segmentsWithHoles(from);
      if ((isIdle && !segments.some(isText)) || keepsPath(from, to)) continue;
      rules.push({ route: toRoute(kind, segments, to, source), isFromTop });
    }
  }
  return rules;
}

/** For a rule that takes all paths. It may be for other hosts or for some visitors, or only tidy the path. */
async function makesNoPath(rule: Setting, kind: string, to: string): Promise<boolean> {
  const isConditional = (await rule.get('has')).isSet || (await rule.get('missing')).isSet;
  if (kind === 'redirects') return isConditional || SAME_PATH.test(to);
  const isForOtherSite = /^https?:/.test(to) && (await rule.get('has', 'type')).texts.includes('host');
  // A host whose paths are rewritten within the application has pages with links of their own.
  return isForOtherSite || (await rule.get('has', 'key')).texts.some((key) => /^(?:accept|user-agent)$/i.test(key));
}

/** As a rule from `/api/(.*)` to `/api/$1` does, which only keeps those paths from a later rule. */
function keepsPath(from: string, to: string): boolean {
  return !to.includes(HOLE) && from.replace('(.*)', () => '$1') === to;
}

/** A path that only a deployment's setting makes is none that the sources can name. */
function isFromEnvironment(expression: Expression, depth = 0): boolean {
  const value = definitionOf(expression);
  if (qualifiedName(value)?.text.startsWith('process.env.')) return true;
  const origin = depth < DEEPEST_ORIGIN ? originOf(value) : undefined;
  return origin !== undefined && isFromEnvironment(origin, depth + 1);
}

/** The one value that a text is made from. A default that is empty adds nothing. */
function originOf(value: Expression): Expression | undefined {
  if (value.kind === 'call') return value.callee;
  if (value.kind === 'member') return value.object;
  if (value.kind === 'binary') return constantText(value.right) === '' ? value.left : undefined;
  if (value.kind === 'template') {
    const [only, other] = value.pieces.filter((piece) => piece.value !== '' && piece.value !== '/');
    return only?.kind === 'interpolation' && !other ? only.value : undefined;
  }
  // The parameter of `list.map(…)` is made from the list.
  const visit = isParameter(value) ? bindingOf(value)?.scope.owner?.parent : undefined;
  return visit?.kind === 'call' ? visit.callee : undefined;
}

function isText(segment: Segment): segment is string {
  return typeof segment === 'string';
}

/** Text that is put together, with `HOLE` for each part that is computed. */
export function textWithHoles(expression: Expression | undefined, depth = 0): string {
  const value = expression && depth < 8 ? definitionOf(expression) : undefined;
  const textOf = (part: Expression): string => textWithHoles(part, depth + 1);
  if (value?.kind === 'binary' && value.operator === '+') return textOf(value.left) + textOf(value.right);
  // A server that is set where the application is deployed is the local one until then.
  if (value?.kind === 'binary' && ['||', '??'].includes(value.operator) && isFromEnvironment(value.left)) {
    const usual = textOf(value.right);
    return mayBeOwnServer(parseLeniently(usual).host) ? usual : HOLE;
  }
  if (value?.kind !== 'template') return constantText(value) ?? HOLE;
  return value.pieces.map((piece) => (piece.kind === 'text' ? piece.value : textOf(piece.value))).join('');
}

function segmentsWithHoles(pattern: string): Segment[] {
  const hole = pattern.indexOf(HOLE);
  if (hole < 0) return patternSegments(pattern);
  return [...patternSegments(pattern.slice(0, pattern.lastIndexOf('/', hole) + 1)), ANYTHING];
}

const APPLICATION_SHELLS = ['/', '/index', '/index.html', 'index.html', '/200.html'];
/** Below a prefix, such a page may be the shell of another application. */
const BUILT_SHELL = /^[\w/.-]+\/index\.html$/;

function toRoute(kind: string, segments: readonly Segment[], to: string, source: Source): Route {
  const rest = segments.findIndex((segment) => !isText(segment) && segment.isRest);
  if (segments.includes(ANYTHING)) return { kind: 'unknown', segments, cause: `the ${kind} are computed`, source };
  const isForAll = !segments.some(isText);
  if (rest < 0 || (kind === 'redirects' && !isForAll))
    return { kind: 'redirect', segments, to: to.includes(HOLE) ? undefined : to, source };
  return wildcardRule(segments, to, kind === 'rewrites', source);
}

/** A target that ends in all that the wildcard took. */
const FORWARDS = inSequence([
  /^https?:\/\/([\w.-]+)(?::(\d+))?/, // the server
  /((?:\/[\w.-]+)*)/, // the path there
  /\/(?::\w+[*+]?|\$1)$/, // the wildcard
]);

/** What a framework's build makes of the application: a function for Netlify, or the server of Remix or Nuxt. */
const ADAPTERS = ['/.netlify/functions/server', 'build/server/index.js', '.output/server/index.mjs'];
/** A host runs it as the server of those paths. */
const SERVER_SCRIPT = anyOf([
  /^[\w/.[\]-]+\.(?:[cm]?[jt]s|py)$/,
  /^\/?api(?:\/index)?\/?$/,
  /^\/\.netlify\/functions\/[\w-]+\/:splat$/,
]);

/** A rule of a host or a framework that takes all paths below some place. */
export function wildcardRule(segments: readonly Segment[], to: string, isRewrite: boolean, source: Source): Route {
  const isShell = [...APPLICATION_SHELLS, ...ADAPTERS].includes(to) || (!segments.some(isText) && BUILT_SHELL.test(to));
  if (isRewrite && isShell) return { ...fallbackBelow('', source), segments };
  const [, host, port, forwardsTo] = (isRewrite && FORWARDS.exec(to)) || [];
  if (mayBeOwnServer(host)) return { ...proxyBelow('', source, forwardsTo || '/'), segments, port };
  if (isRewrite && SERVER_SCRIPT.test(to)) return { ...proxyBelow('', source), segments, runsScript: true };
  const cause = `a ${isRewrite ? 'rewrite' : 'redirect'} answers all such paths`;
  return { kind: 'unknown', segments, cause, source, isOnServer: true };
}
