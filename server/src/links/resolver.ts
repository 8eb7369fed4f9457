// Decides where the links of one document lead.
import { type Components, parseLeniently } from '../uri/parse';
import { type Address, addressOf, type Start } from './address';
import { doubtAboutMiss, doubtAboutSource, isPartOfPage, type Surroundings, sourceOf } from './doubts';
import type { FileTree } from './file-tree';
import type { Link, Origin } from './origin';
import { contains, parentOf } from './paths';
import type { Projects } from './projects';
import { type Destination, type Served, serve } from './serve';
import { type Site, siteAround, toSite } from './sites';
import type { UncheckedReason } from './unchecked';

/** An unchecked link may have a likely destination, which is good enough to go to and to keep up to date. */
export type Resolution =
  | (Exclude<Served, { status: 'unknown' }> & { readonly address: Address })
  | { readonly status: 'unchecked'; readonly reason: UncheckedReason; readonly destination?: undefined }
  | {
      readonly status: 'unchecked';
      readonly reason: UncheckedReason;
      readonly destination: Destination;
      address: Address;
    };

/** Browsers drop tabs and line breaks from a URL. */
export function splitUrl(url: string): Components {
  return parseLeniently(url.replace(/[\t\n\r]/g, ''));
}

function unchecked(reason: UncheckedReason, destination?: Destination, address?: Address): Resolution {
  return destination && address
    ? { status: 'unchecked', reason, destination, address }
    : { status: 'unchecked', reason };
}

export class Resolver {
  readonly around: Surroundings;
  /** Where the `<base>` itself is resolved from. */
  readonly ownStart: Start;
  readonly start: Start;

  constructor(
    readonly origin: Origin,
    private readonly tree: FileTree,
    private readonly projects: Projects,
  ) {
    const { path, isMarkdown, base } = origin;
    const folder = parentOf(path);
    const sites = origin.sites.map(toSite);
    const named = siteAround(path, sites);
    const generator = isMarkdown ? projects.generatorOf(folder) : undefined;
    const nearBundle = projects.bundleOf(folder);
    const bundle = named && nearBundle && !contains(named.root, nearBundle.folder) ? undefined : nearBundle;
    const [root, ...overlays] = generator?.statics ?? [];
    const generated: Site | undefined = root === undefined ? undefined : { root, overlays, prefix: '/' };
    const bundled =
      bundle?.site && named?.root === bundle.folder ? { ...named, overlays: bundle.site.overlays } : bundle?.site;
    const site = isMarkdown ? (generated ?? named) : (bundled ?? named);
    const isTemplate = origin.isTemplate || isPartOfPage(origin, named?.root ?? tree.rootOf(path) ?? folder);
    this.around = { tree, projects, origin, generator, bundle, isTemplate };

    const address = { path, isFolder: false, site: site && contains(site.root, path) ? site : undefined };
    this.ownStart = { address, site, sites, staysInSite: !isMarkdown && !bundle };
    const from = base === undefined ? address : base === null ? 'template' : addressOf(splitUrl(base), this.ownStart);
    this.start = { ...this.ownStart, address: from, site: (typeof from === 'object' && from.site) || site };
  }

  startOf({ use }: Link): Start {
    return use === 'base' ? this.ownStart : this.start;
  }

  /** Nothing for a link to another host. */
  resolve(link: Link, url: Components = splitUrl(link.url)): Resolution | undefined {
    const { tree, around, origin } = this;
    // In a style sheet, `url(#id)` points into whichever page uses it.
    if (link.syntax === 'css' && link.url.startsWith('#')) return undefined;
    const address = addressOf(url, this.startOf(link));
    if (address === 'remote') return undefined;
    if (address === 'no-root') return this.guessRoot(link, url.path);
    if (typeof address === 'string') return unchecked(address);
    if (address.path === origin.path && !address.isFolder) {
      return { status: 'found', address, destination: { file: origin.path, kind: 'file', named: origin.path } };
    }
    const served = serve(address, tree, origin.isMarkdown);
    if (served.status === 'found') {
      const isBare = served.destination.kind === 'folder' && !origin.isMarkdown && link.use !== 'base';
      return isBare ? unchecked('no-index', served.destination, address) : { ...served, address };
    }
    const doubt = doubtAboutSource(link, around);
    if (doubt) return unchecked(doubt);
    if (served.status === 'unknown') return unchecked('outside');
    if (served.status === 'absent') {
      const source = sourceOf(address, tree);
      if (source) return unchecked('built', source, address);
      const reason = doubtAboutMiss({ link, written: url.path, address, at: served.at }, around);
      if (reason) return unchecked(reason);
    } else if (around.generator && 'destination' in served && served.destination.named !== served.destination.file) {
      // Generators often write routes in lower case.
      return unchecked('route');
    }
    return { ...served, address };
  }

  /** Without a known root, `/a/b.png` most likely starts at the top of the repository. */
  private guessRoot(link: Link, written: string): Resolution {
    const reason = doubtAboutSource(link, this.around) ?? 'no-root';
    const site = this.likelySite();
    const address = site && addressOf(splitUrl(written), { ...this.ownStart, site });
    if (typeof address !== 'object') return unchecked(reason);
    const served = serve(address, this.tree, this.origin.isMarkdown);
    const isFile = served.status === 'found' && served.destination.named === served.destination.file;
    return isFile && address.path !== site?.root ? unchecked(reason, served.destination, address) : unchecked(reason);
  }

  /** The site that `/` stands for, or is likely to. */
  likelySite(): Site | undefined {
    if (this.start.site) return this.start.site;
    const root = this.projects.topOf(parentOf(this.origin.path));
    return root === undefined ? undefined : { root, overlays: [], prefix: '/' };
  }
}
