// The files that most frameworks read: configs, front matter and `package.json`. They are parsed, and never run.
import type { FileTree } from '../files/file-tree';
import { childOf } from '../files/paths';
import type { Source } from '../routes/route';
import { readConfig, readJsonConfig, readTomlConfig, readYamlConfig } from '../syntax/config/data';
import { type ConfigValue, entriesAt } from '../syntax/config/value';
import { LineIndex } from '../text/line-index';
import { matchAt } from '../text/search';
import type { Span } from '../text/span';

export class ConfigFile {
  readonly value: ConfigValue;
  private readonly lines: LineIndex;

  constructor(
    readonly text: string,
    readonly path: string,
  ) {
    this.value = readConfig(path, text);
    this.lines = new LineIndex(text);
  }

  /** Where a value stands, for a route or a cause. */
  sourceOf(value?: Span): Source {
    return { file: this.path, line: value && this.lines.lineAt(value.start) + 1 };
  }
}

const toConfigFile = (text: string, path: string): ConfigFile => new ConfigFile(text, path);

/** YAML, TOML, JSON or a script, by its extension. The reader depends on every edit to it. */
export function configAt(path: string, tree: FileTree): Promise<ConfigFile | undefined> {
  return tree.digest(toConfigFile, path);
}

const FRONT_MATTER_START = /^\uFEFF?(---|\+\+\+)[ \t]*\r?\n/;
const FRONT_MATTER_END = /^(?:---|\.\.\.|\+\+\+)[ \t]*\r?$/gm;

/** In YAML or TOML. Call it from a digest that keeps only the fields which matter, so that other edits cost nothing. */
export function frontMatterOf(text: string): ConfigValue | undefined {
  const open = FRONT_MATTER_START.exec(text);
  const close = open && matchAt(FRONT_MATTER_END, text, open[0].length);
  if (!open || !close) return undefined;
  return (open[1] === '---' ? readYamlConfig : readTomlConfig)(text, { start: open[0].length, end: close.index });
}

/** The packages that a `package.json` names, with their version ranges. */
export interface Manifest {
  /** Its `dependencies` and `devDependencies`. */
  readonly uses: ReadonlyMap<string, string>;
  /** A library names the framework that it is for here. */
  readonly peers: ReadonlyMap<string, string>;
  /** Its commands, by their names. */
  readonly scripts: ReadonlyMap<string, string>;
}

function toManifest(text: string): Manifest {
  const manifest = readJsonConfig(text);
  const texts = (...fields: string[]): Map<string, string> => {
    const entries = fields.flatMap((field) => entriesAt(manifest, field));
    return new Map(entries.map(([name, value]) => [name, value.kind === 'text' ? value.value : '']));
  };
  return {
    uses: texts('devDependencies', 'dependencies'),
    peers: texts('peerDependencies'),
    scripts: texts('scripts'),
  };
}

/** Where `packagesOf` may have an answer. */
export const APPLICATION_MARKERS = /^(?:package\.json|vite\.config\.[cm]?[jt]s)$/;

/** An application with its own config of Vite and its own shell may have its packages from a folder above, as in Nx. */
export async function packagesOf(folder: string, tree: FileTree): Promise<Manifest | undefined> {
  const own = await manifestIn(folder, tree);
  if (own || !(await tree.kindOf(childOf(folder, 'index.html')))) return own;
  const nearest = await tree.first(tree.upFrom(folder).map((each) => childOf(each, 'package.json')));
  return nearest === undefined ? undefined : tree.digest(toManifest, nearest);
}

export function manifestIn(folder: string, tree: FileTree): Promise<Manifest | undefined> {
  return tree.digest(toManifest, childOf(folder, 'package.json'));
}
