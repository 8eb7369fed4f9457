// The only reader of `Files`. It keeps to the roots, and compares names itself so that every system gives one result.
import { getOrAdd } from '../text/collections';
import { NON_ASCII } from '../uri/characters';
import type { EntryKind, Files, Listing } from './files';
import { Loader, PathCache } from './loader';
import { childOf, contains, nameOf, parentOf } from './paths';

export type Search =
  /** `path` is spelled as it is stored, which may differ from what was asked for in case or in normal form. */
  | { readonly kind: EntryKind; readonly path: string }
  /** `path` is the first part of what was asked for that does not exist. */
  | { readonly kind: 'absent'; readonly path: string }
  /** It lies outside the roots, or in a folder that cannot be read. */
  | { readonly kind: 'unknown'; readonly path: string };

/** A longer one is not looked up, which bounds how deep a search goes. */
const LONGEST_PATH = 1024;
const EMPTY: Listing = new Map();

export function foldName(name: string): string {
  return (NON_ASCII.test(name) ? name.normalize() : name).toLowerCase();
}

export class FileTree {
  readonly loader = new Loader();
  private readonly listings = new PathCache(this.loader, (folder) => this.files.list(folder));
  private readonly folders = new PathCache(this.loader, (folder) => this.find(folder));
  private readonly foldedListings = new WeakMap<Listing, Map<string, string>>();
  private readonly roots: readonly string[];

  constructor(
    private readonly files: Files,
    roots: readonly string[],
  ) {
    this.roots = roots.toSorted((a, b) => a.length - b.length);
  }

  /** The outermost root that holds the path. */
  rootOf(path: string): string | undefined {
    return this.roots.find((root) => contains(root, path));
  }

  /** The folder and those above it, the nearest first, as far as they may be read. */
  *upFrom(folder: string): Generator<string> {
    const root = this.rootOf(folder);
    if (root === undefined) return;
    for (let each = folder; each !== root; each = parentOf(each)) yield each;
    yield root;
  }

  /** Empty for anything but a readable folder that is spelled as it is stored. */
  list(folder: string): Listing {
    return (this.kindOf(folder) === 'folder' && this.listings.get(folder)) || EMPTY;
  }

  /** What has exactly this name. */
  kindOf(path: string): EntryKind | undefined {
    const found = this.find(path);
    return found.path !== path || found.kind === 'absent' || found.kind === 'unknown' ? undefined : found.kind;
  }

  find(wanted: string): Search {
    const root = this.rootOf(wanted);
    if (root === undefined || wanted.length > LONGEST_PATH) return { kind: 'unknown', path: wanted };
    if (root === wanted) return { kind: 'folder', path: root };
    const parent = this.folders.get(parentOf(wanted));
    if (parent?.kind === 'absent' || parent?.kind === 'dangling') return parent;
    const name = nameOf(wanted);
    if (parent?.kind === 'file') return { kind: 'absent', path: childOf(parent.path, name) };
    const listing = parent?.kind === 'folder' ? this.listings.get(parent.path) : undefined;
    if (!parent || !listing) return { kind: 'unknown', path: wanted };
    const stored = listing.has(name) ? name : this.folded(listing).get(foldName(name));
    return { kind: (stored && listing.get(stored)) || 'absent', path: childOf(parent.path, stored ?? name) };
  }

  /** A cache of what `digest` makes of each file's text. The text itself is not kept. */
  digests<Value>(digest: (text: string, path: string) => Value): PathCache<Value> {
    return new PathCache(this.loader, (path) => {
      const read = this.kindOf(path) === 'file' ? this.files.read(path) : undefined;
      if (read instanceof Promise) return read.then((file) => file && digest(file.text, path));
      return read && digest(read.text, path);
    });
  }

  /** After the path was created or deleted. The folders above it may be new too. */
  forget(path: string): void {
    this.folders.clear();
    this.listings.forgetWithin(path);
    for (const folder of this.upFrom(path)) this.listings.forget(folder);
  }

  private folded(listing: Listing): Map<string, string> {
    return getOrAdd(
      this.foldedListings,
      listing,
      () => new Map(Array.from(listing.keys(), (name) => [foldName(name), name])),
    );
  }
}
