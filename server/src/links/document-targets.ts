// Tells the link rules what they need to know about the links of one document.
import type { Occurrence } from '../extract/occurrence';
import type { Target, Targets } from '../rules/targets';
import { detach } from '../text/detach';
import { withoutTabsAndBreaks } from '../uri/characters';
import { unquote } from '../uri/percent';
import { splitUrl } from './address';
import { hasAnchors, type Outline, outlineOf } from './anchors';
import { anchorPartOf, matchAnchor, nearestAnchor, needsAnchor } from './fragments';
import type { LocalLinks } from './local-links';
import { Speller } from './nearest';
import { type Link, type LinkDocument, linkOf, originOf } from './origin';
import type { Resolution } from './resolution';
import type { Resolver } from './resolver';
import { pathTo } from './spelling';
import { nearestPath } from './suggest';
import type { UncheckedReason } from './unchecked';

/** Answers true to put off the question whether a page that has not been read has an anchor for the fragment. */
export type Postpone = (page: string, fragment: string) => boolean;

const MAY_BE_LOCAL = /^(?![a-z][a-z\d+.\uFDE7-]*:|\uFDE7+:\/\/|\/\/)/i;

/** One missing file is often linked from every page, and the search for a like name takes a while. */
const brokenTargets = new WeakMap<Resolution, Target>();

function unchecked(key: string, reason: UncheckedReason): Target {
  return { key, unchecked: reason };
}

export class DocumentTargets implements Targets {
  private resolver: Resolver | undefined;
  private ownOutline: Outline | undefined;

  constructor(
    private readonly links: LocalLinks,
    private readonly document: LinkDocument,
    private readonly speller = new Speller(),
    private readonly postpone?: Postpone,
  ) {}

  get outline(): Outline {
    const { path, analysis } = this.document;
    this.ownOutline ??= outlineOf(path, analysis.text, analysis);
    return this.ownOutline;
  }

  /** Says nothing about a link whose files are still being loaded. */
  lookUp(occurrence: Occurrence): Target | undefined {
    const link = linkOf(occurrence);
    if (link) return link.use === 'base' ? undefined : this.links.tree.loader.attempt(() => this.follow(link))?.value;
    const { role, use, text } = occurrence;
    const isForReader = role === 'link' && (use === 'page' || use === 'resource' || use === 'module');
    return isForReader && MAY_BE_LOCAL.test(text.masked) ? unchecked('', 'template') : undefined;
  }

  private follow(link: Link): Target | undefined {
    const { loader } = this.links.tree;
    this.resolver ??= loader.attempt(() => this.links.resolverOf(originOf(this.document)))?.value;
    const { resolver } = this;
    if (!resolver) return undefined;
    const resolution = resolver.resolve(link);
    if (!resolution) return undefined;
    if (resolution.status === 'unchecked') return unchecked('', resolution.reason);
    if (resolution.status !== 'found') {
      const target =
        brokenTargets.get(resolution) ?? loader.attempt(() => this.broken(resolution, link, resolver))?.value;
      if (target) brokenTargets.set(resolution, target);
      return target;
    }
    const { file, kind } = resolution.destination;
    const isOwn = file === this.document.path;
    const hash = link.url.indexOf('#');
    const fragment = hash < 0 ? '' : withoutTabsAndBreaks(link.url.slice(hash + 1));
    if (fragment === '' || kind === 'folder' || !(isOwn || hasAnchors(file))) return { key: file, file };
    const isSure = !(isOwn && this.isCompletedLater(link, resolver));
    return this.withFragment(file, fragment, isSure);
  }

  /** `<use href="#icon">` often points into a sprite that a script adds. */
  private isCompletedLater({ use }: Link, { around }: Resolver): boolean {
    return around.isTemplate || use !== 'page' || !hasAnchors(this.document.path);
  }

  private withFragment(file: string, fragment: string, isSure: boolean): Target {
    const { pages } = this.links;
    const found = { key: file, file };
    const isOwn = file === this.document.path;
    if (!needsAnchor(fragment, pages.slugStyleOf(file))) return found;
    if (!isOwn && !pages.outlines.has(file) && this.postpone?.(file, fragment)) return found;
    const page = isOwn ? pages.render(file, this.outline) : pages.get(file);
    if (!page) return unchecked(file, 'outside');
    if (matchAnchor(fragment, page.names, page.slugs) !== undefined) return found;
    if (page.isOpen || !isSure) return unchecked(file, 'built');
    const nearest = nearestAnchor(fragment, page.names, this.speller);
    const key = `${file}#${unquote(anchorPartOf(fragment))}`;
    return { key, file, missingFragment: { nearest } };
  }

  private broken(
    resolution: Exclude<Resolution, { status: 'found' | 'unchecked' }>,
    link: Link,
    resolver: Resolver,
  ): Target {
    const url = splitUrl(detach(link.url));
    const { address, status: cause } = resolution;
    const { tree } = this.links;
    const destination = 'destination' in resolution ? resolution.destination : undefined;
    const path = 'at' in resolution ? nearestPath(address, resolution.at, tree, this.speller) : destination?.named;
    const isFolder = address.isFolder && path !== undefined && tree.kindOf(path) !== 'file';
    const nearest =
      path &&
      pathTo({ path, isFolder, site: address.site }, url, resolver.start.address, destination?.overlay !== undefined);
    return { key: address.path, missingFile: { cause, nearest } };
  }
}
