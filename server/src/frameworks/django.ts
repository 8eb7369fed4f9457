// Django's static files, which it gathers from the folders of all its apps.
import type { Derivation } from '../files/file-tree';
import { childOf, contains, joinPath, nameOf, relativePath } from '../files/paths';
import { isIgnored, isToolFolder } from '../files/repository';
import { isMarkdown } from '../links/anchors';
import { resolveAsFile } from '../links/file-links';
import type { Link } from '../links/link';
import type { Context, Framework, Page } from '../links/project';
import { isAbsent, type Missing, type Resolution, unchecked, uncheckedBecause } from '../links/resolution';
import { LOOSE_SLUGS } from '../links/slugs';
import { segmentsOf, staticFolder } from '../routes/route';
import type { Expression } from '../syntax/expression';
import { ModuleSyntax } from '../syntax/module';
import { constantText } from '../syntax/resolve';
import { getOrAdd } from '../text/collections';
import { detach } from '../text/detach';
import { fixturePage, type Merged, mergedPage } from './merged-folders';
import { STATIC_LINK, withStaticTags } from './templating/static-tags';

const DEEPEST_APP = 4;
/** Python's environments, and what Django has collected. */
const NO_APPS = ['venv', 'env', 'site-packages', '__pycache__', 'templates', 'migrations', 'locale', 'media'];

/** The folders named `static`, and those that the settings add. */
const staticFoldersOf: Derivation<string, Merged> = async (top, tree) => {
  const folders: string[] = [];
  const settings: string[] = [];
  const walk = async (folder: string, depth: number): Promise<void> => {
    for (const [name, kind] of await tree.list(folder)) {
      const path = childOf(folder, name);
      if (name === 'settings.py' || (nameOf(folder) === 'settings' && name.endsWith('.py'))) settings.push(path);
      if (kind !== 'folder' || isToolFolder(name) || NO_APPS.includes(name)) continue;
      if (name === 'static') folders.push(path);
      else if (depth < DEEPEST_APP && !(await isIgnored(path, tree, true))) await walk(path, depth + 1);
    }
  };
  await walk(top, 1);
  let prefix: string | undefined;
  for (const file of settings) {
    const { url, places = [] } = (await tree.digest(staticSettingsIn, file)) ?? {};
    prefix ??= url;
    const bases = tree.upFrom(joinPath(file, '..')).filter((each) => contains(top, each));
    for (const place of places) {
      const folder = await tree.first(
        bases.map((base) => joinPath(base, place)),
        'folder',
      );
      if (folder && folder !== top) folders.push(folder);
    }
  }
  return { folders: [...new Set(folders)], prefix: `/${segmentsOf(prefix ?? 'static').join('/')}/` };
};

/** The place of a folder is the texts in its item, such as `BASE_DIR / "assets" / "dist"`. */
function staticSettingsIn(text: string): { url: string | undefined; places: string[] } | undefined {
  if (!text.includes('STATIC')) return undefined;
  const module = new ModuleSyntax(text, 'python');
  const valuesOf = (name: string): Expression[] =>
    (module.scope.bindings.get(name)?.writes ?? []).flatMap(({ value }) => value ?? []);
  const items = valuesOf('STATICFILES_DIRS').flatMap((list) => (list.kind === 'array' ? list.items : []));
  const placeOf = (item: Expression): string =>
    module
      .all('string')
      .flatMap(({ start, end, value }) => (item.start <= start && end <= item.end ? [value] : []))
      .join('/');
  const url = valuesOf('STATIC_URL')
    .map((each) => constantText(each))
    .find((each) => each && /^\/?[\w/-]+$/.test(each));
  return { url: url && detach(url), places: items.map(placeOf).filter(Boolean).map(detach) };
}

export const django: Framework = {
  markers: /^manage\.py$/,
  async detect(folder, _names, tree) {
    if (!(await tree.digest(mentionsDjango, childOf(folder, 'manage.py')))) return undefined;
    return {
      name: 'Django',
      folder,
      async routes(tree) {
        const { folders, prefix } = await tree.derive(staticFoldersOf, folder);
        return folders.map((each) => staticFolder(prefix, each));
      },
      async pageOf(path, tree) {
        if (!contains(folder, path)) return undefined;
        const isTemplate = segmentsOf(relativePath(folder, path)).includes('templates');
        if (!isTemplate && isMarkdown(path)) return undefined;
        const merged = await tree.derive(staticFoldersOf, folder);
        if (isTemplate) {
          const tagged = withStaticTags(path, merged.folders);
          return getOrAdd(templatePages, tagged ?? merged, () => templatePage(tagged, merged));
        }
        const root = merged.folders.find((each) => contains(each, path));
        return root === undefined ? fixturePage(folder, path) : mergedPage(root, merged, fromPackage);
      },
    };
  },
};

/** Templates that get the same page share the results of their links. */
const templatePages = new WeakMap<Page | Merged, Page>();

/** A view renders it, at a path that is not known. Only its links to static files can be followed. */
function templatePage(tagged: Page | undefined, { folders, prefix }: Merged): Page {
  const [root, ...overlays] = folders;
  return {
    ...tagged,
    slugs: LOOSE_SLUGS,
    async resolve(link, context) {
      const isInTag = link.form === STATIC_LINK;
      if (root === undefined || !(isInTag || link.url.startsWith(prefix)) || link.isComputed)
        return resolveAsFile(link, { ...context, isTemplate: true });
      const base = isInTag ? context.base : { ...context.base, site: { root, overlays, prefix } };
      const resolution = await resolveAsFile(link, { ...context, isTemplate: false, base });
      return resolution?.status === 'missing' ? fromPackage(resolution, link, context) : resolution;
    },
  };
}

function mentionsDjango(text: string): boolean {
  return /django/i.test(text);
}

/** An installed package keeps its files in a folder of its own name, as `admin` does. */
async function fromPackage(missing: Missing, link: Link, { tree }: Context): Promise<Resolution> {
  const { address } = missing;
  if (missing.cause === 'base-path' && link.use === 'page') return unchecked('route');
  if (!address?.site || !isAbsent(missing)) return missing;
  const { root, overlays } = address.site;
  const [first = '', second] = segmentsOf(relativePath(root, address.path));
  const isOwn = first !== 'admin' && (await tree.first([root, ...overlays].map((each) => childOf(each, first))));
  return isOwn || second === undefined ? missing : uncheckedBecause('built', 'an installed package may bring it');
}
