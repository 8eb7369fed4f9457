// The templates of Flask and FastAPI, whose `url_for('static', …)` names a file in the folder of that name.
import type { FileTree } from '../../files/file-tree';
import { contains, parentOf, relativePath } from '../../files/paths';
import type { Page, Project } from '../../links/project';
import { routesOf } from '../../links/projects';
import { PAGE_FOLDERS } from '../../links/unserved-pages';
import { segmentsOf } from '../../routes/route';
import { withStaticTags } from '../templating/static-tags';

export async function templatePage(path: string, project: Project, tree: FileTree): Promise<Page | undefined> {
  const folders = contains(project.folder, path) ? segmentsOf(relativePath(project.folder, parentOf(path))) : [];
  if (!folders.some((name) => PAGE_FOLDERS.includes(name))) return undefined;
  return withStaticTags(path, await tree.derive(staticFoldersOf, project));
}

async function staticFoldersOf(project: Project, tree: FileTree): Promise<string[]> {
  const routes = await tree.derive(routesOf, project);
  return [
    ...new Set(routes.flatMap((route) => (route.kind === 'files' && route.name === 'static' ? route.source.file : []))),
  ];
}
