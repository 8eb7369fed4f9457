// A server of the project's own, which hands the framework only those requests that it does not answer itself.
import type { FileTree } from '../../files/file-tree';
import { type Route, unknownBelow } from '../../routes/route';
import { type Expression, type FunctionLiteral, lastName } from '../../syntax/expression';
import type { ModuleSyntax } from '../../syntax/module';
import { definitionOf, qualifiedName } from '../../syntax/resolve';
import { contains } from '../../syntax/scope';
import { detach } from '../../text/detach';
import { scriptIn } from './folder-routes';
import { Script } from './setting';

// biome-ignore format: a list of names
const USUAL_PLACES = [
  'server', 'server/index', 'server/server', 'server/app', 'server/main', 'src/server', 'src/server/index', 'app', 'index',
];
/** How each framework is handed a request. */
const HANDS_ON = [/\.getRequestHandler\(/, /\bcreateRequestHandler\(/, /\bnuxt\.render\b/, /build\/handler\.js['"]/];

/** Without any of these, it only adds such things as compression. */
const MAY_ROUTE = [/['"`]\/[\w:*]/, /\.(?:url|path|pathname)\b/, /['"]\.\.?\/(?!build\/)/];

/** It is made with a framework whose routes are not read, and hands on in some other module or package. */
const OTHER_SERVER = [/['"](?:fastify|koa|@hono\/node-server|@hapi\/hapi)['"]/, /\.listen\(|\bserve\(/];

const MAKERS = ['http.createServer', 'https.createServer'];
const PARSERS = ['parse', 'URL'];
const EVERY_PATH = [''];

export function handsOn(code: string): boolean {
  return HANDS_ON.some((sign) => sign.test(code));
}

export async function customServerRoutes(folder: string, tree: FileTree): Promise<Route[]> {
  for (const place of USUAL_PLACES) {
    const file = await scriptIn(folder, [place], tree);
    const paths = (file && (await tree.digest(pathsKeptIn, file))) || [];
    if (file && paths.length > 0)
      return paths.map((path) => unknownBelow(path, 'a custom server gets the requests first', { file }));
  }
  return [];
}

/** The prefixes that a server may answer itself. The routes of Express are read, as those of any other application of it. */
function pathsKeptIn(text: string, path: string): string[] {
  const code = text.replace(/^[ \t]*\/\/.*/gm, '');
  const has = (sign: RegExp): boolean => sign.test(code);
  if (OTHER_SERVER.every(has)) return EVERY_PATH;
  if (!handsOn(code) || !MAY_ROUTE.some(has) || has(/['"]express['"]/)) return [];
  const { module } = new Script(text, path);
  const listeners = module
    .all('call')
    .filter(({ callee }) => MAKERS.includes(qualifiedName(callee)?.text ?? ''))
    .map(({ args }) => args.map((each) => definitionOf(each)).at(-1));
  const isPlain = (listener: Expression | undefined): boolean =>
    listener !== undefined &&
    (listener.kind === 'function' ? keepsOnlyWrittenPaths(listener, module) : isOfFramework(listener, module));
  if (listeners.length === 0 || !listeners.every(isPlain) || has(/\(['"]request['"]/)) return EVERY_PATH;
  return pathsWrittenIn(module);
}

/** The plain start of each. */
export function pathsWrittenIn(module: ModuleSyntax): string[] {
  return module.all('string').flatMap(({ value }) => /^(?:\/\w[\w.-]*)+/.exec(detach(value))?.[0] ?? []);
}

/** Whether the framework alone is given the request and the response, and the path is only compared with text. */
function keepsOnlyWrittenPaths(listener: FunctionLiteral, module: ModuleSyntax): boolean {
  const uses = listener.parameters.flatMap(({ references }) => references);
  const takers = uses.flatMap(({ parent }) => (parent?.kind === 'member' ? [] : [parent]));
  const looks = [...module.all('member'), ...module.all('name')].filter(
    (each) => contains(listener, each) && ['url', 'pathname'].includes(each.name ?? ''),
  );
  return (
    takers.length > 0 &&
    takers.every((taker) => taker?.kind === 'call' && isOfFramework(taker.callee, module)) &&
    looks.every(isParsedOrCompared)
  );
}

function isOfFramework(handler: Expression, module: ModuleSyntax): boolean {
  return handsOn(module.source(definitionOf(handler))) || handsOn(`${qualifiedName(handler)?.module}'`);
}

function isParsedOrCompared({ parent, use }: Expression): boolean {
  if (!parent) return use === 'condition';
  if (parent.kind === 'call') return PARSERS.includes(lastName(parent.callee) ?? '');
  if (parent.kind === 'binary' && /^[=!]==?$/.test(parent.operator))
    return parent.left.kind === 'string' || parent.right.kind === 'string';
  if (parent.kind === 'binary') return ['||', '??'].includes(parent.operator) && isParsedOrCompared(parent);
  // A name that a pattern declares.
  if (parent.kind !== 'member') return parent.kind === 'other';
  const [start] = parent.name === 'startsWith' && parent.parent?.kind === 'call' ? parent.parent.args : [];
  return start?.kind === 'string' && start.value.endsWith('/');
}
