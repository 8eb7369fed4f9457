// What `app.use(…)` adds: a router, static files, paths that cannot be known, or, most often, no route at all.

import { joinPath } from '../../files/paths';
import { isInOutput } from '../../links/supplied-later';
import {
  fallbackBelow,
  proxyBelow,
  type Source,
  segmentsOf,
  unknownBelow,
  unknownFilesBelow,
} from '../../routes/route';
import { type Expression, lastName } from '../../syntax/expression';
import { constantText, definitionOf, qualifiedName } from '../../syntax/resolve';
import { contains } from '../../syntax/scope';
import { HOLE } from '../../text/decoded-text';
import { inSequence } from '../../text/search';
import { isBuiltOn } from '../apps/folder-routes';
import { pathsReaching, unknownAt } from '../apps/path-tests';
import {
  beside,
  type Code,
  calledName,
  callsIn,
  type Foreign,
  flatMapInTurn,
  isCode,
  sourceText,
  type Value,
} from '../modules/value';
import { ANSWERS_ITSELF, onlySaysNotFound, routesTestedIn, SENDS_SHELL } from './catch-all';
import type { Path, Router } from './router';
import type { Server } from './server';

const STATIC_FILES = ['express.static()', 'serve-static()', 'express-static-gzip()', 'sirv()'];
const PROXIES = ['http-proxy-middleware', 'express-http-proxy'];
/** They get all that is left, and answer with the pages of another part of the application. */
// biome-ignore format: a list of names
const SHELLS = [
  'connect-history-api-fallback', 'express-history-api-fallback', 'vite', 'next', 'nuxt', '@remix-run/express',
  '@react-router/express',
];
/** Their build is such a handler too. */
const BUILD_HANDLERS = ['@react-router/dev', '@remix-run/dev', '@sveltejs/kit', 'astro'];
/** By the start of a package's name: what it answers below the path that it is used at. */
const ANSWERS: Readonly<Record<string, readonly string[]>> = {
  'serve-favicon': ['/favicon.ico'],
  'express-openid-connect': ['/login', '/logout', '/callback'],
  'express-status-monitor': ['/status'],
  'express-prom-bundle': ['/metrics'],
  'graphql-yoga': ['/graphql'],
  'supertokens-node': ['/auth'],
  'express-openapi-validator': ['/'],
  'express-urlrewrite': ['/'],
  'connect-modrewrite': ['/'],
  'node-sass-middleware': ['/css', '/stylesheets'],
  'less-middleware': ['/css', '/stylesheets'],
};
/** They pass every request on, or refuse it, at whatever path they are used. */
// biome-ignore format: a list of names
const FILTERS = [
  'express', 'body-parser', 'cors', 'helmet', 'morgan', 'compression', 'cookie-parser', 'express-session', 'passport',
  'express-rate-limit', 'express-slow-down', 'express-jwt', 'express-basic-auth', 'csurf', 'lusca', 'multer', 'nocache',
];
const NAMED_AS_ROUTER = /rout(?:er|es)\b|Rout(?:er|es)/;
const CATCHES = /^(?:async(?:Handler|Wrap(?:per)?)|(?:catch|wrap)Async)$/;
const REWRITES = inSequence(
  [
    /(?<!locals)\.url\s*=(?!=)/, // a template is often handed the address as `locals.url`
    /(?!\s*\w+\.url\.(?:slice|substring|replace)\([\w.]{0,40}base)/, // taking off the base path hides no route
    /(?!\s*\w+\.url\.replace\(\/[\\/[\]+{},\d$]{1,20}\/g?,)/, // nor does tidying its slashes
    /(?!\s*(?:`\$\{)?[\w.]{0,40}base\w{0,9}(?:\}\$\{| \+ )\w+\.url\b)/, // nor does putting the base path on
  ],
  'gi',
);

interface Place {
  readonly router: Router;
  readonly path: Path;
  readonly source: Source;
  readonly server: Server;
}

/** `written` are the paths that the first argument gives, if it is sure to be one. */
export async function useMiddleware(call: Code<'call'>, written: string[] | undefined, router: Router, server: Server) {
  const source = call.file.sourceOf(call.node);
  const given = call.node.args.slice(written ? 1 : 0).map((each) => (each.kind === 'spread' ? each.value : each));
  if (!written && given.length === 1 && (await isBuildOfPages(beside(call, given[0] as Expression), server)))
    return void router.routes.push(fallbackBelow('/', source));
  const groups: Value[][] = [];
  for (const argument of given) groups.push(await server.program.itemsOf(beside(call, unwrapped(argument))));
  const isComputed = !written && groups.length > 1 && groups[0]?.every(mayBePath);
  for (const mount of server.pathsOf(written ?? [isComputed ? HOLE : '/'], router, source)) {
    const path = mount.filter((segment) => typeof segment === 'string' || !segment.isRest);
    for (const [index, values] of groups.entries()) {
      for (const value of values) await use(value, index === groups.length - 1, { router, path, source, server });
    }
  }
}

/** `asyncHandler(show)` only passes on what `show` throws. */
function unwrapped(handler: Expression): Expression {
  const isWrapped =
    handler.kind === 'call' && handler.args.length === 1 && CATCHES.test(lastName(handler.callee) ?? '');
  return isWrapped ? (handler.args[0] as Expression) : handler;
}

/** As the `handler` that SvelteKit writes to `build/handler.js`. Its routes are known from the sources. */
async function isBuildOfPages({ file, node }: Code, { folder, tree }: Server): Promise<boolean> {
  const value = definitionOf(node);
  const imports = callsIn(file).filter((call) => calledName(call) === 'import' && contains(value, call.node));
  const modules = [qualifiedName(node)?.module, ...imports.map((call) => constantText(call.node.args[0]))];
  const isBuilt = (module = ''): boolean =>
    module.startsWith('.') && isInOutput(folder, joinPath(folder, module.replace(/^[./]+/, '')));
  return modules.some(isBuilt) && isBuiltOn(BUILD_HANDLERS, folder, tree);
}

function mayBePath(value: Value): boolean {
  return value.kind === 'unknown' || (value.kind === 'foreign' && value.isGlobal === true) || isCode(value, 'template');
}

/** What stands before the last argument is nearly always a guard. */
async function use(value: Value, isLast: boolean, place: Place): Promise<void> {
  const { router, path, source, server } = place;
  const child = await server.routerOf(value);
  if (child) router.mounts.push({ path, router: child });
  else if (value.kind === 'foreign' && !value.isGlobal) await usePackage(value, isLast, place);
  else if (isCode(value, 'function')) await useFunction(value, isLast, place);
  else if (isLast) router.routes.push(unknownBelow(path, 'a router cannot be followed', source));
}

async function usePackage({ name, calls }: Foreign, isLast: boolean, place: Place): Promise<void> {
  const { router, path, source, server } = place;
  const packageName = packageOf(name);
  const [call] = calls;
  if (call && STATIC_FILES.includes(name)) {
    for (const folder of (await server.texts.ofArgument(call, 0)) ?? [HOLE])
      await server.serveFiles(router, path, folder, source);
  } else if (SHELLS.includes(packageName)) {
    router.routes.push(fallbackBelow(path, source));
  } else if (packageName === 'webpack-dev-middleware') {
    router.routes.push(fallbackBelow(path, source), unknownFilesBelow(path, 'webpack may build it', source));
  } else if (PROXIES.includes(packageName)) {
    if (call) await useProxy(call, packageName === PROXIES[0], place);
  } else if (packageName === 'express-openapi-validator' && (await onlyValidates(call, server))) {
    return;
  } else if (path.length === 0 && Object.hasOwn(ANSWERS, packageName)) {
    router.routes.push(
      ...(ANSWERS[packageName] ?? []).map((each) => unknownBelow(each, `${packageName} answers it`, source)),
    );
  } else if (path.length > 0 ? isLast && !FILTERS.includes(packageName) : NAMED_AS_ROUTER.test(name)) {
    router.routes.push(unknownBelow(path, `${packageName} may answer it`, source));
  }
}

/** express-openapi-validator adds routes only where it is told where their handlers are. */
async function onlyValidates(call: Code<'call'> | undefined, { program }: Server): Promise<boolean> {
  const [options] = call?.node.args ?? [];
  if (!call || !options) return false;
  const values = await program.valuesOf(beside(call, options));
  return (await flatMapInTurn(values, (each) => program.memberOf(each, 'operationHandlers'))).length === 0;
}

/** http-proxy-middleware may be given its paths. Where it is told to change them, no back end can be asked. */
async function useProxy(call: Code<'call'>, keepsPath: boolean, { router, path, source, server }: Place) {
  const written = keepsPath ? ((await server.texts.ofArgument(call, 0)) ?? []) : [];
  const own = written.some((text) => text.includes(HOLE)) ? [] : written.filter((text) => text.startsWith('/'));
  const isPlain = keepsPath && !/pathRewrite|pathFilter|https:/.test(sourceText(call));
  for (const text of own.length > 0 ? own : ['']) {
    const proxy = proxyBelow([...path, ...segmentsOf(text.replace(/[^/]*\*.*/, ''))], source);
    router.routes.push(isPlain ? proxy : { ...proxy, kind: 'unknown' });
  }
}

async function useFunction(handler: Code<'function'>, isLast: boolean, place: Place): Promise<void> {
  const { router, path, source, server } = place;
  const [request, , next, fourth] = handler.node.parameters;
  const text = sourceText(handler);
  // It handles errors, or has no response to answer with.
  if (fourth || !request) return;
  const rewritten = [...text.matchAll(REWRITES)].flatMap(({ index }) =>
    pathsReaching(handler.node.start + index, handler.file.syntax),
  );
  router.routes.push(...rewritten.map((each) => unknownAt(each, 'middleware rewrites it', source, path)));
  router.routes.push(...routesTestedIn(handler, path));
  const helpers = await handedTo(handler, server);
  const packages = helpers.filter(isPackage);
  for (const each of packages) await usePackage(each, path.length === 0, place);
  if (packages.some(({ name }) => SHELLS.includes(packageOf(name)))) return;
  const passesOn = next !== undefined && next.references.length > 0;
  // It keeps some paths, such as those of the API, from the shell.
  if (passesOn && isLast && path.length === 0 && SENDS_SHELL.test(text))
    router.routes.push(fallbackBelow(path, source));
  if (
    !isLast ||
    (passesOn && (path.length === 0 || !/\.(?:sendFile|pipe|redirect)\(/.test(text))) ||
    onlySaysNotFound(text, path)
  )
    return;
  const refuses = (helper: Value): boolean => isCode(helper, 'function') && onlySaysNotFound(sourceText(helper), path);
  if (helpers.length > 0 && helpers.every(refuses) && !ANSWERS_ITSELF.test(text)) return;
  const answersAlike = request.name !== '' && request.references.length === 0;
  const isShell = path.length === 0 && (answersAlike || /index\.html|\.(?:render|redirect)\(/.test(text));
  router.routes.push(
    isShell ? fallbackBelow(path, source) : unknownBelow(path, 'one handler gets all such paths', source),
  );
}

function packageOf(qualifiedName: string): string {
  return qualifiedName.replace(/[.(].*/, '');
}

/** What a function gives its request to. Any other handler gets the request itself. */
async function handedTo(handler: Value, { program }: Server): Promise<Value[]> {
  if (!isCode(handler, 'function')) return [handler];
  const uses: readonly object[] = handler.node.parameters[0]?.references ?? [];
  const calls = callsIn(handler.file).filter(
    ({ node: { args } }) => args.length > 1 && uses.includes(args[0] as object),
  );
  return flatMapInTurn(calls, (call) => program.targetsOf(call));
}

function isPackage(value: Value): value is Foreign {
  return value.kind === 'foreign' && !value.isGlobal;
}

export async function handsToShell(handlers: readonly Value[], server: Server): Promise<boolean> {
  const packages = (await flatMapInTurn(handlers, (handler) => handedTo(handler, server))).filter(isPackage);
  // `app.render(request, response, page)` shows a page under any path.
  return (
    packages.length > 0 && packages.every(({ name }) => SHELLS.includes(packageOf(name)) && !name.endsWith('().render'))
  );
}
