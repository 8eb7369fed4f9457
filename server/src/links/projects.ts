// What the files around a document tell about how it is served.
import type { FileTree } from './file-tree';
import { findGenerator, generatorConfiguredIn, type SiteGenerator } from './generators';
import { PathCache } from './loader';
import { childOf, extensionOf, joinPath, relativePath } from './paths';
import { Redirects } from './redirects';
import type { Site } from './sites';

/** A folder that a bundler builds from. */
export interface Bundle {
  readonly folder: string;
  /** What Vite serves. */
  readonly site?: Site | undefined;
  /** Its config moves the root or adds files, so that a file which is not found may be served all the same. */
  readonly isCustom: boolean;
}

const VITE_CONFIG = /^vite\.config\.[cm]?[jt]s$/;
const OTHER_BUNDLER_CONFIG =
  /^(?:(?:webpack|rollup|rspack|rsbuild|vue)\.(?:config|common|base|dev|prod)[\w.]*\.[cm]?[jt]s|gulpfile\.\w+|angular\.json|Trunk\.toml)$/i;
const APACHE_ROUTES = /^[ \t]*(?:RewriteRule|FallbackResource)\s/m;
const CHANGES_WHAT_IS_SERVED = /\b(?:root|publicDir|proxy|base)\s*:|static-?copy/i;
/** The usual names of the folders that a build or a package manager fills. */
export const OUTPUT_FOLDER =
  /(?:^|\/)(?:dist|build|_build|_site|out|target|coverage|node_modules|bower_components|storybook-static)(?:\/|$)/;

export class Projects {
  private readonly configs: PathCache<string>;
  private readonly redirects: PathCache<Redirects>;
  // By the folder that holds the config, since a folder with thousands of subfolders must be searched only once.
  private readonly generatorHomes: PathCache<SiteGenerator>;
  private readonly bundleHomes: PathCache<Bundle>;
  private readonly generators: PathCache<SiteGenerator>;

  constructor(private readonly tree: FileTree) {
    this.configs = tree.digests((text) => text);
    this.redirects = tree.digests((text) => new Redirects(text));
    this.generatorHomes = new PathCache(tree.loader, (folder) => generatorConfiguredIn(folder, tree, this.configs));
    this.bundleHomes = new PathCache(tree.loader, (folder) => this.bundleConfiguredIn(folder));
    this.generators = new PathCache(tree.loader, (folder) => findGenerator(folder, tree, this.generatorHomes));
  }

  generatorOf(folder: string): SiteGenerator | undefined {
    return this.generators.get(folder);
  }

  bundleOf(folder: string): Bundle | undefined {
    for (const above of this.tree.upFrom(folder)) {
      const bundle = this.bundleHomes.get(above);
      // What was built is a site of its own.
      if (bundle) return OUTPUT_FOLDER.test(relativePath(above, folder)) ? undefined : bundle;
    }
    return undefined;
  }

  /** Whether the host has a rule for a page that no file stands for. */
  isRouted(root: string, path: string): boolean {
    if (this.redirects.get(childOf(root, '_redirects'))?.covers(relativePath(root, path))) return true;
    return extensionOf(path) === '' && APACHE_ROUTES.test(this.configs.get(childOf(root, '.htaccess')) ?? '');
  }

  /** Whether a package of this name is installed above the folder, or is meant to be. */
  hasPackage(folder: string, name: string): boolean {
    return [...this.tree.upFrom(folder)].some(
      (each) =>
        this.tree.list(childOf(each, 'node_modules')).has(name) ||
        this.configs.get(childOf(each, 'package.json'))?.includes(`"${name}":`),
    );
  }

  /** The top of the repository, or else of the workspace. */
  topOf(folder: string): string | undefined {
    return [...this.tree.upFrom(folder)].find((each) => this.tree.list(each).has('.git')) ?? this.tree.rootOf(folder);
  }

  /** Answers whether the file's text mattered. */
  forgetText(path: string): boolean {
    if (!this.configs.wasAskedFor(path) && !this.redirects.wasAskedFor(path)) return false;
    this.forget(path);
    return true;
  }

  forget(path: string): void {
    this.configs.forgetWithin(path);
    this.redirects.forgetWithin(path);
    for (const cache of [this.generatorHomes, this.bundleHomes, this.generators]) cache.clear();
  }

  private bundleConfiguredIn(folder: string): Bundle | undefined {
    const names = [...this.tree.list(folder).keys()];
    const vite = names.find((name) => VITE_CONFIG.test(name));
    if (!vite) return names.some((name) => OTHER_BUNDLER_CONFIG.test(name)) ? { folder, isCustom: true } : undefined;
    const statics = names.some((name) => name.startsWith('svelte.config.')) ? ['public', 'static'] : ['public'];
    const site = { root: folder, overlays: statics.map((name) => joinPath(folder, name)), prefix: '/' };
    return { folder, site, isCustom: CHANGES_WHAT_IS_SERVED.test(this.configs.get(childOf(folder, vite)) ?? '') };
  }
}
