// The existing file that a broken link most likely means.
import type { Address } from './address';
import type { FileTree } from './file-tree';
import type { Speller } from './nearest';
import { childOf, joinPath, nameOf, parentOf, relativePath, withoutExtension } from './paths';

const MOST_FOLDERS = 50;
const HIDDEN = /^\.|^node_modules$/;

/** `at` is the first part of the address that does not exist. */
export function nearestPath({ path, site }: Address, at: string, tree: FileTree, speller: Speller): string | undefined {
  const folder = parentOf(at);
  const name = nameOf(at);
  const rest = relativePath(at, path);
  const exists = (each: string): boolean => /^(?:file|folder|opaque)$/.test(tree.kindOf(each) ?? '');
  // A file, named with a `/` after it.
  if (exists(path)) return path;

  const listing = tree.list(folder);
  const within = (other: string | undefined): string[] => (other ? [joinPath(childOf(folder, other), rest)] : []);
  const stem = withoutExtension(name);
  const similar = within(speller.nearest(name, listing.keys(), name.length - stem.length)).find(exists);
  if (similar) return similar;

  // The same path from a folder above or below, or without its missing folder: the link or its file has moved.
  if (!/^(?:index|readme)\./i.test(nameOf(path))) {
    const above = [...tree.upFrom(folder)].filter((each) => each.length >= (site?.root.length ?? 0));
    const below = speller.take(
      listing.keys(),
      MOST_FOLDERS,
      (each) => listing.get(each) === 'folder' && !HIDDEN.test(each),
    );
    const folders = [...above, ...below.map((each) => childOf(folder, each))];
    const tail = relativePath(folder, path);
    const moved = [...folders.map((each) => joinPath(each, tail)), ...(rest ? [joinPath(folder, rest)] : [])].find(
      exists,
    );
    if (moved) return moved;
  }

  const [otherType] = stem === name ? [] : speller.take(listing.keys(), 1, (each) => each.startsWith(`${stem}.`));
  return within(otherType).find(exists);
}
