import type { Targets } from '../rules/targets';
import { DocumentTargets } from './document-targets';
import { FileTree } from './file-tree';
import type { Files } from './files';
import type { LinkDocument, Origin } from './origin';
import { Pages } from './pages';
import { Projects } from './projects';
import { type ResolutionCache, Resolver } from './resolver';

const MOST_CACHED_FOLDERS = 16;

/** Looks up links among the files of a workspace. It keeps names and anchors, never a page's text. */
export class LocalLinks {
  readonly tree: FileTree;
  readonly pages: Pages;
  private readonly projects: Projects;
  private readonly resolutions: ResolutionCache = new Map();

  /** Nothing outside `roots` is read. */
  constructor(files: Files, roots: readonly string[]) {
    this.tree = new FileTree(files, roots);
    this.projects = new Projects(this.tree);
    this.pages = new Pages(this.tree, this.projects);
  }

  /** For files that answer at once. */
  targetsOf(document: LinkDocument): Targets {
    return new DocumentTargets(this, document);
  }

  /** Like `targetsOf`, once all that the document's links need is loaded. */
  async prepare(
    document: LinkDocument,
    targetsOf = (each: LinkDocument): Targets => this.targetsOf(each),
  ): Promise<Targets> {
    const { occurrences } = document.analysis;
    const found = await this.settle(() => {
      const targets = targetsOf(document);
      return new Map(occurrences.map((occurrence) => [occurrence, targets.lookUp(occurrence)]));
    });
    return { lookUp: (occurrence) => found.get(occurrence) };
  }

  /** Runs a computation that reads files again and again, until all of them have arrived. */
  settle<Value>(compute: () => Value): Promise<Value> {
    return this.tree.loader.settle(compute);
  }

  resolverOf(origin: Origin): Resolver {
    if (this.resolutions.size > MOST_CACHED_FOLDERS) this.resolutions.clear();
    const cache = this.resolutions;
    // One that had to do without a config file must not fill the cache.
    const attempt = this.tree.loader.attempt(() => new Resolver(origin, this.tree, this.projects, cache));
    return attempt?.value ?? new Resolver(origin, this.tree, this.projects, new Map());
  }

  /** After a file's text has changed. Answers whether any link can have depended on it. */
  forgetText(path: string): boolean {
    const wasRead = this.pages.outlines.wasAskedFor(path);
    this.pages.outlines.forget(path);
    const wasConfig = this.projects.forgetText(path);
    if (wasConfig) this.resolutions.clear();
    return wasConfig || wasRead;
  }

  /** After a file or a folder was created or deleted. */
  forget(path: string): void {
    this.resolutions.clear();
    this.tree.forget(path);
    this.projects.forget(path);
    this.pages.outlines.forgetWithin(path);
  }
}
