// The libraries of other projects that were copied into an application. They may name files that are not needed.
import type { FileTree } from '../files/file-tree';
import { nameOf, parentOf } from '../files/paths';
import { anyOf } from '../text/search';
import { SERVED_FOLDERS } from './unserved-pages';

/** These hold such libraries, and below a served folder so do a few more. */
export const TOP_VENDOR_FOLDERS = ['vendor', 'third_party', 'third-party'];
const VENDOR_FOLDERS = [...TOP_VENDOR_FOLDERS, 'vendors', 'libs', 'plugins'];
const BUILT_NAME = anyOf([
  /\.min\.(?:js|css)$/,
  /[.-](?=\d*[a-f])(?=[a-f]*\d)[\da-f]{8,20}(?:\.chunk)?\.js$/, // with webpack's hash
]);
const LICENCE = /^(?:licen[cs]e|copying)\b/i;

/** `place` is a path within a project. */
export function isCopyOfLibrary(place: string): boolean {
  const folders = place.split('/').slice(0, -1);
  const served = folders.findIndex((name) => SERVED_FOLDERS.includes(name));
  const isVendored =
    TOP_VENDOR_FOLDERS.includes(folders[0] ?? '') ||
    (served >= 0 && folders.slice(served).some((name) => VENDOR_FOLDERS.includes(name)));
  return isVendored || BUILT_NAME.test(place);
}

/** Among the served files of the application in `folder`, only a copy has a licence of its own. */
export async function isInLicensedCopy(path: string, folder: string, tree: FileTree): Promise<boolean> {
  const between = tree.upFrom(parentOf(path)).filter((each) => each.length > folder.length);
  const served = between.findLastIndex((each) => SERVED_FOLDERS.includes(nameOf(each)));
  for (const each of between.slice(0, Math.max(0, served))) if (await tree.derive(hasLicence, each)) return true;
  return false;
}

async function hasLicence(folder: string, tree: FileTree): Promise<boolean> {
  return [...(await tree.list(folder)).keys()].some((name) => LICENCE.test(name));
}
