// Requests through a client or a wrapper of the project. Only their names show them here: what such a client does with a
// path is found out when the link is resolved.
import { type Call, type Expression, lastName, named } from '../../syntax/expression';
import { constantText, definitionOf, qualifiedName } from '../../syntax/resolve';
import { methodNamed } from '../../uri/http-methods';
import { toWords } from '../strings/names';
import type { Purpose } from './grammar';

/** One of these is a word in the name of a function that makes requests, or of the object that has it. */
const REQUEST_WORDS = ['api', 'ajax', 'axios', 'fetch', 'fetcher', 'http', 'request'];
/** These say so only at the end of an object's name. */
const CLIENT_WORDS = [...REQUEST_WORDS, 'client', 'instance', 'service', 'backend', 'requests'];
/** These say so anywhere in it, as in `axiosConfig`. */
const LIBRARY_WORDS = ['axios', 'ky'];
/** A name with one of these does something else with a path: `mockFetch`, `apiUrl`, `createApiClient`. */
// biome-ignore format: a list of names
const OTHER_WORDS = [
  'mock', 'stub', 'intercept', 'url', 'uri', 'path', 'route', 'router', 'key', 'create', 'define', 'register', 'is', 'has',
  'build', 'make', 'handle', 'handler', 'proxy', 'log', 'prefix', 'base', 'cache', 'invalidate', 'match', 'limit',
];
/** What may follow a method in the name of a function: `getJson`, `postData`. */
const BODY_WORDS = ['json', 'data', 'form', 'req'];
export const OWN_MODULE = /^(?:[.~#]|@\/|\$lib|src\/)/;
/** Their clients answer requests, or send them to an application under test. */
const SERVER_PACKAGES = ['express', 'hono', 'fastify', 'koa-router', '@koa/router', 'supertest', 'msw', 'nock'];
const LONGEST_SUM = 20;

/** Whether a call of a path is written like a request: `api.get('/a')`, `apiFetch('/a')`, `request({ url: '/a' })`. */
export function looksLikeClientCall({ callee, args: [first], isNew }: Call): boolean {
  const path = first?.kind === 'object' ? named(first.properties, 'url') : first;
  if (isNew || !path || !startsWithSlash(path)) return false;
  const words = wordsOf(callee);
  if (words.some((word) => OTHER_WORDS.includes(word))) return false;
  if (words.some((word) => REQUEST_WORDS.includes(word))) return true;
  if (verbOf(callee) === undefined) return false;
  if (callee.kind !== 'member') return true;
  const owner = wordsOf(callee.object);
  return CLIENT_WORDS.includes(owner.at(-1) ?? '') || owner.some((word) => LIBRARY_WORDS.includes(word));
}

function wordsOf(name: Expression): string[] {
  const written = lastName(name.kind === 'call' ? name.callee : name) ?? '';
  // A name such as `myaxios` does not set its words apart.
  return (
    toWords(written)
      .replace('axios', ' axios ')
      .match(/[a-z]+/g) ?? []
  );
}

/** The method in `post`, `$post`, `apiPost` and `postJson`, but not in `fetchPost`. */
function verbOf(callee: Expression): string | undefined {
  const words = wordsOf(callee).filter((word) => !['api', 'http', ...BODY_WORDS].includes(word));
  return words.length === 1 ? methodNamed(words[0] === 'del' ? 'delete' : words[0]) : undefined;
}

/** A template may have values before it. */
export function startsWithSlash(path: Expression): boolean {
  let first = path;
  for (let steps = 0; first.kind === 'binary' && steps < LONGEST_SUM; steps++) first = first.left;
  const start =
    first.kind === 'template' ? first.pieces.find(({ kind, value }) => kind === 'text' && value !== '') : first;
  return (start?.kind === 'string' || start?.kind === 'text') && start.value.startsWith('/');
}

export function requestOfOwnClient(call: Call): Purpose | undefined {
  const client = looksLikeClientCall(call) && !declaresRoute(call) ? clientOf(call.callee) : undefined;
  if (client === undefined) return undefined;
  return { expects: 'request', use: 'request', method: methodOf(call), viaRouter: false, client };
}

/** A router may be named like a client. It is given a handler, and nothing waits for its answer. */
function declaresRoute({ callee, args, use, outer, start }: Call): boolean {
  if (callee.kind !== 'member' || !methodNamed(callee.name) || args.length < 2) return false;
  const last = definitionOf(args.at(-1) as Expression);
  return last.kind === 'function' || (use === 'statement' && outer.start === start && last.kind !== 'object');
}

/** As `Access.client`. Nothing for what is most likely no client of the project's own server. */
function clientOf(callee: Expression): string | undefined {
  const { module, path = [], calls = [] } = qualifiedName(callee) ?? {};
  // What hides the browser's own `fetch` under its name fetches something else, unless its module is a client's.
  const isOfClient = module !== undefined && (path.length === 0 ? OWN_MODULE.test(module) : saysRequest(module));
  if (callee.kind === 'name' && callee.name === 'fetch' && !isOfClient) return undefined;
  if (module !== undefined && OWN_MODULE.test(module)) return `${module}#${path.join('.')}`;
  // Unlike `get` of lodash, and `client.get` of a cache.
  const isNamedSo = saysRequest(spell(callee));
  if (module === undefined) {
    const isClient = isNamedSo || callee.kind !== 'name' || definitionOf(callee).kind === 'function';
    return isClient ? `#${spell(callee)}` : undefined;
  }
  const isClient = isNamedSo && calls.length === 0 && !SERVER_PACKAGES.includes(module);
  return isClient ? `${module}#${path.join('.')}` : undefined;
}

function saysRequest(name: string): boolean {
  return (toWords(name).match(/[a-z]+/g) ?? []).some((word) => REQUEST_WORDS.includes(word));
}

/**
 * As `Access.client`, for a component, which may put something before the path that it is given. An import that is
 * written like a package's may be an alias of the project. `property` is one that is not a usual one for a link.
 */
export function clientOfComponent(component: Expression, property?: string): string {
  const { module, path = [] } = qualifiedName(component) ?? {};
  const client = module === undefined ? `#${spell(component)}` : `${module}#${path.join('.')}`;
  return property === undefined ? client : `${client}\n${property}`;
}

/** A callee by its last two names, which tells it from the others of its file. */
export function spell(callee: Expression): string {
  return [callee.kind === 'member' ? lastName(callee.object) : undefined, lastName(callee)].filter(Boolean).join('.');
}

/** A wrapper may have any default, so only a method that is written counts. */
function methodOf({ callee, args }: Call): string | undefined {
  const verb = verbOf(callee);
  const options = args.find((each) => each.kind === 'object');
  return verb ?? methodNamed(constantText(options && named(options.properties, 'method')));
}
