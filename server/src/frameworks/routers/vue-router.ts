// Vue Router 3 and 4: the routes that a router is made with, and those that are added to it later.
import type { FileTree } from '../../files/file-tree';
import type { Part } from '../../links/application-part';
import type { Framework } from '../../links/project';
import { sourceFilesIn } from '../modules/source-files';
import { beside, type Code, calledName, callsIn, isCode, sourceOf, type Value } from '../modules/value';
import { APPLICATION_MARKERS, packagesOf } from '../project-files';
import { PageTree, type Path, type RouterPages, showsNotFound, showsStart, startOfCatchAll } from './page-tree';

const MAKERS = [
  'vue-router',
  'vue-router.createRouter',
  'vue-router/auto.createRouter',
  '@ionic/vue-router.createRouter',
];
const SEARCH = { isPython: false, mayMatter: (text: string): boolean => /vue-router|\.addRoutes?\(/.test(text) };

export const vueRouter: Framework = {
  markers: APPLICATION_MARKERS,
  async detect(folder, _names, tree): Promise<Part | undefined> {
    const manifest = await packagesOf(folder, tree);
    if (!manifest?.uses.has('vue-router') || manifest.peers.has('vue-router') || manifest.uses.has('nuxt'))
      return undefined;
    return {
      name: 'Vue Router',
      folder,
      knows: 'pages',
      routes: async (files) => (await files.derive(pagesIn, folder)).routes,
      baseInCode: async (files) => (await files.derive(pagesIn, folder)).base,
    };
  },
};

async function pagesIn(folder: string, tree: FileTree): Promise<RouterPages> {
  const pages = new PageTree(tree, false);
  const { program, texts } = pages;
  const calls = (await sourceFilesIn(folder, SEARCH, tree)).flatMap(callsIn);
  for (const call of calls) {
    const [first, second] = call.node.args;
    if (!first) continue;
    if (/^addRoutes?$/.test(calledName(call))) {
      if (second) pages.addUnknown([], 'routes are added below a named one', sourceOf(call));
      else await addRoutes(await program.valuesOf(beside(call, first)), [], call, pages);
    }
    if (!/Router$/.test(calledName(call))) continue;
    if (!(await program.targetsOf(call)).some((target) => target.kind === 'foreign' && MAKERS.includes(target.name)))
      continue;
    for (const options of await program.valuesOf(beside(call, first))) {
      await addRoutes(await program.memberOf(options, 'routes'), [], call, pages);
      if (isCode(options, 'object')) pages.setBase(await texts.ofMember(options, 'base'));
      for (const history of await program.memberOf(options, 'history')) {
        const [made] = history.kind === 'foreign' && history.name.endsWith('createWebHistory()') ? history.calls : [];
        if (made) pages.setBase(await texts.ofArgument(made, 0));
      }
    }
  }
  await pages.addOtherRouters(folder);
  return pages.pages;
}

function addRoutes(lists: readonly Value[], parent: Path, at: Code, pages: PageTree): Promise<void> {
  const { program, texts } = pages;
  return pages.eachObject(lists, parent, at, async (route) => {
    const source = sourceOf(route);
    const written = [
      ...((await texts.ofMember(route, 'path')) ?? ['']),
      ...((await texts.ofMember(route, 'alias')) ?? []),
    ];
    const children = await program.memberOf(route, 'children');
    for (const path of pages.pathsOf(written, parent, source)) {
      const start = startOfCatchAll(path);
      const redirects = start && (await program.memberOf(route, 'redirect')).length > 0;
      const isLastResort = start && (showsNotFound(route) || redirects || (start.length === 0 && showsStart(route)));
      if (start?.length === 0 && !isLastResort) pages.addUnknown(start, 'one page gets all other paths', source);
      else if (!isLastResort) pages.addPage(path, source);
      else if (start.length === 0 && !redirects && showsStart(route)) pages.addStartPage(source);
      await addRoutes(children, path, route, pages);
    }
  });
}
