import type { Targets } from '../rules/targets';
import { DocumentTargets } from './document-targets';
import { FileTree } from './file-tree';
import type { Files } from './files';
import type { LinkDocument, Origin } from './origin';
import { Pages } from './pages';
import { Projects } from './projects';
import { Resolver } from './resolver';

/** Looks up links among the files of a workspace. It keeps names and anchors, never a page's text. */
export class LocalLinks {
  readonly tree: FileTree;
  readonly pages: Pages;
  private readonly projects: Projects;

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
  async prepare(document: LinkDocument): Promise<Targets> {
    const { occurrences } = document.analysis;
    const found = await this.settle(() => {
      const targets = this.targetsOf(document);
      return new Map(occurrences.map((occurrence) => [occurrence, targets.lookUp(occurrence)]));
    });
    return { lookUp: (occurrence) => found.get(occurrence) };
  }

  /** Runs a computation that reads files again and again, until all of them have arrived. */
  settle<Value>(compute: () => Value): Promise<Value> {
    return this.tree.loader.settle(compute);
  }

  resolverOf(origin: Origin): Resolver {
    return new Resolver(origin, this.tree, this.projects);
  }

  /** After a file's text has changed. Answers whether any link can have depended on it. */
  forgetText(path: string): boolean {
    const wasRead = this.pages.outlines.has(path);
    this.pages.outlines.forget(path);
    return this.projects.forgetText(path) || wasRead;
  }

  /** After a file or a folder was created or deleted. */
  forget(path: string): void {
    this.tree.forget(path);
    this.projects.forget(path);
    this.pages.outlines.forgetWithin(path);
  }
}
