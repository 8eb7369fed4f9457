// Remix, whose routes are files unless a `routes.ts` lists them as React Router's does.
import type { FileTree } from '../files/file-tree';
import { childOf } from '../files/paths';
import type { Part } from '../links/application-part';
import type { Framework } from '../links/project';
import { type Route, staticFolder, unknownBelow } from '../routes/route';
import { colonSegments } from '../routes/templates';
import { type Call, lastName } from '../syntax/expression';
import { constantText } from '../syntax/resolve';
import { routesOfPackagesIn } from './apps/add-ons';
import { customServerRoutes } from './apps/custom-server';
import { basePathOf, below, configAmong, folderSetting, isBuiltOn, scriptIn } from './apps/folder-routes';
import { Setting, sourceOf, type Value } from './apps/setting';
import { flatRoutes } from './flat-routes';
import { manifestIn } from './project-files';
import { pluginOptions } from './vite';

const PACKAGES = ['@remix-run/dev', '@remix-run/react'];
const NESTING_PACKAGES = ['remix-flat-routes', '@remix-run/v1-route-convention'];

export const remix: Framework = {
  markers: /^(?:package\.json|(?:remix|vite)\.config\.[cm]?[jt]s)$/,
  async detect(folder, names, tree): Promise<Part | undefined> {
    if (!(await isBuiltOn(PACKAGES, folder, tree))) return undefined;
    const own = configAmong(folder, names, 'remix.');
    const settingsOf = (tree: FileTree): Promise<Setting> =>
      own ? Setting.exportedBy(own, tree) : pluginOptions(configAmong(folder, names, 'vite.'), /remix/i, tree);
    const settings = await settingsOf(tree);
    const app = folderSetting(await settings.get('appDirectory'), folder, 'app');
    if (!app || !(await scriptIn(app, ['root'], tree)) || (await scriptIn(app, ['routes'], tree))) return undefined;
    const base = basePathOf(await settings.get('basename'));
    const routes = async (tree: FileTree): Promise<Route[]> => {
      const config = await settingsOf(tree);
      const uses = (await manifestIn(folder, tree))?.uses;
      const hasPackage = NESTING_PACKAGES.some((name) => uses?.has(name));
      const isFirstVersion =
        PACKAGES.some((name) => /^\D*1\./.test(uses?.get(name) ?? '')) &&
        !(await config.get('future', 'v2_routeConvention')).is(true);
      const files = await flatRoutes(app, tree, 'routes', hasPackage || isFirstVersion ? 'nested' : 'flat');
      const added = hasPackage ? [] : (await config.get('routes')).values.flatMap(routesAddedBy);
      return [
        ...below(base.path, [...files, ...added]),
        ...base.others,
        staticFolder('', childOf(folder, 'public')),
        ...(await routesOfPackagesIn(folder, tree)),
        ...(await customServerRoutes(folder, tree)),
      ];
    };
    return { name: 'Remix', folder, knows: 'both', basePath: base.path, routes };
  },
};

/** For `defineRoutes((route) => route('loaves', file, () => route(':id', file)))`. */
function routesAddedBy(value: Value): Route[] {
  const { expression, script } = value;
  const all = [unknownBelow('', 'the config adds routes', sourceOf(value))];
  const [define] = expression?.kind === 'call' && lastName(expression.callee) === 'defineRoutes' ? expression.args : [];
  const uses = define?.kind === 'function' ? define.parameters[0]?.references : undefined;
  const calls = uses?.flatMap((use) => (use.parent?.kind === 'call' && use.parent.callee === use ? [use.parent] : []));
  if (!calls || calls.length !== uses?.length || calls.some(({ args }) => constantText(args[0]) === undefined))
    return all;
  const pathOf = (call: Call): string => {
    const outer = calls.find((each) => each === call.scope.owner?.parent);
    const own = constantText(call.args[0]) ?? '';
    return outer && !own.startsWith('/') ? `${pathOf(outer)}/${own}` : own;
  };
  return calls.map((call) => ({
    kind: 'page',
    segments: colonSegments(pathOf(call), true),
    ignoresCase: true,
    source: script.sourceAt(call.start),
  }));
}
