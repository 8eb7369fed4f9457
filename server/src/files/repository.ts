// What Git makes of a workspace: where a repository starts, what it ignores, and so which files are sources.
import ignore, { type Ignore } from 'ignore';
import { parse } from 'jsonc-parser';
import { compareText } from '../text/collections';
import type { FileTree } from './file-tree';
import { childOf, parentOf, relativePath } from './paths';

const DEEPEST_FOLDER = 24;
const MOST_FILES = 200_000;

/** The top of the repository that holds a folder. */
export async function repositoryOf(folder: string, tree: FileTree): Promise<string | undefined> {
  const marker = await tree.first(tree.upFrom(folder).map((each) => childOf(each, '.git')));
  return marker && parentOf(marker);
}

interface IgnoreRules {
  readonly exact: Ignore;
  readonly inAnyCase: Ignore;
}

/** Whether a rule must have the case of the path. */
export type Spelling = keyof IgnoreRules;

function rulesIn(text: string): IgnoreRules {
  const compile = (ignoreCase: boolean): Ignore => ignore({ ignoreCase, allowRelativePaths: true }).add(text);
  return { exact: compile(false), inAnyCase: compile(true) };
}

/** The rules that count in a folder, each with its own folder. The nearest come first, since they win. */
async function ignoreRulesOf(folder: string, tree: FileTree): Promise<(readonly [string, IgnoreRules])[]> {
  const own = await tree.digest(rulesIn, childOf(folder, '.gitignore'));
  const isTop = tree.upFrom(folder).length <= 1 || (await tree.kindOf(childOf(folder, '.git'))) !== undefined;
  const above = isTop ? [] : await tree.derive(ignoreRulesOf, parentOf(folder));
  return own ? [[folder, own], ...above] : above;
}

/** Whether a `.gitignore` matches the path, which need not exist. */
export async function isIgnored(
  path: string,
  tree: FileTree,
  isFolder = false,
  spelling: Spelling = 'exact',
): Promise<boolean> {
  for (const [folder, rules] of await tree.derive(ignoreRulesOf, parentOf(path))) {
    const { ignored, unignored } = rules[spelling].test(relativePath(folder, path) + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** A `package.json` that sets the type of its modules, and has no name, scripts or dependencies, makes no package. */
export async function isPackageFolder(folder: string, tree: FileTree): Promise<boolean> {
  return (await tree.digest(onlySetsType, childOf(folder, 'package.json'))) === false;
}

function onlySetsType(manifest: string): boolean {
  const keys = Object.keys(parse(manifest) ?? {});
  return keys.includes('type') && !keys.some((key) => /^(?:name|scripts)$|dependencies$/i.test(key));
}

/** `node_modules` and folders whose names start with a dot. */
export function isToolFolder(name: string): boolean {
  return name === 'node_modules' || name.startsWith('.');
}

/**
 * The files in a folder and below it, in the order of their names, whether or not Git ignores them. A symbolic link can
 * make a folder hold itself, which shows as the same names further down. Such a loop is followed once.
 */
export async function filesUnder(
  top: string,
  tree: FileTree,
  skipsFolder: (name: string, path: string) => boolean | Promise<boolean> = isToolFolder,
): Promise<string[]> {
  const files: string[] = [];
  const walk = async (folder: string, namesAbove: readonly string[], hasLooped: boolean): Promise<void> => {
    const entries = [...(await tree.list(folder))].sort(([a], [b]) => compareText(a, b));
    const names = entries.map(([name]) => name).join('/');
    const isLoop = entries.length > 1 && namesAbove.includes(names);
    if (isLoop && hasLooped) return;
    for (const [name, kind] of entries) {
      const path = childOf(folder, name);
      if (kind === 'file' || kind === 'opaque') files.push(path);
      const mayEnter = kind === 'folder' && namesAbove.length < DEEPEST_FOLDER && files.length < MOST_FILES;
      if (mayEnter && !(await skipsFolder(name, path))) await walk(path, [...namesAbove, names], hasLooped || isLoop);
    }
  };
  await walk(top, [], false);
  return files;
}
