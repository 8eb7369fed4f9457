// What a Docusaurus config says about the folders that become pages.
import type { FileTree } from '../../files/file-tree';
import { childOf, contains, joinPath, relativePath, resolvePath } from '../../files/paths';
import type { Source } from '../../routes/route';
import { itemsAt } from '../../syntax/config/value';
import { type Setting, sourceOf } from '../apps/setting';
import { anyGlob, type Plugin, pathIn, pluginsIn, settingAt, textOf } from '../bundled-sites/settings';
import type { BasePath } from '../bundled-sites/site';
import { basePathOf, folderPath } from '../bundled-sites/site-links';
import { configAt } from '../project-files';

type Kind = 'docs' | 'blog' | 'pages';

/** The files of a blog, of the pages, or of one version of some docs. */
export interface Section {
  readonly kind: Kind;
  /** Names the plugin's instance, as `docs` or `docs-community`. */
  readonly plugin: string;
  readonly folder: string;
  /** Where its translations are, below the folder of a locale. */
  readonly translations: string;
  /** Below the base path. There are several where the config computes which version is the latest. */
  readonly paths: readonly string[];
  readonly includes: (name: string) => boolean;
  readonly excludes: (name: string) => boolean;
  readonly sidebars: string | undefined;
  readonly tagsPath: string;
  readonly stripsNumbers: boolean;
  readonly source: Source;
  /** Where the config computes what its routes depend on. */
  readonly computedAt: Source | undefined;
}

export interface Settings {
  readonly folder: string;
  readonly file: string;
  readonly base: BasePath;
  readonly trailingSlash: boolean | undefined;
  readonly staticFolders: readonly string[];
  readonly sections: readonly Section[];
  /** The folder of each locale's translations. The default locale has the empty name. */
  readonly locales: ReadonlyMap<string, string>;
}

const DEFAULTS: Readonly<Record<Kind, { path: string; route: string; include: string }>> = {
  docs: { path: 'docs', route: 'docs', include: '**/*.{md,mdx}' },
  blog: { path: 'blog', route: 'blog', include: '**/*.{md,mdx}' },
  pages: { path: 'src/pages', route: '', include: '**/*.{js,jsx,ts,tsx,md,mdx}' },
};
const EXCLUDED = ['**/_*', '**/_*/**', '**/*.test.{js,jsx,ts,tsx}'];
const KINDS = Object.keys(DEFAULTS) as Kind[];

export async function pluginsOf(config: Setting): Promise<Plugin[]> {
  const plugins = [
    ...(await pluginsIn(await settingAt(config, 'plugins'))),
    ...(await pluginsIn(await settingAt(config, 'themes'))),
  ];
  const presets = await pluginsIn(await settingAt(config, 'presets'));
  // Presets of other names mostly wrap the classic one, and take its options.
  const [preset] = [...presets.filter(({ name }) => name.includes('classic')), ...presets];
  // The others add pages as a plugin does.
  plugins.push(...presets.filter((each) => each !== preset && !each.name.includes('classic')));
  if (preset?.name.includes('openapi'))
    plugins.push({
      name: preset.name,
      options: await settingAt(preset.options, 'api'),
      source: { file: preset.source.file },
    });
  if (!preset && plugins.some(({ name }) => name.includes('content-'))) return plugins;
  const source = preset?.source ?? { file: config.values[0]?.script.path ?? '' };
  for (const kind of [...KINDS, 'sitemap']) {
    const options = await settingAt(preset?.options ?? (await settingAt(config, 'presets')), kind);
    const isOff = options.is(false) && options.values.length === 1;
    if (!isOff) plugins.push({ name: `content-${kind}`, options, source });
  }
  return plugins;
}

export async function settingsOf(
  config: Setting,
  plugins: readonly Plugin[],
  folder: string,
  file: string,
): Promise<Settings> {
  const sections = [];
  for (const plugin of plugins) {
    const kind = await kindOf(plugin);
    if (kind) sections.push(...(await sectionsOf(kind, plugin, folder)));
  }
  const slash = await settingAt(config, 'trailingSlash');
  const statics = await settingAt(config, 'staticDirectories');
  const named = statics.values.flatMap((value) => pathIn(statics.only(value), folder) ?? []);
  return {
    folder,
    file,
    base: basePathOf(await settingAt(config, 'baseUrl')),
    trailingSlash: slash.is(true) === slash.is(false) ? undefined : slash.is(true),
    staticFolders: named.length > 0 ? named : [childOf(folder, 'static')],
    // The innermost folder owns a file.
    sections: sections.sort((a, b) => b.folder.length - a.folder.length),
    locales: await localesOf(await settingAt(config, 'i18n'), folder),
  };
}

/** A site's own plugin that takes the options of one of these wraps it. */
async function kindOf({ name, options }: Plugin): Promise<Kind | undefined> {
  const named = KINDS.find((kind) => name.includes(`content-${kind}`));
  if (named || !name.startsWith('.')) return named;
  const keys = (await options.entries()).map(({ key }) => key ?? '');
  if (keys.some((key) => /^(?:blog[A-Z]|postsPerPage|feedOptions|showReadingTime)/.test(key))) return 'blog';
  return keys.includes('sidebarPath') ? 'docs' : undefined;
}

async function localesOf(i18n: Setting, folder: string): Promise<Map<string, string>> {
  const top = pathIn(await settingAt(i18n, 'path'), folder) ?? childOf(folder, 'i18n');
  const first = (await textOf(i18n, 'defaultLocale')) ?? 'en';
  const listed = await settingAt(i18n, 'locales');
  const names = new Set([first, ...listed.texts, ...(listed.unknown ? (await i18n.tree.list(top)).keys() : [])]);
  const locales = new Map<string, string>();
  for (const name of names) {
    const own = (await textOf(i18n, 'localeConfigs', name, 'path')) ?? name;
    locales.set(name === first ? '' : name, resolvePath(top, own));
  }
  return locales;
}

async function sectionsOf(kind: Kind, { options, source }: Plugin, site: string): Promise<Section[]> {
  const defaults = DEFAULTS[kind];
  const [path, route, include, exclude, sidebars, numbers] = (await Promise.all(
    ['path', 'routeBasePath', 'include', 'exclude', 'sidebarPath', 'numberPrefixParser'].map((key) =>
      settingAt(options, key),
    ),
  )) as [Setting, Setting, Setting, Setting, Setting, Setting];
  const id = (await textOf(options, 'id')) ?? 'default';
  const plugin = id === 'default' ? kind : `${kind}-${id}`;
  const folder = pathIn(path, site);
  const computed = route.texts.length > 0 ? undefined : (route.unknown ?? (folder ? undefined : path.unknown));
  const section: Section = {
    kind,
    plugin,
    folder: folder ?? joinPath(site, defaults.path),
    translations: `docusaurus-plugin-content-${plugin}`,
    paths: (route.texts.length > 0 ? route.texts : [defaults.route]).map((each) => folderPath(each)),
    includes: anyGlob(include.texts.length > 0 ? include.texts : [defaults.include]),
    excludes: anyGlob(exclude.isSet && !exclude.unknown ? exclude.texts : [...EXCLUDED, ...exclude.texts]),
    sidebars: pathIn(sidebars, site),
    tagsPath: (await textOf(options, 'tagsBasePath')) ?? 'tags',
    stripsNumbers: !numbers.is(false),
    source,
    computedAt: computed && sourceOf(computed),
  };
  return kind === 'docs' ? versionsOf(section, options, site, id === 'default' ? '' : `${id}_`) : [section];
}

async function versionsOf(docs: Section, options: Setting, site: string, prefix: string): Promise<Section[]> {
  const is = async (key: string, wanted: boolean): Promise<boolean> => {
    const setting = await settingAt(options, key);
    return setting.is(wanted) && setting.values.length === 1;
  };
  const released = (await is('disableVersioning', true)) ? [] : await releasedVersions(site, prefix, options.tree);
  const only = await settingAt(options, 'onlyIncludeVersions');
  const isFixed = only.values.every(({ expression }) => expression?.parent?.parent?.kind === 'object');
  const all = [...((await is('includeCurrentVersion', false)) ? [] : ['current']), ...released];
  const names = only.isSet && isFixed ? all.filter((name) => only.texts.includes(name)) : all;
  const usual = names.find((name) => name !== 'current') ?? 'current';
  const last = await settingAt(options, 'lastVersion');
  const isCertain = last.values.length === 1 && last.values[0]?.expression?.parent?.kind === 'object' && !last.unknown;
  const latest = new Set(isCertain ? last.texts : [usual, ...last.texts, ...(last.unknown ? ['current'] : [])]);
  const sections = [];
  // Docs that are not yet published are still read as docs, and a version without a folder is copied from them.
  let isUnpublished = !names.includes('current');
  for (const name of names) {
    const versioned = joinPath(site, `${prefix}versioned_docs/version-${name}`);
    const isCopy: boolean = isUnpublished && !(await options.tree.kindOf(versioned));
    isUnpublished &&= !isCopy;
    const isCurrent = name === 'current';
    const named = (await settingAt(options, 'versions', name, 'path')).texts;
    const own = [
      ...(latest.has(name) ? [''] : []),
      ...(latest.has(name) && latest.size === 1 ? [] : [isCurrent ? 'next' : name]),
    ];
    sections.push({
      ...docs,
      folder: isCurrent || isCopy ? docs.folder : versioned,
      translations: `${docs.translations}/${isCurrent ? name : `version-${name}`}`,
      sidebars:
        isCurrent || isCopy
          ? docs.sidebars
          : joinPath(site, `${prefix}versioned_sidebars/version-${name}-sidebars.json`),
      paths: docs.paths.flatMap((path) => (named.length > 0 ? named : own).map((each) => folderPath(path, each))),
    });
  }
  if (isUnpublished) sections.push({ ...docs, translations: `${docs.translations}/current`, paths: [] });
  // Of two versions that may be at one path, the released one is more likely there.
  return sections.sort((a, b) => Number(a.folder === docs.folder) - Number(b.folder === docs.folder));
}

async function releasedVersions(site: string, prefix: string, tree: FileTree): Promise<string[]> {
  const versions = await configAt(childOf(site, `${prefix}versions.json`), tree);
  return itemsAt(versions?.value).flatMap((each) => (each.kind === 'text' ? [each.value] : []));
}

/** Where a file lies. */
export interface Place {
  readonly section: Section;
  readonly locale: string;
  /** Its path within the section. */
  readonly name: string;
}

/** A translation comes before its original. */
export function foldersOf({ section, locale }: Omit<Place, 'name'>, { locales }: Settings): string[] {
  return [joinPath(locales.get(locale) as string, section.translations), section.folder];
}

export function placeOf(file: string, settings: Settings): Place | undefined {
  const places = [...settings.locales.keys()].flatMap((locale) =>
    settings.sections.flatMap((section) => {
      const [translations, own] = foldersOf({ section, locale }, settings) as [string, string];
      const folder = contains(translations, file) ? translations : locale === '' && contains(own, file) && own;
      return folder ? [{ section, locale, name: relativePath(folder, file) }] : [];
    }),
  );
  const included = places.filter(({ section, name }) => section.includes(name));
  return included.sort((a, b) => a.name.length - b.name.length)[0];
}
