// The modules in which a project may declare routes. Only those whose text shows a sign of it are parsed.
import type { Digest, FileTree } from '../../files/file-tree';
import { childOf, relativePath } from '../../files/paths';
import { filesUnder, isIgnored, isPackageFolder, isToolFolder } from '../../files/repository';
import { isAside, isTest } from '../../links/application';
import { isCopyOfLibrary } from '../../links/copied-libraries';
import type { Source } from '../../routes/route';
import { dialectOf, ModuleSyntax } from '../../syntax/module';
import { hasMeanLineOver, LineIndex } from '../../text/line-index';
import type { Span } from '../../text/span';

export class SourceFile {
  readonly syntax: ModuleSyntax;
  private readonly lines: LineIndex;

  constructor(
    text: string,
    readonly path: string,
  ) {
    this.syntax = new ModuleSyntax(text, dialectOf(path) ?? 'javascript');
    this.lines = new LineIndex(text);
  }

  get isPython(): boolean {
    return this.syntax.dialect === 'python';
  }

  sourceOf({ start }: Span): Source {
    return { file: this.path, line: this.lines.lineAt(start) + 1 };
  }
}

const toSourceFile = (text: string, path: string): SourceFile => new SourceFile(text, path);

/** The reader depends on every edit to it. Nothing for a file that is no module. */
export async function sourceFileAt(path: string, tree: FileTree): Promise<SourceFile | undefined> {
  return dialectOf(path) && tree.digest(toSourceFile, path);
}

/** What is installed or built. */
const NO_SOURCES = ['dist', 'build', 'coverage', 'venv', 'site-packages', '__pycache__', 'bower_components'];

const SHORTEST_BUNDLED_LINE = 1000;

/** What a bundler wrote has its requests in the shape of routes, and declares none. */
function isBundle(text: string): boolean {
  return hasMeanLineOver(SHORTEST_BUNDLED_LINE, text);
}

export interface Search {
  readonly isPython: boolean;
  /** A quick look at a file's text. */
  readonly mayMatter: Digest<boolean>;
}

/** Without tests and examples, and without the packages that are nested in the folder. */
export async function sourceFilesIn(folder: string, { isPython, mayMatter }: Search, tree: FileTree) {
  const isSkipped = async (name: string, path: string): Promise<boolean> =>
    isToolFolder(name) ||
    NO_SOURCES.includes(name) ||
    (await isIgnored(path, tree, true)) ||
    (isPython ? (await tree.kindOf(childOf(path, 'pyvenv.cfg'))) !== undefined : await isPackageFolder(path, tree));
  const files: SourceFile[] = [];
  for (const path of await filesUnder(folder, tree, isSkipped)) {
    const dialect = dialectOf(path);
    if (!dialect || (dialect === 'python') !== isPython || /\.(?:d\.ts|min\.js)$/.test(path)) continue;
    const place = relativePath(folder, path);
    if (isTest(place) || isAside(place) || isCopyOfLibrary(place) || !(await tree.digest(mayMatter, path))) continue;
    const file = (await tree.digest(isBundle, path)) ? undefined : await sourceFileAt(path, tree);
    if (file) files.push(file);
  }
  return files;
}
