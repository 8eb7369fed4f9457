// Vercel's config: its redirects and rewrites, and the functions in `api`.
import type { FileTree } from '../files/file-tree';
import { childOf, extensionOf, joinPath, withoutExtension } from '../files/paths';
import type { Part } from '../links/application-part';
import type { Framework } from '../links/project';
import { proxyBelow, type Route, staticFolder } from '../routes/route';
import { bracketSegment, isBuiltOn, routeFilesIn, SCRIPTS } from './apps/folder-routes';
import { patternSegments } from './apps/path-patterns';
import { handlersIn } from './apps/route-modules';
import { rulesIn, wildcardRule } from './apps/rules';
import { Setting, sourceOf } from './apps/setting';

const OTHER_RUNTIMES = ['py', 'go', 'rb', 'rs', 'php'];
/** It only names the folder whose build is the top of the site. */
const INTO_FOLDER = /^\/?(?!api\/)([\w-]+(?:\/[\w-]+)*)\/\$1$/;
/** A function that gets all paths may only hand them to the project's server. */
const IMPORTS_SERVER = /['"](?:express|\.[\w./-]*\/(?:app|server)(?:\.[jt]s)?)['"]/;

export const vercel: Framework = {
  markers: /^(?:vercel\.(?:json|ts)|package\.json)$/,
  async detect(folder, names, tree): Promise<Part | undefined> {
    const config = names.find((name) => name.startsWith('vercel.'));
    if (!config && !(await isBuiltOn(['@vercel/node'], folder, tree))) return undefined;
    const routes = async (tree: FileTree): Promise<Route[]> => {
      const file = config && childOf(folder, config);
      const settings = await Setting.exportedBy(file, tree, config === 'vercel.ts' ? 'config' : 'default');
      const rules = [
        ...(await rulesIn(await settings.get('redirects'), 'redirects')),
        ...(await rulesIn(await settings.get('rewrites'), 'rewrites')),
      ];
      const hasBuilds = (await settings.get('builds')).isSet;
      const functions = hasBuilds ? [] : await functionsIn(childOf(folder, 'api'), tree);
      const older = await olderRoutes(await settings.get('routes'), hasBuilds ? folder : undefined);
      return [...rules.map(({ route }) => route), ...older, ...functions];
    };
    return { name: 'Vercel', folder, knows: 'nothing', routes };
  },
};

/** Their `src` is a regular expression. Beside `builds`, a `dest` is a place among the `sources`. */
async function olderRoutes(list: Setting, sources: string | undefined): Promise<Route[]> {
  const routes: Route[] = [];
  for (const value of list.values) {
    const rule = list.only(value);
    const [[from], [to]] = [(await rule.get('src')).texts, (await rule.get('dest')).texts];
    const location = (await rule.get('headers', 'Location')).texts[0];
    if (from === undefined || (to ?? location) === undefined) continue;
    const plain = from.replace(/^\^|\$$/g, '');
    const top = plain === '/(.*)' ? INTO_FOLDER.exec(to ?? '')?.[1] : undefined;
    if (sources !== undefined && top !== undefined) {
      routes.push(staticFolder('', joinPath(sources, top)));
      continue;
    }
    const special = plain.search(/[^\w/.-]|\.[*+]/);
    const start = special < 0 ? plain : `${plain.slice(0, plain.lastIndexOf('/', special) + 1)}:rest*`;
    routes.push(wildcardRule(patternSegments(start), to ?? location ?? '', to !== undefined, sourceOf(value)));
  }
  return routes;
}

const importsServer = (text: string): boolean => IMPORTS_SERVER.test(text);

/** A function is also served under its whole file name. */
async function functionsIn(top: string, tree: FileTree): Promise<Route[]> {
  const routes: Route[] = [];
  for (const { file, names } of await routeFilesIn(top, tree)) {
    const isScript = SCRIPTS.includes(extensionOf(file)) && !file.endsWith('.d.ts');
    if (names.some((name) => /^[_.]/.test(name)) || !(isScript || OTHER_RUNTIMES.includes(extensionOf(file)))) continue;
    const stem = withoutExtension(names.at(-1) as string);
    const path = stem === 'index' ? names.slice(0, -1) : names.with(-1, stem);
    const segments = ['api', ...path.map((name) => bracketSegment(name, false))];
    if (isScript && stem.includes('[...') && (await tree.digest(importsServer, file)))
      routes.push({ ...proxyBelow(segments.slice(0, -1), { file }), runsScript: true });
    else if (isScript) routes.push(...(await handlersIn(file, segments, ['default'], tree)));
    else routes.push({ kind: 'handler', segments, source: { file } });
    if (!file.includes('[')) routes.push({ kind: 'redirect', segments: ['api', ...names], source: { file } });
  }
  return routes;
}
