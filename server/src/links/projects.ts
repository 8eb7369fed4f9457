// Finds the projects of a workspace, and which of them a file belongs to.
import type { Derivation, FileTree } from '../files/file-tree';
import { childOf, joinPath, parentOf } from '../files/paths';
import { isIgnored, isToolFolder } from '../files/repository';
import type { Route } from '../routes/route';
import { type RouteTable, tableWith } from '../routes/route-table';
import { isMarkdown } from './anchors';
import { applicationPage, pageOfCopy, pageOutsideProjects } from './application';
import { isPart } from './application-part';
import type { Framework, Page, Project, ProjectFinder, SharedBase } from './project';

export interface Registry {
  /** Of those in one folder, the first that claims a file serves it. */
  readonly frameworks: readonly Framework[];
  /** For the Markdown that no project claims. */
  readonly plainMarkdown: Page;
  /** For the path of a module and, on a second line, a client that it imports. */
  readonly clientBaseOf?: Derivation<string, SharedBase | undefined>;
  /** The same for a variable that its requests start with. */
  readonly variableBaseOf?: Derivation<string, SharedBase | undefined>;
}

/** Where a repository keeps a site whose pages are beside it. */
// biome-ignore format: a list of names
const SITE_FOLDERS = [
  'website', 'site', 'docs', 'www', 'documentation', 'docusaurus', 'packages/website', 'packages/docs', 'apps/website',
  'apps/docs',
];
/** How far below a root `all` looks. */
const DEEPEST_PROJECT = 5;

export const routesOf: Derivation<Project, readonly Route[]> = async (project, tree) =>
  (await project.routes?.(tree)) ?? [];
const tableOf: Derivation<Project, RouteTable> = async (project, tree) =>
  tableWith(await tree.derive(routesOf, project), project);

/** Each step is kept on its own, so that a new file disturbs only what it really changes. */
export class Projects implements ProjectFinder {
  constructor(private readonly registry: Registry) {}

  in(folder: string, tree: FileTree): Promise<readonly Project[]> {
    return tree.derive(this.detectAll, folder);
  }

  around(folder: string, tree: FileTree): Promise<readonly Project[]> {
    return tree.derive(this.gatherAround, folder);
  }

  async all(tree: FileTree): Promise<Project[]> {
    const found = [];
    for (const root of tree.store.folders.outermostRoots) found.push(...(await tree.derive(this.gatherBelow, root)));
    return found;
  }

  below(folder: string, tree: FileTree): Promise<readonly Project[]> {
    return tree.derive(this.gatherBelow, folder);
  }

  routesOf(project: Project, tree: FileTree): Promise<readonly Route[]> {
    return tree.derive(routesOf, project);
  }

  tableOf(project: Project, tree: FileTree): Promise<RouteTable> {
    return tree.derive(tableOf, project);
  }

  async baseOfClient(path: string, client: string, tree: FileTree): Promise<SharedBase | undefined> {
    const { clientBaseOf } = this.registry;
    return clientBaseOf && tree.derive(clientBaseOf, `${path}\n${client}`);
  }

  async baseInVariable(path: string, name: string, tree: FileTree): Promise<SharedBase | undefined> {
    const { variableBaseOf } = this.registry;
    return variableBaseOf && tree.derive(variableBaseOf, `${path}\n${name}`);
  }

  async pageOf(path: string, tree: FileTree, isInMarkdown = isMarkdown(path)): Promise<Page> {
    const hasProjects = (await this.around(parentOf(path), tree)).length > 0;
    const page = hasProjects ? await tree.derive(this.claim, path) : undefined;
    return page ?? (isInMarkdown ? this.registry.plainMarkdown : pageOutsideProjects(path, this, tree));
  }

  private readonly claim: Derivation<string, Page | undefined> = async (path, tree) => {
    const around = await this.around(parentOf(path), tree);
    const copy = isMarkdown(path) ? undefined : await pageOfCopy(path, around, tree);
    if (copy) return copy;
    const passed: Project[] = [];
    for (const project of around) {
      passed.push(project);
      const page = await project.pageOf?.(path, tree);
      if (!page) continue;
      const isFinal = isMarkdown(path) && !isPart(project);
      return isFinal ? page : ((await applicationPage(path, passed, page, { projects: this, tree })) ?? page);
    }
    return applicationPage(path, passed, undefined, { projects: this, tree });
  };

  private readonly findMarkers: Derivation<string, string[]> = async (folder, tree) => {
    const names = [...(await tree.list(folder)).keys()];
    return names.filter((name) => this.registry.frameworks.some(({ markers }) => markers.test(name))).sort();
  };

  private readonly detectAll: Derivation<string, Project[]> = async (folder, tree) => {
    const found = await tree.derive(this.findMarkers, folder);
    const projects: Project[] = [];
    for (const framework of found.length > 0 ? this.registry.frameworks : []) {
      const names = found.filter((name) => framework.markers.test(name));
      const project = names.length > 0 ? await framework.detect(folder, names, tree) : undefined;
      if (project) projects.push(project);
    }
    return projects;
  };

  private readonly gatherAround: Derivation<string, Project[]> = async (folder, tree) => {
    // A site beside claims only its own pages, and knows them better than a config that was left at the top.
    const projects: Project[] = [];
    for (const name of SITE_FOLDERS) {
      const beside = joinPath(folder, name);
      if ((await tree.kindOf(beside)) === 'folder') projects.push(...(await this.in(beside, tree)));
    }
    projects.push(...(await this.in(folder, tree)));
    if (tree.upFrom(folder).length > 1) projects.push(...(await this.around(parentOf(folder), tree)));
    return [...new Set(projects)];
  };

  private readonly gatherBelow: Derivation<string, Project[]> = async (folder, tree) => {
    const projects = [...(await this.in(folder, tree))];
    if (tree.upFrom(folder).length > DEEPEST_PROJECT) return projects;
    for (const [name, kind] of await tree.list(folder)) {
      const below = childOf(folder, name);
      if (kind !== 'folder' || isToolFolder(name) || (await isIgnored(below, tree, true))) continue;
      projects.push(...(await tree.derive(this.gatherBelow, below)));
    }
    return projects;
  };
}
