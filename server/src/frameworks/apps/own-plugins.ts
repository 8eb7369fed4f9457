// The paths that a project's own plugins of Vite serve while it is developed, or write when it is built.
import type { FileTree } from '../../files/file-tree';
import { type Route, segmentsOf, unknownBelow, unknownFilesBelow } from '../../routes/route';
import { type Call, lastName, named } from '../../syntax/expression';
import { constantText } from '../../syntax/resolve';
import { contains } from '../../syntax/scope';
import { HOLE } from '../../text/decoded-text';
import { detach } from '../../text/detach';
import { fileOfImport } from '../modules/imports';
import { scriptIn } from './folder-routes';
import { pathTestedBy, unknownAt } from './path-tests';
import { textWithHoles } from './rules';
import { Script, toScript } from './setting-search';

const CONFIGS = ['vite.config', 'astro.config', 'nuxt.config'];
const CAUSE = 'a plugin of the project may answer it';

/** Those in a config, and in the project's modules that it imports. */
export async function routesOfOwnPlugins(folder: string, tree: FileTree): Promise<Route[]> {
  const path = await scriptIn(folder, CONFIGS, tree);
  const config = path && (await tree.digest(toScript, path));
  if (!config) return [];
  const routes = routesIn(config);
  for (const { module } of config.module.imports) {
    const file = module.startsWith('.') ? await fileOfImport(module, path, tree) : undefined;
    routes.push(...((file && (await tree.digest(routesInImported, file))) || []));
  }
  return routes;
}

function routesInImported(text: string, file: string): Route[] {
  return /emitFile|middlewares/.test(text) ? routesIn(new Script(text, file)) : [];
}

function routesIn(script: Script): Route[] {
  return script.module.all('call').flatMap((call) => {
    const { callee } = call;
    if (lastName(callee) === 'emitFile') return emittedBy(call, script);
    const isMounting = callee.kind === 'member' && callee.name === 'use' && lastName(callee.object) === 'middlewares';
    return isMounting ? servedBy(call, script) : [];
  });
}

/** Without a `fileName`, the file gets a hash in its name, which no source can know. */
function emittedBy({ args: [options], start }: Call, script: Script): Route[] {
  const name = options?.kind === 'object' ? named(options.properties, 'fileName') : undefined;
  if (!name) return [];
  const [path, source] = [detach(textWithHoles(name)), script.sourceAt(start)];
  if (!path.includes(HOLE)) return [unknownAt({ path, isPrefix: false }, CAUSE, source)];
  return [unknownFilesBelow(segmentsOf(path.slice(0, path.lastIndexOf('/', path.indexOf(HOLE)) + 1)), CAUSE, source)];
}

/** At the path that the middleware is mounted at, or else at those that it tests for. */
function servedBy(call: Call, script: Script): Route[] {
  const source = script.sourceAt(call.start);
  const mount = constantText(call.args[0]);
  if (mount !== undefined && mount !== '/') return [unknownBelow(detach(mount), CAUSE, source)];
  const tested = script.module.all('string').flatMap((text) => (contains(call, text) && pathTestedBy(text)) || []);
  return tested.map((path) => unknownAt(path, CAUSE, source));
}
