import type { Targets } from '../rules/targets';
import { detach } from '../text/detach';
import { hasAnchors } from './anchors';
import { DocumentTargets } from './document-targets';
import { matchAnchor } from './fragments';
import type { LocalLinks } from './local-links';
import { Speller } from './nearest';
import type { LinkDocument } from './origin';

/** For each page, the fragments that were taken to be in it, and the files that link to each. */
type Assumptions = Map<string, Map<string, string[]>>;

/**
 * Checks many files with one parse each, and without keeping any. A fragment in a page whose turn has not come is
 * taken to be there. At the end, the few files for which that was wrong are checked again.
 */
export class LinkBatch {
  private readonly assumptions: Assumptions = new Map();
  private readonly speller = new Speller();

  constructor(private readonly links: LocalLinks) {}

  targetsOf(document: LinkDocument): Targets {
    const { path } = document;
    this.speller.allowForDocument();
    const targets = new DocumentTargets(this.links, document, this.speller, (page, fragment) => {
      this.assume(page, fragment, path);
      return true;
    });
    if (hasAnchors(path)) this.links.pages.outlines.set(path, targets.outline);
    return targets;
  }

  /** Puts nothing off. */
  finalTargetsOf(document: LinkDocument): Targets {
    this.speller.allowForDocument();
    return new DocumentTargets(this.links, document, this.speller);
  }

  /** Call it after the last file, and check these again with `finalTargetsOf`. */
  filesToRecheck(): string[] {
    const files = new Set<string>();
    for (const [path, fragments] of this.assumptions) {
      const page = this.links.pages.get(path);
      for (const [fragment, sources] of fragments) {
        if (page && matchAnchor(fragment, page.names, page.slugs) !== undefined) continue;
        for (const source of sources) files.add(source);
      }
    }
    return [...files];
  }

  private assume(page: string, fragment: string, source: string): void {
    const fragments = this.assumptions.get(page) ?? new Map<string, string[]>();
    if (fragments.size === 0) this.assumptions.set(detach(page), fragments);
    const sources = fragments.get(fragment);
    if (!sources) fragments.set(detach(fragment), [source]);
    else if (sources.at(-1) !== source) sources.push(source);
  }
}
