// The existing file that a broken link most likely means.
import type { Address } from './address';
import { type FileTree, foldName } from './file-tree';
import type { Speller } from './nearest';
import { childOf, extensionOf, joinPath, nameOf, parentOf, relativePath } from './paths';

const MOST_FOLDERS = 50;

/** `at` is the first part of the address that does not exist. */
export function nearestPath({ path, site }: Address, at: string, tree: FileTree, speller: Speller): string | undefined {
  const folder = parentOf(at);
  const name = nameOf(at);
  const rest = relativePath(at, path);
  const exists = (each: string): boolean => /^(?:file|folder|opaque)$/.test(tree.kindOf(each) ?? '');
  // A file, named with a `/` after it.
  if (exists(path)) return path;

  const listing = tree.list(folder);
  const dot = name.length - extensionOf(name).length;
  const similar = speller.nearest(name, listing.keys(), name.length - dot + Number(dot < name.length));
  const stem = foldName(name.slice(0, dot));
  const [otherType] = speller.take(listing.keys(), dot < name.length ? 1 : 0, (each) =>
    foldName(each).startsWith(stem),
  );
  const respelled = [similar, otherType].map((each) => each && joinPath(childOf(folder, each), rest));

  // The same path from a folder above or below: the link, or its file, has moved.
  const tail = relativePath(folder, path);
  const above = [...tree.upFrom(folder)].filter((each) => each.length >= (site?.root.length ?? 0));
  const below = speller.take(
    listing,
    MOST_FOLDERS,
    ([each, kind]) => kind === 'folder' && !/^\.|^node_modules$/.test(each),
  );
  const moved = [...above, ...below.map(([each]) => childOf(folder, each))].map((each) => joinPath(each, tail));
  const isDistinctive = !/^(?:index|readme)\./i.test(tail);
  const flattened = rest === '' ? [] : [joinPath(folder, rest)];
  return [respelled[0], ...(isDistinctive ? moved : []), ...flattened, respelled[1]].find(
    (each) => each && exists(each),
  );
}
