// The anchors of the pages that links lead to.
import { analyze } from '../engine/analyze';
import { isMarkdown, type Outline, outlineOf } from './anchors';
import type { FileTree } from './file-tree';
import type { PathCache } from './loader';
import { parentOf } from './paths';
import type { Projects } from './projects';
import { type SlugStyle, slugsOf } from './slugs';

export interface Page {
  /** Its ids and the slugs of its headings. */
  readonly names: ReadonlySet<string>;
  /** Absent for HTML. */
  readonly slugs: SlugStyle | undefined;
  /** It may have more anchors than these. */
  readonly isOpen: boolean;
}

export class Pages {
  readonly outlines: PathCache<Outline>;
  private readonly rendered = new WeakMap<Outline, Page>();

  constructor(
    tree: FileTree,
    private readonly projects: Projects,
  ) {
    this.outlines = tree.digests((text, path) => outlineOf(path, text, analyze(text, { filename: path })));
  }

  /** Nothing if it cannot be read. */
  get(path: string): Page | undefined {
    const outline = this.outlines.get(path);
    return outline && this.render(path, outline);
  }

  slugStyleOf(path: string): SlugStyle | undefined {
    return isMarkdown(path) ? (this.projects.generatorOf(parentOf(path))?.slugs ?? 'github') : undefined;
  }

  render(path: string, outline: Outline): Page {
    const slugs = this.slugStyleOf(path);
    const isOpen =
      outline.isOpen || (slugs !== undefined && this.projects.generatorOf(parentOf(path))?.addsAnchors === true);
    let page = this.rendered.get(outline);
    if (!page || page.slugs !== slugs || page.isOpen !== isOpen) {
      const headings = slugsOf(outline.headings, slugs ?? 'github').filter((slug): slug is string => Boolean(slug));
      page = { names: headings.length === 0 ? outline.ids : new Set([...outline.ids, ...headings]), slugs, isOpen };
      this.rendered.set(outline, page);
    }
    return page;
  }
}
