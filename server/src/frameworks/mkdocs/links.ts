// Where a link in MkDocs leads. One in Markdown that names a source file is rewritten, and any other is left as it is.

import type { Syntax } from '../../extract/occurrence';
import type { FileTree } from '../../files/file-tree';
import { contains, extensionOf, joinPath, nameOf, parentOf, relativePath } from '../../files/paths';
import { resolveAsFile } from '../../links/file-links';
import type { Link } from '../../links/link';
import type { Context, Project } from '../../links/project';
import { foundFile, isAbsent, missingFile, type Resolution, uncheckedBecause } from '../../links/resolution';
import { fromRouteMatch, type RoutedPage, requestedPath, spellRoute } from '../../links/route-links';
import { spellPath } from '../../links/spelling';
import { whyNotYetThere } from '../../links/supplied-later';
import { segmentsOf } from '../../routes/route';
import { groupBy } from '../../text/collections';
import { hasHostOrScheme } from '../../uri/parse';
import { resolveAsBuilt, resolveFileName, writtenPathOf } from '../source-links';
import { settingOf, textsOf } from './config';
import { FOLDER_PLUGINS, NAME_PLUGINS } from './plugins';
import { buildSite, type Layout } from './routes';

/** What raw HTML in a page may hold. */
const LEFT_ALONE: readonly Syntax[] = ['html', 'xml', 'css', 'code', 'data'];

async function filesByName(layout: Layout, tree: FileTree): Promise<Map<string, string[]>> {
  return groupBy((await tree.derive(buildSite, layout)).pathsByFile.keys(), (file) => nameOf(file).toLowerCase());
}

export class SiteLinks {
  constructor(
    private readonly layout: Layout,
    private readonly project: Project,
  ) {}

  /** A link in a file of `docs_dir`. */
  async inPage(link: Link, context: Context): Promise<Resolution | undefined> {
    const { facts, tree } = context;
    if (link.isComputed || link.use === 'module' || facts.base !== undefined || hasHostOrScheme(link.url)) {
      return resolveAsFile(link, context);
    }
    const { pathsByFile } = await tree.derive(buildSite, this.layout);
    if (!pathsByFile.has(facts.path)) return this.inUnpublished(link, context);
    const isAbsolute = writtenPathOf(link).startsWith('/');
    const folder = isAbsolute ? this.layout.settings.docs : parentOf(facts.path);
    const isAsWritten = !facts.isMarkdown || LEFT_ALONE.includes(link.syntax);
    const isRewritten = !isAsWritten && (!isAbsolute || this.layout.settings.hasAbsoluteSources);
    // A file that is copied as it is lies among the others as it did in the sources.
    const namesFile = isRewritten || (!facts.isMarkdown && !isAbsolute && !this.layout.isPage(writtenPathOf(link)));
    return this.resolve(link, folder, namesFile, pathsByFile.get(facts.path), context);
  }

  /** A link in the config, which starts at the top of the site. */
  async inConfig(link: Link, context: Context): Promise<Resolution | undefined> {
    const { docs, plugins } = this.layout.settings;
    if ((await context.tree.kindOf(docs)) !== 'folder') {
      return uncheckedBecause('built', 'the folder that docs_dir names is not there, so a build may make it');
    }
    const written = writtenPathOf(link);
    if (written.startsWith('/') && !this.layout.settings.hasAbsoluteSources) {
      return this.resolve(link, docs, false, this.layout.base, context);
    }
    const isSection = plugins.has('literate-nav') && (await context.tree.kindOf(joinPath(docs, written))) === 'folder';
    if (isSection) return resolveFileName(link, docs, context);
    return this.resolve(link, docs, true, this.layout.base, context);
  }

  /** A path of the built site, in a template. A file may be one of the theme that this one extends. */
  async inTheme(link: Link, context: Context): Promise<Resolution | undefined> {
    if (hasHostOrScheme(link.url)) return undefined;
    const { docs, source } = this.layout.settings;
    const isRooted = link.url.startsWith('/');
    const fromTop = { ...link, url: link.url.slice(Number(isRooted)) || './' };
    const resolution = await this.resolve(fromTop, docs, false, this.layout.base, context);
    if (resolution?.status !== 'missing') return resolution;
    if (link.use !== 'page' || !['', 'html', 'md'].includes(extensionOf(resolution.key)))
      return uncheckedBecause('built', 'the theme or a plugin may bring it', source);
    return { ...resolution, nearest: resolution.nearest && (isRooted ? '/' : '') + resolution.nearest };
  }

  /** A link that a template prints as it is. It starts from the page that is built, which only a static template shows. */
  async asPrinted(link: Link, context: Context): Promise<Resolution | undefined> {
    const asFile = await resolveAsFile(link, context);
    if (!isAbsent(asFile) || link.isComputed) return asFile;
    const { docs, customDir = docs, files } = this.layout.settings;
    const name = relativePath(customDir, context.ownPath());
    const isStatic = textsOf(settingOf(files, 'theme', 'static_templates')).includes(name);
    if (isStatic) return this.resolve(link, docs, false, this.layout.base + name, context);
    return link.url.startsWith('/') ? asFile : uncheckedBecause('template', 'it starts from the page that is built');
  }

  /** A link in an included file, as the page `host` shows it. */
  inHost(link: Link, host: string, context: Context): Promise<Resolution | undefined> {
    return this.inPage(link, { ...context, facts: { ...context.facts, path: host } });
  }

  /** A draft, or a part of other pages, whose links start wherever it is included. */
  private async inUnpublished(link: Link, context: Context): Promise<Resolution | undefined> {
    const resolution = await resolveAsFile(link, context);
    return isAbsent(resolution) ? uncheckedBecause('template', 'the file is not published as a page') : resolution;
  }

  private async resolve(
    link: Link,
    folder: string,
    namesFile: boolean,
    ownRoute: string | undefined,
    context: Context,
  ): Promise<Resolution | undefined> {
    const { tree, projects } = context;
    const { docs, basePath } = this.layout.settings;
    const wanted = joinPath(folder, writtenPathOf(link));
    const source = await this.sourceFor(wanted, context);
    if (namesFile && source !== undefined) {
      const address = { path: wanted, isFolder: false, site: context.base.site };
      const found = foundFile(source);
      const isFromHere = folder === parentOf(context.facts.path) && source === wanted;
      return isFromHere ? { ...found, address } : found;
    }
    const page = { table: await projects.tableOf(this.project, tree), path: ownRoute, basePath };
    const routed = await resolveAsBuilt(link, page, context);
    const isSourceName = namesFile && !['', 'html'].includes(extensionOf(wanted));
    const leavesSite = routed?.status === 'unchecked' && routed.reason === 'outside';
    if (routed?.status !== 'missing' && !(isSourceName && leavesSite && this.layout.isPage(wanted))) return routed;

    const supplied = await this.supplied(link, wanted, namesFile, page, context);
    if (supplied) return supplied;
    if (!isSourceName && this.layout.settings.isPartial) {
      return uncheckedBecause(
        'route',
        'the config, or one that it inherits, cannot be read',
        this.layout.settings.source,
      );
    }
    const key = routed?.status === 'missing' ? routed.key : wanted;
    if (source !== undefined) return missingFile(key, await this.routeTo(source, link, page, tree));
    if (isSourceName) {
      const named = await resolveFileName(link, folder, context, docs);
      return named.status === 'found' ? missingFile(wanted) : named;
    }
    const meant = namesFile ? await this.pageMeantBy(wanted, context) : undefined;
    return meant ? missingFile(key, spellPath(relativePath(folder, meant), link.url)) : routed;
  }

  /** The published file that stands for a path, in the language of the page that asks. */
  private async sourceFor(wanted: string, { tree, facts }: Context): Promise<string | undefined> {
    const { locales, settings } = this.layout;
    const { docs, customDir } = settings;
    if (!contains(docs, wanted)) return undefined;
    const { pathsByFile } = await tree.derive(buildSite, this.layout);
    const { path, locale } = locales.read(relativePath(docs, wanted));
    const own = locale ?? locales.read(relativePath(docs, facts.path)).locale ?? locales.main;
    const candidates = [...locales.sourcesOf(path, own).map((each) => joinPath(docs, each)), wanted];
    const file = candidates.find((each) => pathsByFile.has(each));
    if (file !== undefined || !customDir || this.layout.isPage(path) || extensionOf(path) === 'html') return file;
    return tree.first([joinPath(customDir, path)], 'file');
  }

  /** What a plugin or a step before the build gives, although `docs_dir` lacks it. */
  private async supplied(
    link: Link,
    wanted: string,
    namesFile: boolean,
    page: RoutedPage,
    context: Context,
  ): Promise<Resolution | undefined> {
    const { tree } = context;
    const { layout } = this;
    const { docs, plugins, files } = layout.settings;
    const asked = requestedPath(link, page)?.slice(layout.base.length) ?? '';
    const path = namesFile && extensionOf(wanted) !== '' ? relativePath(docs, wanted) : asked;
    if (path.startsWith('..') || (await tree.kindOf(joinPath(docs, path))) === 'file') return undefined;
    if (namesFile) {
      const route = layout.routeOf(path);
      const match = await page.table.match({ path: route }, tree);
      const isGenerated = match.status === 'found' && match.route.kind === 'built' && match.route.isGenerated;
      if (match.status === 'unknown' || (match.status === 'found' && isGenerated)) return fromRouteMatch(match, route);
    }
    if (NAME_PLUGINS.some((name) => plugins.has(name)) && link.syntax === 'markdown') {
      const [name, byName] = [nameOf(wanted).toLowerCase(), await tree.derive(filesByName, layout)];
      const [file] = byName.get(name) ?? byName.get(`${name}.md`) ?? [];
      if (file) return foundFile(file);
    }
    const adder = FOLDER_PLUGINS.find((name) => plugins.has(name));
    const [top = '', below] = segmentsOf(path);
    if (adder && (below || !layout.isPage(top)) && (await tree.kindOf(joinPath(docs, top))) === undefined) {
      return uncheckedBecause('built', `the plugin ${adder} may add its folder`, plugins.get(adder)?.[0]?.source);
    }
    const names = extensionOf(path) === '' ? [`${path.replace(/\/$/, '')}.md`, `${path}/index.md`] : [path];
    for (const { path: config } of files.slice(1)) {
      // A translation inherits its config from the original, and a hook fills in the pages that it lacks.
      const original = joinPath(parentOf(config), relativePath(layout.settings.folder, docs));
      if (original !== docs && (await tree.first(names.map((name) => joinPath(original, name))))) {
        return uncheckedBecause('built', 'the site that this one inherits from has it', { file: config });
      }
    }
    return whyNotYetThere(joinPath(docs, names[0] as string), context);
  }

  /** For a link that names a source file where MkDocs does not rewrite it. */
  private async routeTo(file: string, link: Link, page: RoutedPage, tree: FileTree): Promise<string | undefined> {
    const route = (await tree.derive(buildSite, this.layout)).pathsByFile.get(file);
    return (
      route && spellRoute(this.layout.settings.usesFolders ? route.replace(/index\.html$/, '') : route, link, page)
    );
  }

  /** For `[a](rye)` and `[a](rye.html)`, which start from the source's folder and not from the page's route. */
  private async pageMeantBy(wanted: string, context: Context): Promise<string | undefined> {
    const stem = wanted.replace(/\.html$/, '');
    for (const each of [`${stem}.md`, `${stem}/index.md`, `${stem}/README.md`]) {
      if (await this.sourceFor(each, context)) return each;
    }
    return undefined;
  }
}
