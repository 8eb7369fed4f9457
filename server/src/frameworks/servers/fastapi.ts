// FastAPI: decorators, routers that are included with a prefix, and mounted applications and static files.

import { fallbackBelow, unknownBelow } from '../../routes/route';
import { bracedSegments } from '../../routes/templates';
import { argumentOf, named } from '../../syntax/expression';
import { HOLE } from '../../text/decoded-text';
import { anyOf } from '../../text/search';
import { HTTP_VERBS } from '../../uri/http-methods';
import {
  basesOf,
  beside,
  type Code,
  calledName,
  type Foreign,
  flatMapInTurn,
  isClass,
  sourceOf,
  sourceText,
  type Value,
} from '../modules/value';
import { addHandler, DECORATOR, pythonFramework, routersAt } from './python';
import type { Router } from './router';
import type { Server } from './server';

const VERBS = [...HTTP_VERBS, 'trace'];
const GET_BY_DEFAULT = ['api_route', 'add_api_route', 'route'];
const FOR_ANY_METHOD = ['add_route', 'websocket', 'websocket_route', 'add_api_websocket_route', 'add_websocket_route'];
/** The pages that every application has, by the keyword that moves or removes each. */
const OWN_PAGES = { openapi_url: '/openapi.json', docs_url: '/docs', redoc_url: '/redoc' };
const REROUTING = anyOf([
  /scope\[['"]path['"]\]\s*=(?!=|\s*\w+\.rstrip\(['"]\/['"]\))/, // taking off the last slash hides no route
  /\.routes\.(?:append|extend|insert)\(/,
]);
const MAY_DECLARE = anyOf([
  REROUTING,
  /\b(?:FastAPI|APIRouter|include_router|add_api_route)\b/,
  /\.mount\(/,
  DECORATOR,
]);

export const fastApi = pythonFramework('FastAPI', '8000', {
  isPython: true,
  mayMatter: (text) => MAY_DECLARE.test(text),
  applications: ['fastapi.FastAPI', 'fastapi.applications.FastAPI'],
  routers: ['fastapi.APIRouter', 'fastapi.routing.APIRouter'],
  methods: [...VERBS, ...GET_BY_DEFAULT, ...FOR_ANY_METHOD, 'include_router', 'mount'],
  extensions: {
    sqladmin: ['/admin'],
    starlette_admin: ['/admin'],
    prometheus_fastapi_instrumentator: ['/metrics'],
    fastapi_mcp: ['/mcp'],
    fastapi_socketio: ['/ws'],
    fastapi_versioning: ['/'],
    gradio: ['/'],
    nicegui: ['/'],
    langserve: ['/'],
  },
  rerouting: REROUTING,
  setsBase: /scope\[['"]root_path['"]\]\s*=[^=]/,
  parse: (path) => [bracedSegments(path)],
  create,
  read,
});

async function create(router: Router, call: Code<'call'>, server: Server): Promise<void> {
  const source = sourceOf(call);
  const { keywords } = call.node;
  if (named(keywords, 'routes')) router.routes.push(unknownBelow('/', 'it is given a list of routes', source));
  if (!router.isApplication) return server.setPrefixes(router, await server.texts.ofKeyword(call, 'prefix'), source);
  // Behind a proxy, it also answers with `root_path` before each path.
  const roots = (await server.texts.ofKeyword(call, 'root_path'))?.filter(
    (path) => path !== '' && !path.includes(HOLE),
  );
  if (roots) server.setPrefixes(router, ['', ...roots], source);
  for (const [keyword, usual] of Object.entries(OWN_PAGES)) {
    const paths = named(keywords, keyword) ? ((await server.texts.ofKeyword(call, keyword)) ?? []) : [usual];
    for (const path of paths.filter((each) => !each.includes(HOLE))) {
      router.routes.push({ kind: 'handler', segments: bracedSegments(path), methods: ['GET'], source });
    }
  }
}

async function read(call: Code<'call'>, router: Router, server: Server, receiver?: Foreign): Promise<void> {
  const method = calledName(call);
  const source = sourceOf(call);
  if (method === 'mount') return receiver && mount(call, router, server);
  if (method !== 'include_router') {
    const methods = VERBS.includes(method)
      ? [method.toUpperCase()]
      : GET_BY_DEFAULT.includes(method)
        ? ['GET']
        : undefined;
    return addHandler(call, { keyword: 'path', methods }, router, server, receiver !== undefined);
  }
  const children = await routersAt(call, 0, 'router', server);
  for (const path of server.pathsOf((await server.texts.ofKeyword(call, 'prefix')) ?? [''], router, source)) {
    if (children) router.mounts.push(...children.map((child) => ({ path, router: child })));
    else router.routes.push(unknownBelow(path, 'a router cannot be followed', source));
  }
}

async function mount(call: Code<'call'>, router: Router, server: Server): Promise<void> {
  const source = sourceOf(call);
  const mounted = argumentOf(call.node, 1, 'app');
  const [name] = (await server.texts.ofArgument(call, 2, 'name')) ?? [];
  const values = mounted ? await server.program.valuesOf(beside(call, mounted)) : [];
  for (const path of server.pathsOf((await server.texts.ofArgument(call, 0, 'path')) ?? [HOLE], router, source)) {
    for (const value of values) {
      const child = await server.routerOf(value);
      const isSubclass = mounted?.kind === 'call' && (await extendsStaticFiles(value, server));
      // It may send the shell of a front end for each path that is no file.
      const isShell = isSubclass && isClass(value) && sourceText(value).includes('index.html');
      const [plain] = value.kind === 'foreign' && value.name.endsWith('.StaticFiles()') ? value.calls : [];
      // At the top, any other subclass is likely to be there for more than its files.
      const files = isSubclass && (isShell || path.length > 0) ? beside(call, mounted) : plain;
      const folders = files && (await server.texts.ofKeyword(files, 'directory'));
      if (isShell) router.routes.push(fallbackBelow(path, source));
      if (child) router.mounts.push({ path, router: child });
      else if (!folders) router.routes.push(unknownBelow(path, 'another application is mounted there', source));
      for (const folder of folders ?? []) await server.serveFiles(router, path, folder, source, name);
    }
  }
}

async function extendsStaticFiles(value: Value, { program }: Server): Promise<boolean> {
  if (!isClass(value)) return false;
  const bases = await flatMapInTurn(basesOf(value), (base) => program.valuesOf(base));
  return bases.some((base) => base.kind === 'foreign' && base.name.endsWith('.StaticFiles'));
}
