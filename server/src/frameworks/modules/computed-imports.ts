// The modules that a call loads by a name which is put together, as `require('./routes/' + name)` does.
import type { FileTree } from '../../files/file-tree';
import { childOf, parentOf, resolvePath, withoutExtension } from '../../files/paths';
import { dialectOf } from '../../syntax/module';
import { HOLE } from '../../text/decoded-text';
import { fileOfImport } from './imports';
import type { SourceFile } from './source-files';
import { type Code, calledName } from './value';

const LOADERS = ['require', 'import'];
const PYTHON_LOADERS = ['import_module', '__import__'];
export const LISTS_FOLDER = /^(?:node:)?fs(?:[./]promises)?\.readdir(?:Sync)?$/;
/** A folder, and a computed name with any fixed text around it. */
const NAME_IN_FOLDER = new RegExp(`^([^${HOLE}]*/)([^/${HOLE}]*)${HOLE}([^/${HOLE}]*)$`);

export function loadsModule(call: Code<'call'>): boolean {
  if (call.file.isPython) return PYTHON_LOADERS.includes(calledName(call));
  return call.node.callee.kind === 'name' && LOADERS.includes(call.node.callee.name);
}

/** A name that is computed in its last part may be that of any module there. None if the folder is not known. */
export async function specifiersFor(text: string, from: SourceFile, tree: FileTree): Promise<string[]> {
  if (!text.includes(HOLE)) return [text];
  const [, start, before = '', after = ''] =
    NAME_IN_FOLDER.exec(from.isPython ? text.replaceAll('.', '/') : text) ?? [];
  const folder = start && (await folderOf(text.slice(0, start.length), from, tree));
  if (!folder || tree.rootOf(folder) === undefined) return [];
  const specifiers: string[] = [];
  for (const [name, kind] of await tree.list(folder)) {
    const isModule = kind === 'folder' || dialectOf(name) !== undefined;
    const fits = name.startsWith(before) && [name, withoutExtension(name)].some((each) => each.endsWith(after));
    if (!isModule || !fits || name.startsWith('__')) continue;
    const specifier = text.slice(0, start.length) + (from.isPython ? withoutExtension(name) : name);
    const file = await fileOfImport(specifier, from.path, tree);
    if (file !== undefined && file !== from.path) specifiers.push(specifier);
  }
  return specifiers;
}

/**
 * The names in a folder of scripts that a program lists, most likely to load each. A relative path starts where the program
 * is run. Nothing for a folder that holds anything else, which the program may use in other ways.
 */
export async function scriptsListed(path: string, from: SourceFile, tree: FileTree): Promise<string[] | undefined> {
  const places = tree.upFrom(parentOf(from.path)).map((start) => resolvePath(start, path));
  const within = path.includes(HOLE) ? [] : places.filter((place) => tree.rootOf(place) !== undefined);
  const folder = await tree.first(within, 'folder');
  const entries = folder === undefined ? [] : [...(await tree.list(folder))];
  if (entries.length === 0 || entries.some(([name, kind]) => kind === 'folder' || !dialectOf(name))) return undefined;
  // TypeScript runs from its build, unless the program looks for the sources' own extension.
  const isBuilt = !/(?<!\.d)\.ts\b/.test(from.syntax.text);
  return entries.map(([name]) => (isBuilt ? name.replace(/\.ts$/, '.js') : name));
}

async function folderOf(start: string, from: SourceFile, tree: FileTree): Promise<string | undefined> {
  if (!from.isPython) return resolvePath(parentOf(from.path), start);
  const file = await fileOfImport(start.replace(/\b\.$/, ''), from.path, tree);
  return file !== undefined && file === childOf(parentOf(file), '__init__.py') ? parentOf(file) : undefined;
}
