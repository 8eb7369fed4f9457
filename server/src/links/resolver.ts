// Decides where the links of one document lead.
import { getOrAdd } from '../text/collections';
import { detach } from '../text/detach';
import type { Components } from '../uri/parse';
import { addressOf, type Start, splitUrl } from './address';
import { hasAnchors } from './anchors';
import { doubtAboutMiss, doubtAboutSource, sourceOf } from './doubts';
import type { FileTree } from './file-tree';
import type { Link, Origin } from './origin';
import { joinPath, parentOf, relativePath } from './paths';
import type { Projects } from './projects';
import { type Arrival, type Resolution, unchecked } from './resolution';
import { type Destination, serve } from './serve';
import type { Site } from './sites';
import type { Surroundings } from './surroundings';
import { surroundingsOf } from './surroundings';

function isNamedFile({ file, kind, named }: Destination): boolean {
  return named === file && kind !== 'folder';
}

/** Resolutions by all of a link but its query and fragment. */
type Resolutions = Map<string, (Pick<Link, 'use' | 'syntax'> & { readonly resolution: Resolution })[]>;

/** Shared by the pages of a folder, which mostly repeat each other's links. Clear it when a file comes or goes. */
export type ResolutionCache = Map<string, Resolutions>;

const HAS_HOST_OR_SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

function withoutQueryOrFragment(url: string): string {
  const end = url.search(/[?#]/);
  return end < 0 ? url : url.slice(0, end);
}

function addressOfBase(base: Origin['base'], start: Start): Start['address'] {
  if (base === undefined) return start.address;
  return base === null ? 'template' : addressOf(splitUrl(base), start);
}

export class Resolver {
  readonly around: Surroundings;

  readonly start: Start;
  private readonly resolutions: Resolutions;
  private readonly hasHosts: boolean;
  private readonly own: Resolution;

  constructor(
    readonly origin: Origin,
    private readonly tree: FileTree,
    private readonly projects: Projects,
    cache: ResolutionCache,
  ) {
    const { path, isMarkdown, base } = origin;
    this.around = surroundingsOf(origin, tree, projects);
    const { generator, isTemplate, start } = this.around;
    const { address, site, sites } = start;
    const from = addressOfBase(base, start);
    this.start = { ...start, address: from, site: (typeof from === 'object' && from.site) || site };
    this.hasHosts = sites.some(({ host }) => host !== undefined);
    this.own = { status: 'found', address, destination: { file: path, kind: 'file', named: path } };

    // Under a generator, a page's own name is part of its route.
    const traits = [
      generator ? path : parentOf(path),
      isMarkdown,
      isTemplate,
      origin.hasFrontMatter,
      base,
      origin.sites,
    ];
    const key = JSON.stringify([...traits, base === null]);
    this.resolutions = getOrAdd(cache, key, () => new Map());
  }

  startOf({ use }: Link): Start {
    return use === 'base' ? this.around.start : this.start;
  }

  /** Nothing for a link to another host, or while the files that decide it are being loaded. */
  resolve(link: Link): Resolution | undefined {
    const { path, base } = this.origin;
    const target = withoutQueryOrFragment(link.url);
    if (target === '' && link.syntax === 'css') {
      // In a style sheet, `url(#id)` points into whichever page uses it.
      return hasAnchors(path) ? this.own : undefined;
    }
    if (target === '' && base === undefined) return this.own;
    if (!this.hasHosts && HAS_HOST_OR_SCHEME.test(target)) return undefined;
    const { use, syntax } = link;
    const known = this.resolutions.get(target) ?? [];
    for (const each of known) if (each.use === use && each.syntax === syntax) return each.resolution;
    const kept = detach(target);
    const resolution = this.tree.loader.attempt(() => this.search(link, splitUrl(kept)))?.value;
    if (resolution) this.resolutions.set(kept, [...known, { use, syntax, resolution }]);
    return resolution;
  }

  /** Where the link leads or most likely does, even if its letter case is wrong. */
  locate(link: Link): Arrival | undefined {
    const resolution = this.resolve(link);
    if (!resolution?.address || !('destination' in resolution) || !resolution.destination) return undefined;
    return { address: resolution.address, destination: resolution.destination };
  }

  private search(link: Link, url: Components): Resolution | undefined {
    const { tree, around, origin } = this;
    const address = addressOf(url, this.startOf(link));
    if (address === 'remote') return undefined;
    if (address === 'no-root') return this.guessRoot(link, url.path);
    if (typeof address === 'string') return unchecked(address);
    const served = serve(address, tree, origin.isMarkdown);
    if (around.generator && 'destination' in served && !isNamedFile(served.destination)) {
      // Where each page becomes a folder, a relative route does not start from the folder of its source.
      const isAsWritten = served.status === 'found' && !['mkdocs', 'hugo'].includes(around.generator.name);
      return unchecked('route', isAsWritten ? { address, destination: served.destination } : {});
    }
    if (served.status === 'found') {
      const isBare = served.destination.kind === 'folder' && !origin.isMarkdown && link.use !== 'base';
      return isBare ? unchecked('no-index', { address, destination: served.destination }) : { ...served, address };
    }
    const doubt = doubtAboutSource(link, around);
    if (doubt) return unchecked(doubt);
    if (served.status === 'unknown') return unchecked('outside', { address });
    if (served.status === 'absent') {
      const source = sourceOf(address, tree);
      if (source) return unchecked('built', { address, destination: source });
      const reason = doubtAboutMiss({ link, written: url.path, address, at: served.at }, around);
      const isAddressCertain = reason === 'built' && !around.generator && !around.bundle;
      if (reason) return unchecked(reason, isAddressCertain ? { address } : {});
    }
    return { ...served, address };
  }

  /** Without a known root, `/a/b.png` most likely starts at the top of the repository. */
  private guessRoot(link: Link, written: string): Resolution {
    const reason = doubtAboutSource(link, this.around) ?? 'no-root';
    const site = this.likelySite();
    const address = site && addressOf(splitUrl(written), { ...this.around.start, site });
    if (typeof address !== 'object') return unchecked(reason);
    const served = serve(address, this.tree, this.origin.isMarkdown);
    if (served.status !== 'found' || !site || address.path === site.root) return unchecked(reason);
    const { destination } = served;
    const path = relativePath(site.root, address.path);
    const nearer = [...this.tree.upFrom(parentOf(this.origin.path))].filter((each) => each.length > site.root.length);
    const isAmbiguous = nearer.some((each) => this.tree.kindOf(joinPath(each, path)));
    return unchecked(reason, isAmbiguous || destination.named !== destination.file ? {} : { address, destination });
  }

  /** The site that `/` stands for, or is likely to. */
  likelySite(): Site | undefined {
    if (this.start.site) return this.start.site;
    const root = this.projects.topOf(parentOf(this.origin.path));
    return root === undefined ? undefined : { root, overlays: [], prefix: '/' };
  }
}
