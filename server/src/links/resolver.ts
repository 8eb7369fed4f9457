// Decides where the links of one document lead.

import type { Cell } from '../files/cells';
import type { FileStore, FileTree } from '../files/file-tree';
import { contains, extensionOf, parentOf } from '../files/paths';
import { Speller } from '../files/speller';
import { getOrAdd } from '../text/collections';
import { detach } from '../text/detach';
import { hasHostOrScheme } from '../uri/parse';
import { type Address, addressOf, type Base, splitUrl } from './address';
import { hasAnchors } from './anchors';
import { resolveAsFile, withNearestFile } from './file-links';
import { type DocumentFacts, isAskedAlike, isTemplate, type Link } from './link';
import { ownServerOf } from './own-servers';
import type { Context, Page } from './project';
import { Projects, type Registry } from './projects';
import type { Resolution } from './resolution';
import { type Site, siteAround, toSite } from './sites';

interface Result {
  readonly resolution: Resolution | undefined;
  /** The file whose own name bore on it. */
  readonly onlyFor: string | undefined;
}

/** By the link's URL, without its query and fragment. */
type Resolutions = Map<string, { readonly link: Link; readonly cell: Cell<Result> }[]>;
type Eventually<Value> = Value | Promise<Value>;

/** Where no change is followed, files come folder by folder, and older results are of no more use. */
const MOST_KEPT_FOLDERS = 16;

/** The links of one workspace. It keeps names and results, never a page's text. */
export class Links {
  readonly projects: Projects;
  readonly speller = new Speller();
  private byPage = new WeakMap<Page, Map<string, Resolutions>>();
  private kept = 0;

  constructor(
    readonly store: FileStore,
    registry: Registry,
  ) {
    this.projects = new Projects(registry);
  }

  async resolverOf(facts: DocumentFacts, tree: FileTree = this.store.tree): Promise<Resolver> {
    return new Resolver(this, facts, await this.projects.pageOf(facts.path, tree, facts.isMarkdown), tree);
  }

  /** The pages of a folder mostly repeat each other's links, so those with the same traits share their results. */
  resolutionsOf(page: Page, traits: string): Resolutions {
    if (!this.store.followsChanges && this.kept > MOST_KEPT_FOLDERS) [this.byPage, this.kept] = [new WeakMap(), 0];
    return getOrAdd(
      getOrAdd(this.byPage, page, () => new Map()),
      traits,
      () => {
        this.kept++;
        return new Map();
      },
    );
  }
}

export class Resolver {
  /** Where its links start, if they name files. */
  readonly base: Base;
  readonly isTemplate: boolean;
  /** Where its `<base>` starts. */
  private readonly ownBase: Base;
  private readonly own: Resolution;
  private readonly resolutions: Resolutions;
  private readonly hasHosts: boolean;

  constructor(
    readonly links: Links,
    readonly facts: DocumentFacts,
    readonly page: Page,
    readonly tree: FileTree,
  ) {
    const { path, isMarkdown, base } = facts;
    const sites = facts.sites.map(toSite);
    const named = siteAround(path, sites);
    const site = page.siteOf?.(named) ?? named;
    const address: Address = { path, isFolder: false, site: site && contains(site.root, path) ? site : undefined };
    this.ownBase = { address, site, sites, staysInSite: !isMarkdown && !page.leavesSite };
    const from = base === undefined ? address : base === null ? 'template' : addressOf(splitUrl(base), this.ownBase);
    this.base = { ...this.ownBase, address: from, site: (typeof from === 'object' && from.site) || site };
    this.isTemplate = isTemplate(facts, named?.root ?? tree.rootOf(path) ?? parentOf(path), named !== undefined);
    this.own = { status: 'found', address, destination: { file: path, kind: 'file', named: path } };
    this.hasHosts = sites.some(({ host }) => host !== undefined);
    const traits = [{ ...facts, path: parentOf(path) }, extensionOf(path), this.isTemplate];
    this.resolutions = links.resolutionsOf(page, JSON.stringify(traits));
  }

  baseOf(link: Link): Base {
    const site = this.siteOfForm(link);
    if (site) return { address: { path: site.root, isFolder: true, site }, site, sites: [], staysInSite: true };
    return link.use === 'base' ? this.ownBase : this.base;
  }

  /** Nothing for a link to another host. What is known already comes without a promise, as nearly all does. */
  resolve(link: Link): Eventually<Resolution | undefined> {
    const { path, base } = this.facts;
    const end = link.url.search(/[?#]/);
    const url = end < 0 ? link.url : link.url.slice(0, end);
    if (url === '' && link.syntax === 'css') {
      // In a style sheet, `url(#id)` points into whichever page uses it.
      return hasAnchors(path) ? this.own : undefined;
    }
    if (url === '' && base === undefined) return this.page.forFragments ?? this.own;
    if (!this.hasHosts && link.form === undefined && hasHostOrScheme(url) && !ownServerOf(link)) return undefined;
    // A client or a variable of the same name is another one in the next file.
    return this.lookUp(link, url, link.baseName === undefined && !link.client?.startsWith('#'));
  }

  private lookUp(link: Link, url: string, isShared: boolean): Eventually<Resolution | undefined> {
    const key = isShared ? url : `${this.facts.path}\n${url}`;
    const known = this.resolutions.get(key)?.find((each) => isAskedAlike(each.link, link));
    const cell = known?.cell ?? this.add({ ...link, url: detach(url) }, detach(key));
    if (cell.isFresh) return this.take(cell.peek(this.tree.reader), link, url);
    return cell.read(this.tree.reader).then((result) => this.take(result, link, url));
  }

  private take({ resolution, onlyFor }: Result, link: Link, url: string): Eventually<Resolution | undefined> {
    return onlyFor === undefined || onlyFor === this.facts.path ? resolution : this.lookUp(link, url, false);
  }

  private siteOfForm({ form }: Link): Site | undefined {
    return form === undefined ? undefined : this.page.sitesOfForms?.[form];
  }

  private add(link: Link, key: string): Cell<Result> {
    const { links, facts, page } = this;
    const isTemplate = this.isTemplate && !this.siteOfForm(link);
    const { projects, speller } = links;
    const base = this.baseOf(link);
    const cell = links.store.cell(async (tree) => {
      let onlyFor: string | undefined;
      const ownPath = (): string => {
        onlyFor = facts.path;
        return onlyFor;
      };
      const resolution = await resolveOn(page, link, { tree, projects, speller, facts, ownPath, isTemplate, base });
      return { resolution, onlyFor };
    });
    getOrAdd(this.resolutions, key, () => []).push({ link, cell });
    return cell;
  }
}

async function resolveOn(page: Page, link: Link, context: Context): Promise<Resolution | undefined> {
  if (link.isDoubtful) return page.findSlip?.(link, context);
  const resolution = await (page.resolve ?? resolveAsFile).call(page, link, context);
  // What the workspace cannot judge of another server is left to an online check.
  if (resolution?.status === 'unchecked' && ownServerOf(link)) return undefined;
  return resolution?.status === 'missing' ? withNearestFile(resolution, link, context) : resolution;
}
