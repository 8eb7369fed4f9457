// A route that takes any path is seldom a real one: it says "not found", sends the application's shell, or passes on.
import { type Endpoint, fallbackBelow, type Route, type Segment, segmentsOf, unknownBelow } from '../../routes/route';
import { lastName } from '../../syntax/expression';
import { contains } from '../../syntax/scope';
import { branchTakenFor } from '../apps/path-tests';
import { isCode, sourceText, type Value } from '../modules/value';
import { SAYS_NOT_FOUND } from '../not-found';

export const ANSWERS_ITSELF = /\.(?:send\w*|json|end|pipe|render)\(/;
export const SENDS_SHELL = /\.sendFile\([^;]{0,200}index\.html/;
const GETS_THE_REST = 'one handler gets all other paths';
const TURNS_AWAY = /\b(?:status|sendStatus|abort)\([45]\d\d\b|\b(?:redirect|RedirectResponse)\(['"]\/[\w-]*['"]\)/;
/** A guard answers with nothing else. */
const REFUSALS = /\.(?:status\([45]\d\d\)\s*\.\w+|sendStatus)\(/g;
/** A branch that starts so leaves its paths to the routes, or has none for them. */
const ONLY_DECLINES = /^(?:return\s+)?(?:next\(\)|\w+\.(?:status|sendStatus)\(404\))/;
const PASSES_ON = /\bnext\(\)/;

export function takesAnyPath({ segments }: Pick<Route, 'segments'>): boolean {
  const last = segments.at(-1);
  return typeof last === 'object' && last.isRest === true && !last.prefix && !last.suffix;
}

/** `handlers` are what the route's last function may be. */
export function routesOfEndpoint(route: Endpoint, handlers: readonly Value[]): Route[] {
  if (!takesAnyPath(route)) return [route];
  if (route.methods?.join() === 'OPTIONS') return [];
  const start = route.segments.slice(0, -1);
  const [handler] = handlers;
  if (!isCode(handler, 'function'))
    return [start.length === 0 ? unknownBelow(start, GETS_THE_REST, route.source) : route];
  const text = sourceText(handler);
  const sendsIndex = /index\.?html/i.test(text);
  if (!sendsIndex && onlySaysNotFound(text, start)) return [];
  if (PASSES_ON.test(text) && !ANSWERS_ITSELF.test(text)) return [];
  if (start.length > 0) return [route];
  // What never looks at its request answers every path alike.
  const isShell = sendsIndex || handler.node.parameters[0]?.references.length === 0;
  return [isShell ? fallbackBelow(start, route.source) : unknownBelow(start, GETS_THE_REST, route.source)];
}

/** The paths that a function compares the request's with, and so may answer by itself. */
export function routesTestedIn(handler: Value | undefined, below: readonly Segment[]): Route[] {
  if (!isCode(handler, 'function')) return [];
  const handsOn = handler.node.parameters[1]?.references.some(({ parent }) => parent?.kind === 'call');
  const code = sourceText(handler);
  // What sends the shell tests for a prefix only to keep that from it.
  const answers = handsOn || (!SENDS_SHELL.test(code) && ANSWERS_ITSELF.test(code.replace(REFUSALS, '')));
  const cause = 'a function tests for this path';
  return handler.file.syntax.all('string').flatMap((text): Route[] => {
    if (!contains(handler.node, text) || !/^\/\w/.test(text.value)) return [];
    if (ONLY_DECLINES.test(branchTakenFor(text, handler.file.syntax))) return [];
    const { parent, use } = text;
    const [segments, source] = [[...below, ...segmentsOf(text.value)], handler.file.sourceOf(text)];
    if (use === 'condition' || (parent?.kind === 'binary' && parent.operator.startsWith('=='))) {
      return [{ kind: 'unknown', segments, cause, source }];
    }
    const isPrefix = answers && parent?.kind === 'call' && lastName(parent.callee) === 'startsWith';
    return isPrefix ? [unknownBelow(segments, cause, source)] : [];
  });
}

/**
 * A handler that says so only on some condition also answers otherwise. For all paths, another error or a way home says
 * the same. `below` is the prefix that it is given, where such an answer is a page or a redirect.
 */
export function onlySaysNotFound(text: string, below: readonly Segment[]): boolean {
  if (/\b(?:try|await|sendFile|FileResponse|send_from_directory|send_file)\b/.test(text)) return false;
  return (
    SAYS_NOT_FOUND.test(text) || (below.length === 0 && TURNS_AWAY.test(text) && !/\bif\b|\bswitch\b| \? /.test(text))
  );
}
