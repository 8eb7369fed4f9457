// Which of the project's own files an import means.
import type { FileTree } from '../../files/file-tree';
import { childOf, extensionOf, joinPath, nameOf, parentOf, resolvePath, withoutExtension } from '../../files/paths';
import { readJsonConfig } from '../../syntax/config/data';
import { type ConfigValue, entriesAt, itemsAt, textAt, valueAt } from '../../syntax/config/value';
import { detach } from '../../text/detach';

const EXTENSIONS = ['ts', 'tsx', 'js', 'jsx', 'mjs', 'cjs', 'mts', 'cts'];
const CONFIGS = ['tsconfig.json', 'tsconfig.app.json', 'jsconfig.json', 'package.json'];
/** What bundlers are usually told, in configs that are programs. The first folder that has the file counts. */
const USUAL_ALIASES = ['@/', '~/', '~~/', 'src/'];
const USUAL_ROOTS = ['src', 'app', ''];
const SIGNS_OF_PROGRAM = ['main.py', 'app.py', 'requirements.txt', 'pyproject.toml', 'Dockerfile'];
const LONGEST_CHAIN = 5;
/** From the module's folder, or from the top of the disk. */
const NAMES_PATH = /^\.\.?(?:\/|$)|^(?:[A-Z]:)?\//;

/** Nothing for a package, and for a file that is not there. */
export function fileOfImport(specifier: string, from: string, tree: FileTree): Promise<string | undefined> {
  return (extensionOf(from) === 'py' ? pythonFileOf : scriptFileOf)(specifier, parentOf(from), tree);
}

/** Whether an import that leads to no file is surely a package's, and not one of the project's that was not found. */
export function namesPackage(specifier: string): boolean {
  return /^(?:@[\w.-]+\/)?\w/.test(specifier) && !specifier.startsWith('src/');
}

/** The paths that the nearest config with an alias for it gives an import, whether or not they exist. */
export async function aliasedPaths(specifier: string, from: string, tree: FileTree): Promise<string[]> {
  for (const config of tree.upFrom(parentOf(from)).flatMap((each) => CONFIGS.map((name) => childOf(each, name)))) {
    const paths = await aliasedBy(config, specifier, LONGEST_CHAIN, tree);
    if (paths.length > 0) return paths;
  }
  return [];
}

async function scriptFileOf(specifier: string, folder: string, tree: FileTree): Promise<string | undefined> {
  if (NAMES_PATH.test(specifier)) return scriptAt([resolvePath(folder, specifier)], tree);
  for (const each of tree.upFrom(folder)) {
    for (const name of CONFIGS) {
      const file = await scriptAt(await aliasedBy(childOf(each, name), specifier, LONGEST_CHAIN, tree), tree);
      if (file) return file;
    }
    if (!(await tree.kindOf(childOf(each, 'package.json')))) continue;
    const alias = USUAL_ALIASES.find((start) => specifier.startsWith(start));
    const guesses = alias ? USUAL_ROOTS.map((root) => joinPath(each, `${root}/${specifier.slice(alias.length)}`)) : [];
    return scriptAt(guesses, tree);
  }
  return undefined;
}

/** TypeScript imports `a.ts` as `a.js`. */
function scriptAt(paths: readonly string[], tree: FileTree): Promise<string | undefined> {
  const candidates = paths.flatMap((path) => {
    const stem = EXTENSIONS.includes(extensionOf(path)) ? withoutExtension(path) : path;
    const endings = [...EXTENSIONS.map((each) => `.${each}`), ...EXTENSIONS.map((each) => `/index.${each}`)];
    return [path, ...endings.map((ending) => stem + ending)];
  });
  return tree.first(candidates, 'file');
}

interface Aliases {
  readonly baseUrl: string | undefined;
  /** A pattern with at most one `*`, and what it stands for. */
  readonly paths: readonly (readonly [string, readonly string[]])[];
  readonly bases: readonly string[];
}

function aliasesIn(text: string, file: string): Aliases {
  const config = readJsonConfig(text);
  const texts = (value: ConfigValue | undefined): string[] =>
    [value, ...itemsAt(value)].flatMap((each) => (each?.kind === 'text' ? [detach(each.value)] : []));
  const paths = entriesAt(config, ...(nameOf(file) === 'package.json' ? ['imports'] : ['compilerOptions', 'paths']));
  return {
    baseUrl: textAt(config, 'compilerOptions', 'baseUrl'),
    paths: paths.map(([pattern, targets]) => [detach(pattern), texts(targets)]),
    bases: texts(valueAt(config, 'extends')).filter((base) => base.startsWith('.')),
  };
}

async function aliasedBy(config: string, specifier: string, steps: number, tree: FileTree): Promise<string[]> {
  const aliases = steps > 0 ? await tree.digest(aliasesIn, config) : undefined;
  if (!aliases) return [];
  const root = joinPath(parentOf(config), aliases.baseUrl ?? '');
  const paths = aliases.paths.flatMap(([pattern, targets]) => {
    const [start = '', end] = pattern.split('*');
    if (end === undefined ? specifier !== start : !(specifier.startsWith(start) && specifier.endsWith(end))) return [];
    const middle = specifier.slice(start.length, specifier.length - (end ?? '').length);
    return targets.map((target) => joinPath(root, target.split('*').join(middle)));
  });
  if (aliases.baseUrl !== undefined) paths.push(joinPath(root, specifier));
  for (const base of aliases.bases) {
    const file = joinPath(parentOf(config), base.endsWith('.json') ? base : `${base}.json`);
    paths.push(...(await aliasedBy(file, specifier, steps - 1, tree)));
  }
  return paths;
}

/** Python's search path is not known, so any folder above the file that is no package itself may be on it. */
async function pythonFileOf(specifier: string, folder: string, tree: FileTree): Promise<string | undefined> {
  const dots = specifier.search(/[^.]|$/);
  const name = specifier.slice(dots).replaceAll('.', '/');
  const moduleIn = (root: string): string[] => {
    const path = joinPath(root, name);
    return [childOf(path, '__init__.py'), ...(name === '' ? [] : [`${path}.py`])];
  };
  if (dots > 0) return tree.first(moduleIn(joinPath(folder, '../'.repeat(dots - 1))), 'file');
  const [roots, packages]: [string[], string[]] = [[], []];
  for (const each of tree.upFrom(folder)) {
    ((await tree.kindOf(childOf(each, '__init__.py'))) ? packages : roots).push(each);
  }
  const homes: string[] = [];
  for (const each of packages.toReversed()) if (await isRunFrom(each, tree)) homes.push(each);
  return tree.first([...roots.flatMap((root) => [root, childOf(root, 'src')]), ...homes].flatMap(moduleIn), 'file');
}

/** The folder that a program is started in is on the search path, even if it has an `__init__.py`. */
async function isRunFrom(folder: string, tree: FileTree): Promise<boolean> {
  const signs = SIGNS_OF_PROGRAM.map((name) => childOf(folder, name));
  return folder === tree.rootOf(folder) || (await tree.first(signs, 'file')) !== undefined;
}
