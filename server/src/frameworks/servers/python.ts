// What FastAPI and Flask share. Such an application may have no marker but its own modules.

import type { FileTree } from '../../files/file-tree';
import { childOf, nameOf, parentOf, withoutExtension } from '../../files/paths';
import { isToolFolder } from '../../files/repository';
import { isTest } from '../../links/application';
import type { Part } from '../../links/application-part';
import type { Framework } from '../../links/project';
import { argumentOf } from '../../syntax/expression';
import { HOLE } from '../../text/decoded-text';
import { inSequence } from '../../text/search';
import { beside, type Code, type Value } from '../modules/value';
import { routesOfEndpoint } from './catch-all';
import { templatePage } from './python-templates';
import type { Router } from './router';
import { Server, type ServerDialect } from './server';

// biome-ignore format: a list of names
const USUAL_WORDS = [
  'init', 'main', 'app', 'application', 'server', 'api', 'wsgi', 'asgi', 'run', 'web', 'webapp', 'webserver', 'webui', 'factory', 'index',
];
/** In a folder with more modules, or in a package, only those with a usual name are opened. */
const FEW_MODULES = 12;
const WEB_FOLDERS = ['templates', 'static'];
const MAKES_APPLICATION = inSequence(
  [
    /^[^#\n]{0,200}?/, // outside a comment
    /(?:=|return)\s*|class \w+\(/, // an instance, or a class that extends it
    /(?:\w+\.)?(FastAPI|Flask|Quart)[()]/,
  ],
  'm',
);
/** As `@router.get("/a")`, on a router that may come from another module. */
export const DECORATOR = /@[\w.]{1,80}\(\s*(?:path=)?f?['"][/'"]/;

function frameworkIn(text: string): string | undefined {
  if (!/^\s*(?:from|import) (?:fastapi|flask|quart)\b/m.test(text)) return undefined;
  return MAKES_APPLICATION.exec(text)?.[1]?.replace('Quart', 'Flask');
}

/** As `__init__.py`, `app.py` and `web_server.py` do. */
function hasUsualName(module: string): boolean {
  return USUAL_WORDS.includes(withoutExtension(module).split('_').findLast(Boolean) ?? '');
}

async function frameworksIn(folder: string, tree: FileTree): Promise<string[]> {
  const listing = await tree.list(folder);
  const modules = [...listing.keys()].filter((name) => name.endsWith('.py') && !isTest(`${nameOf(folder)}/${name}`));
  const opensAll =
    WEB_FOLDERS.some((name) => listing.has(name)) || (modules.length <= FEW_MODULES && !listing.has('__init__.py'));
  const found = new Set<string | undefined>();
  for (const name of modules) {
    if (opensAll || hasUsualName(name)) found.add(await tree.digest(frameworkIn, childOf(folder, name)));
  }
  return [...found].filter((name) => name !== undefined);
}

/** The frameworks of the applications whose home a folder is. That is the folder above, if only that has templates. */
async function frameworksAt(folder: string, tree: FileTree): Promise<string[]> {
  const hasTemplates = async (each: string): Promise<boolean> =>
    (await tree.kindOf(childOf(each, 'templates'))) === 'folder';
  const own = await tree.derive(frameworksIn, folder);
  if (own.length > 0) {
    const isInSources = nameOf(parentOf(folder)) === 'src' && !(await hasTemplates(parentOf(folder)));
    const parent = isInSources ? parentOf(parentOf(folder)) : parentOf(folder);
    const isHomeAbove = !(await hasTemplates(folder)) && (await hasTemplates(parent));
    return isHomeAbove && (await tree.derive(frameworksIn, parent)).length === 0 ? [] : own;
  }
  const found: string[] = [];
  for (const above of (await hasTemplates(folder)) ? [folder, childOf(folder, 'src')] : []) {
    if (above !== folder && (await hasTemplates(above))) continue;
    for (const [name, kind] of await tree.list(above)) {
      const below = childOf(above, name);
      if (kind !== 'folder' || isToolFolder(name) || (await hasTemplates(below))) continue;
      found.push(...(await tree.derive(frameworksIn, below)));
    }
  }
  return found;
}

export function pythonFramework(name: string, usualPort: string, dialect: ServerDialect): Framework {
  return {
    markers: /\.py$|^templates$/,
    async detect(folder, _names, tree): Promise<Part | undefined> {
      if (!(await tree.derive(frameworksAt, folder)).includes(name)) return undefined;
      const routes = async (files: FileTree) => new Server(await topOfPackage(folder, files), dialect, files).routes();
      const part: Part = {
        name,
        folder,
        knows: 'requests',
        usualPort,
        routes,
        pageOf: (path, files) => templatePage(path, part, files),
      };
      return part;
    },
  };
}

/** Any module of an application's package may add routes to it. */
async function topOfPackage(folder: string, tree: FileTree): Promise<string> {
  let top = folder;
  for (const above of tree.upFrom(folder).slice(1)) {
    if (!(await tree.kindOf(childOf(above, '__init__.py')))) break;
    top = above;
  }
  return top;
}

export interface Handler {
  /** The keyword of the path. */
  readonly keyword: string;
  /** Those that it has unless the call names others. */
  readonly methods: readonly string[] | undefined;
}

/** Reads a decorator such as `@app.get('/a')`, or a call that is given the function. */
export async function addHandler(
  call: Code<'call'>,
  { keyword, methods: usual }: Handler,
  router: Router,
  server: Server,
  isSure: boolean,
) {
  const written = await server.texts.ofArgument(call, 0, keyword);
  if (!written || (!isSure && !written.every((text) => text.startsWith('/')))) return;
  const named = await server.texts.ofKeyword(call, 'methods');
  const isOpen =
    named?.some((method) => method.includes(HOLE)) || call.node.keywords.some(({ name }) => name === undefined);
  const methods = isOpen ? undefined : (named?.map((method) => method.toUpperCase()) ?? usual);
  const source = call.file.sourceOf(call.node);
  const { parent } = call.node;
  const handlers: Value[] = parent?.kind === 'function' ? [beside(call, parent)] : [];
  for (const segments of server.pathsOf(written, router, source)) {
    router.routes.push(...routesOfEndpoint({ kind: 'handler', segments, methods, source }, handlers));
  }
}

/** The routers that an argument may be. Nothing if any of them cannot be followed. */
export async function routersAt(call: Code<'call'>, position: number, keyword: string, server: Server) {
  const argument = argumentOf(call.node, position, keyword);
  const routers: Router[] = [];
  for (const value of argument ? await server.program.valuesOf(beside(call, argument)) : []) {
    const router = await server.routerOf(value);
    if (!router) return undefined;
    routers.push(router);
  }
  return routers.length > 0 ? routers : undefined;
}
