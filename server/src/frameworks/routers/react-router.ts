// React Router 5 to 7. As a library it has routes in elements or objects, and as a framework in `routes.ts`.
import type { FileTree } from '../../files/file-tree';
import type { Part } from '../../links/application-part';
import type { Framework } from '../../links/project';
import { APPLICATION_MARKERS, packagesOf } from '../project-files';
import type { RouterPages } from './page-tree';
import { frameworkMode } from './react-router-config';
import { ReactPages } from './react-router-pages';

const PACKAGES = ['react-router-dom', 'react-router'];

const pagesIn = async (folder: string, tree: FileTree): Promise<RouterPages> => {
  const { uses } = (await packagesOf(folder, tree)) ?? {};
  const isOld = /^\D*[345]\b/.test(uses?.get('react-router-dom') ?? uses?.get('react-router') ?? '');
  return new ReactPages(tree, isOld).read(folder);
};

export const reactRouter: Framework = {
  markers: APPLICATION_MARKERS,
  async detect(folder, _names, tree): Promise<Part | undefined> {
    const manifest = await packagesOf(folder, tree);
    if (!manifest || PACKAGES.some((name) => manifest.peers.has(name))) return undefined;
    const isUsed = PACKAGES.some((name) => manifest.uses.has(name));
    const mayBeFramework =
      isUsed || manifest.uses.has('@react-router/dev') || manifest.uses.has('@remix-run/route-config');
    const framework = mayBeFramework ? await frameworkMode(folder, tree) : undefined;
    if (framework || !isUsed) return framework;
    return {
      name: 'React Router',
      folder,
      knows: 'pages',
      routes: async (files) => (await files.derive(pagesIn, folder)).routes,
      baseInCode: async (files) => (await files.derive(pagesIn, folder)).base,
    };
  },
};
