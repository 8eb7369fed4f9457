// Recognizes the documentation generator that turns a Markdown file into a page.
import type { FileTree } from './file-tree';
import type { PathCache } from './loader';
import { childOf, contains, joinPath } from './paths';
import type { SlugStyle } from './slugs';

export interface SiteGenerator {
  readonly name: 'mkdocs' | 'docusaurus' | 'hugo' | 'other';
  /** The folders whose Markdown it renders. */
  readonly content: readonly string[];
  /** The folders whose files it serves from `/`. */
  readonly statics: readonly string[];
  readonly slugs: SlugStyle;
  /** A plugin or a theme adds files, or finds them by rules of its own. */
  readonly addsFiles: boolean;
  /** A plugin adds anchors to pages that show no sign of it. */
  readonly addsAnchors?: boolean;
}

/** The configuration of a generator whose routes and slugs are not known in detail. */
const OTHER_CONFIG =
  /^(?:_config\.ya?ml|book\.json|conf\.py|docfx\.json|mint\.json|_quarto\.yml|_sidebar\.md|\.gitbook\.yaml|\.v(?:ite|ue)press|\.eleventy\.js|(?:astro|eleventy|rspress|next|nuxt)\.config\.\w+|gatsby-config\.\w+|zensical\.toml)$/;
const MKDOCS_CONFIG = /^mkdocs\.ya?ml$/;
const DOCUSAURUS_CONFIG = /^docusaurus\.config\.[cm]?[jt]s$/;
const HUGO_CONFIG = /^(?:hugo|config)\.(?:toml|ya?ml|json)$/;
/** Where a repository keeps a site whose pages are beside it. */
const SITE_FOLDERS = ['website', 'site', 'docs'];

/** The strings given to a key in YAML, TOML, JSON or JavaScript. Programs are never run, so only literals are seen. */
function valuesOf(config: string, key: string): string[] {
  const assignment = new RegExp(
    `(?:^|[{,])[ \\t]*["']?${key}["']?[ \\t]*[:=][ \\t]*(\\[[^\\]]{0,500}|[^\\r\\n#,}]+)`,
    'gim',
  );
  return Array.from(config.matchAll(assignment), (match) => (match[1] as string).replace(/^\[/, '').split(','))
    .flat()
    .map((value) => value.trim().replace(/^(["'`])(.*)\1$/, '$2'))
    .filter((value) => value !== '');
}

function foldersOf(folder: string, config: string, key: string, usual?: string): string[] {
  const named = valuesOf(config, key);
  return (named.length === 0 && usual ? [usual] : named).map((each) => joinPath(folder, each));
}

function mkdocs(folder: string, config: string): SiteGenerator {
  const content = foldersOf(folder, config, 'docs_dir', 'docs');
  const uses = (plugins: string): boolean => new RegExp(`^[ \\t]*(?:- +)?(?:${plugins})\\b`, 'm').test(config);
  return {
    name: 'mkdocs',
    content,
    statics: [...content, ...foldersOf(folder, config, 'custom_dir')],
    slugs: uses('slugify|INHERIT') || /toc:.{0,200}separator:/s.test(config) ? 'unknown' : 'mkdocs',
    addsFiles: uses('gen-files|monorepo|multirepo|i18n|autolinks|ezlinks|roamlinks|mkdoxy|api-autonav|hooks'),
    addsAnchors: uses('macros|hooks'),
  };
}

function docusaurus(folder: string, config: string): SiteGenerator {
  return {
    name: 'docusaurus',
    content: [folder, ...foldersOf(folder, config, 'path')],
    statics: foldersOf(folder, config, 'staticDirectories', 'static'),
    slugs: 'docusaurus',
    addsFiles: /plugin-(?:typedoc|openapi|remote-content)/.test(config),
  };
}

function hugo(folder: string, config: string, tree: FileTree): SiteGenerator {
  const content = foldersOf(folder, config, 'contentDir', 'content');
  const themes = [...tree.list(childOf(folder, 'themes')).keys()].map((name) => `themes/${name}/static`);
  const themeStatics = themes.map((each) => joinPath(folder, each)).filter((each) => tree.kindOf(each) === 'folder');
  const hasAbsentTheme = valuesOf(config, 'theme').length > 0 && themeStatics.length === 0;
  return {
    name: 'hugo',
    content,
    statics: [
      ...content,
      ...foldersOf(folder, config, 'staticDir', 'static'),
      childOf(folder, 'assets'),
      ...themeStatics,
    ],
    slugs: valuesOf(config, 'auto(?:Heading)?IDType').some((type) => type !== 'github') ? 'unknown' : 'hugo',
    addsFiles: hasAbsentTheme || /\b(?:imports|mounts)\b/.test(config),
  };
}

function other(folder: string): SiteGenerator {
  const statics = [folder, childOf(folder, 'public'), childOf(folder, 'static')];
  return { name: 'other', content: [folder], statics, slugs: 'unknown', addsFiles: false };
}

/** The generator whose config is in this very folder. */
export function generatorConfiguredIn(
  folder: string,
  tree: FileTree,
  configs: PathCache<string>,
): SiteGenerator | undefined {
  const listing = tree.list(folder);
  const names = [...listing.keys()];
  const read = (pattern: RegExp, where = folder): string | undefined => {
    const name = (where === folder ? names : [...tree.list(where).keys()]).find((each) => pattern.test(each));
    return name === undefined ? undefined : (configs.get(childOf(where, name)) ?? '');
  };
  let config = read(MKDOCS_CONFIG);
  if (config !== undefined) return mkdocs(folder, config);
  config = read(DOCUSAURUS_CONFIG);
  if (config !== undefined) return docusaurus(folder, config);
  config = read(HUGO_CONFIG) ?? read(HUGO_CONFIG, joinPath(folder, 'config/_default'));
  // Many programs have a `config.toml`.
  const isHugo = names.some((name) => name.startsWith('hugo.')) || listing.has('archetypes');
  if (config !== undefined && (isHugo || (listing.has('content') && valuesOf(config, 'baseURL').length > 0))) {
    return hugo(folder, config, tree);
  }
  const mdBook = read(/^book\.toml$/);
  if (mdBook !== undefined) return other(foldersOf(folder, mdBook, 'src', 'src')[0] ?? folder);
  const isZola = config !== undefined && listing.has('content') && valuesOf(config, 'base_url').length > 0;
  return isZola || names.some((name) => OTHER_CONFIG.test(name)) ? other(folder) : undefined;
}

/** The generator of the Markdown files in a folder. */
export function findGenerator(
  folder: string,
  tree: FileTree,
  configured: PathCache<SiteGenerator>,
): SiteGenerator | undefined {
  for (const above of tree.upFrom(folder)) {
    for (const home of [above, ...SITE_FOLDERS.map((name) => childOf(above, name))]) {
      const generator = configured.get(home);
      if (generator?.content.some((each) => contains(each, folder))) return generator;
    }
  }
  return undefined;
}
