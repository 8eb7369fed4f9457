// From an address to a file, as a static server finds it.
import type { Address } from './address';
import type { FileTree } from './file-tree';
import { childOf, extensionOf, joinPath, nameOf, relativePath } from './paths';

/** The file or folder that a link leads to. */
export interface Destination {
  readonly file: string;
  readonly kind: 'file' | 'folder' | 'opaque';
  /** What the link names: `file` itself, the folder of an index page, or `file` with another extension or none. */
  readonly named: string;
  /** The overlay of the site that holds it, if the root does not. */
  readonly overlay?: string | undefined;
}

export type Served =
  | { readonly status: 'found'; readonly destination: Destination }
  /** Only a system that ignores case, or one that ignores the normal form, finds it. */
  | { readonly status: 'case' | 'unicode'; readonly destination: Destination }
  /** `at` is the first part of the path that is not there. */
  | { readonly status: 'absent' | 'dangling'; readonly at: string }
  | { readonly status: 'unknown' };

const INDEX_PAGES = [
  'index.html',
  'index.htm',
  'index.xhtml',
  'index.shtml',
  'index.php',
  'default.htm',
  'default.aspx',
];
const MARKDOWN_INDEX_PAGES = [
  'README.md',
  'readme.md',
  'Readme.md',
  'index.md',
  '_index.md',
  'index.mdx',
  ...INDEX_PAGES,
];
const CLEAN_EXTENSIONS = ['.html', '.htm', '.php'];
const MARKDOWN_CLEAN_EXTENSIONS = ['.md', '.mdx', ...CLEAN_EXTENSIONS];
const BY_PREFERENCE = ['found', 'unknown', 'case', 'unicode', 'dangling', 'absent'];

export function isIndexPage(path: string, isFromMarkdown: boolean): boolean {
  return (isFromMarkdown ? MARKDOWN_INDEX_PAGES : INDEX_PAGES).includes(nameOf(path));
}

/** The folders of the address's site are tried in turn. */
export function serve(address: Address, tree: FileTree, isFromMarkdown: boolean): Served {
  const { path, isFolder, site } = address;
  let best = serveFrom(path, isFolder, tree, isFromMarkdown);
  for (const overlay of site?.overlays ?? []) {
    if (best.status === 'found' && best.destination.kind !== 'folder') break;
    const next = serveFrom(joinPath(overlay, relativePath(site?.root ?? '', path)), isFolder, tree, isFromMarkdown);
    const isPage = next.status === 'found' && next.destination.kind !== 'folder';
    if (!isPage && BY_PREFERENCE.indexOf(next.status) >= BY_PREFERENCE.indexOf(best.status)) continue;
    best = 'destination' in next ? { ...next, destination: { ...next.destination, overlay } } : next;
  }
  return best;
}

function serveFrom(path: string, isFolder: boolean, tree: FileTree, isFromMarkdown: boolean): Served {
  const entry = tree.find(path);
  if (entry.kind === 'unknown') return { status: 'unknown' };
  let fallback: Served = { status: entry.kind === 'dangling' ? 'dangling' : 'absent', at: entry.path };
  if (entry.kind === 'opaque' || (entry.kind === 'file' && !isFolder)) {
    fallback = judge(path, { file: entry.path, kind: entry.kind, named: entry.path });
    if (entry.path === path) return fallback;
  } else if (entry.kind === 'folder') {
    const listing = tree.list(entry.path);
    const index = (isFromMarkdown ? MARKDOWN_INDEX_PAGES : INDEX_PAGES).find((name) => listing.has(name));
    const kind = index && listing.get(index);
    const isPage = index && (kind === 'file' || kind === 'opaque');
    const named = entry.path;
    fallback = judge(
      path,
      isPage ? { file: childOf(named, index), kind, named } : { file: named, kind: 'folder', named },
    );
    if (named === path && (isPage || isFolder || isFromMarkdown)) return fallback;
  }
  if (/^(?:html?|md)$/.test(extensionOf(path))) return fallback;
  for (const extension of isFromMarkdown ? MARKDOWN_CLEAN_EXTENSIONS : CLEAN_EXTENSIONS) {
    const page = tree.find(path + extension);
    if (page.kind !== 'file' || !page.path.endsWith(extension)) continue;
    const clean = judge(path, { file: page.path, kind: 'file', named: page.path.slice(0, -extension.length) });
    if (clean.status === 'found' || fallback.status === 'absent') return clean;
  }
  return fallback;
}

function judge(wanted: string, destination: Destination): Served {
  if (destination.named === wanted) return { status: 'found', destination };
  return { status: destination.named.normalize() === wanted.normalize() ? 'unicode' : 'case', destination };
}
