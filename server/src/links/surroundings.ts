// How a document is served, which decides where its links start.

import type { Address, Start } from './address';
import type { FileTree } from './file-tree';
import type { SiteGenerator } from './generators';
import type { Origin } from './origin';
import { isPartOfPage } from './page-parts';
import { contains, parentOf } from './paths';
import type { Bundle, Projects } from './projects';
import type { Site } from './sites';
import { siteAround, toSite } from './sites';

export interface Surroundings {
  readonly tree: FileTree;
  readonly projects: Projects;
  readonly origin: Origin;
  readonly generator: SiteGenerator | undefined;
  readonly bundle: Bundle | undefined;
  /** The document is a template or a part of a page, and is not served where it lies. */
  readonly isTemplate: boolean;
  /** Where its links start unless it has a `<base>`. */
  readonly start: Start & { readonly address: Address };
}

export function surroundingsOf(origin: Origin, tree: FileTree, projects: Projects): Surroundings {
  const { path, isMarkdown } = origin;
  const folder = parentOf(path);
  const sites = origin.sites.map(toSite);
  const named = siteAround(path, sites);
  const generator = isMarkdown ? projects.generatorOf(folder) : undefined;
  const nearBundle = projects.bundleOf(folder);
  const bundle = named && nearBundle && !contains(named.root, nearBundle.folder) ? undefined : nearBundle;
  const site = (isMarkdown ? generatedSite(generator) : bundledSite(bundle, named)) ?? named;
  const top = named?.root ?? tree.rootOf(path) ?? folder;
  const isTemplate = origin.isTemplate || isPartOfPage(origin, top, named !== undefined);
  const address = { path, isFolder: false, site: site && contains(site.root, path) ? site : undefined };
  const start = { address, site, sites, staysInSite: !isMarkdown && !bundle };
  return { tree, projects, origin, generator, bundle, isTemplate, start };
}

function generatedSite(generator: SiteGenerator | undefined): Site | undefined {
  const [root, ...overlays] = generator?.statics ?? [];
  return root === undefined ? undefined : { root, overlays, prefix: '/' };
}

function bundledSite(bundle: Bundle | undefined, named: Site | undefined): Site | undefined {
  return bundle?.site && named?.root === bundle.folder ? { ...named, overlays: bundle.site.overlays } : bundle?.site;
}
