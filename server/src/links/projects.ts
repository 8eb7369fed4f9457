// What the files around a document tell about how it is served.
import type { FileTree } from './file-tree';
import { findGenerator, type SiteGenerator } from './generators';
import { PathCache } from './loader';
import { childOf, joinPath, relativePath } from './paths';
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
  /^(?:(?:webpack|rollup|rspack|rsbuild|vue)\.[\w.]+\.[cm]?[jt]s|gulpfile\.\w+|angular\.json|Trunk\.toml)$/i;
const CHANGES_WHAT_IS_SERVED = /\b(?:root|publicDir|proxy|base)\s*:|static-?copy/i;
/** The usual names of the folders that a build or a package manager fills. */
export const OUTPUT_FOLDER =
  /(?:^|\/)(?:dist|build|_build|_site|out|target|coverage|node_modules|bower_components|storybook-static)(?:\/|$)/;

export class Projects {
  private readonly configs: PathCache<string>;
  private readonly generators: PathCache<SiteGenerator>;
  private readonly bundles: PathCache<Bundle>;

  constructor(private readonly tree: FileTree) {
    this.configs = tree.digests((text) => text);
    this.generators = new PathCache(tree.loader, (folder) => findGenerator(folder, tree, this.configs));
    this.bundles = new PathCache(tree.loader, (folder) => this.findBundle(folder));
  }

  generatorOf(folder: string): SiteGenerator | undefined {
    return this.generators.get(folder);
  }

  bundleOf(folder: string): Bundle | undefined {
    return this.bundles.get(folder);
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
    if (!this.configs.has(path)) return false;
    this.forget(path);
    return true;
  }

  forget(path: string): void {
    this.configs.forgetWithin(path);
    this.generators.clear();
    this.bundles.clear();
  }

  private findBundle(start: string): Bundle | undefined {
    for (const folder of this.tree.upFrom(start)) {
      const names = [...this.tree.list(folder).keys()];
      const vite = names.find((name) => VITE_CONFIG.test(name));
      if (!vite && !names.some((name) => OTHER_BUNDLER_CONFIG.test(name))) continue;
      // What was built is a site of its own.
      if (OUTPUT_FOLDER.test(relativePath(folder, start))) return undefined;
      if (!vite) return { folder, isCustom: true };
      const statics = names.some((name) => name.startsWith('svelte.config.')) ? ['public', 'static'] : ['public'];
      const site = { root: folder, overlays: statics.map((name) => joinPath(folder, name)), prefix: '/' };
      return { folder, site, isCustom: CHANGES_WHAT_IS_SERVED.test(this.configs.get(childOf(folder, vite)) ?? '') };
    }
    return undefined;
  }
}
