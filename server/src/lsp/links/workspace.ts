// The workspace folders of one file system: their links, and an index of their URLs that is filled when first needed.

import type { CancellationToken } from 'vscode-languageserver';
import { analyze } from '../../engine/analyze';
import type { Config } from '../../engine/config';
import { isExcluded } from '../../engine/ignore-patterns';
import { IndexedFile } from '../../links/link-index';
import { LocalLinks } from '../../links/local-links';
import { type LinkDocument, type Origin, originOf } from '../../links/origin';
import { contains, parentOf, relativePath } from '../../links/paths';
import type { Resolver } from '../../links/resolver';
import { sitesOf } from '../../links/sites';
import { getOrAdd } from '../../text/collections';
import type { Settings } from '../configs';
import type { OpenDocument } from '../documents';
import { giveWay } from '../pace';
import type { Server } from '../server';
import { uriOf } from '../uris';
import { EditorFiles } from './editor-files';

/** A file as it is now, be it open or not. */
export interface WorkspaceFile extends LinkDocument {
  readonly uri: string;
  readonly config: Config;
  readonly isOpen: boolean;
  readonly isUnicode: boolean;
}

export class Workspace {
  /** By path. Notebook cells are not among them. */
  readonly openDocuments = new Map<string, OpenDocument>();
  readonly links: LocalLinks;
  private readonly files: EditorFiles;
  private readonly index = new Map<string, IndexedFile | undefined>();
  private readonly settings = new Map<string, Promise<Settings>>();
  private storedPaths: Promise<string[]> | undefined;
  /** Counts changes, so that what was read before one is not kept. */
  private changes = 0;

  /** `fileSystem` is any URI in it. */
  constructor(
    private readonly server: Server,
    readonly fileSystem: string,
    readonly roots: readonly string[],
  ) {
    this.files = new EditorFiles(server, fileSystem, roots, (path) => this.openDocuments.get(path));
    this.links = new LocalLinks(this.files, roots);
  }

  uriOf(path: string): string {
    return this.openDocuments.get(path)?.uri ?? uriOf(path, this.fileSystem);
  }

  /** For people: the path from its workspace folder, or from above that if there are several. */
  nameOf(path: string): string {
    const root = this.links.tree.rootOf(path);
    return relativePath(root === undefined ? parentOf(path) : this.roots.length > 1 ? parentOf(root) : root, path);
  }

  /** Every text file. Those that Git ignores count only while they are open. */
  async paths(): Promise<string[]> {
    this.storedPaths ??= this.findFiles();
    const open = [...this.openDocuments.keys()].filter((path) => this.links.tree.rootOf(path) !== undefined);
    return [...new Set([...(await this.storedPaths), ...open])];
  }

  settingsOf(path: string): Promise<Settings> {
    const root = this.roots.filter((each) => contains(each, path)).sort((a, b) => b.length - a.length)[0] ?? path;
    return getOrAdd(this.settings, root, () => this.server.configs.settingsOf(uriOf(root, this.fileSystem)));
  }

  /** Nothing if the file cannot be read, or if its config excludes it and `evenIfExcluded` is not given. */
  async load(path: string, { evenIfExcluded = false } = {}): Promise<WorkspaceFile | undefined> {
    const uri = this.uriOf(path);
    const config = await this.server.configs.configOf(uri, await this.settingsOf(path));
    if (!evenIfExcluded && isExcluded(config, path)) return undefined;
    const isReadable =
      this.openDocuments.has(path) || (await this.links.settle(() => this.links.tree.kindOf(path))) === 'file';
    const file = isReadable ? await this.files.read(path) : undefined;
    if (!file) return undefined;
    const open = this.openDocuments.get(path);
    const analysis = analyze(file.text, open?.kind ?? { filename: path });
    // An open file may hold U+FFFD because its bytes say so.
    const isUnicode =
      file.isUnicode || (open !== undefined && (await this.files.stored.read(path))?.isUnicode === true);
    return { path, uri, analysis, config, sites: sitesOf(config), isOpen: open !== undefined, isUnicode };
  }

  /** Visits the wanted files one at a time. Only those that have changed since the last visit are read. */
  async forEachIndexed(
    isWanted: (path: string) => boolean,
    visit: (file: IndexedFile) => void | Promise<void>,
    token?: CancellationToken,
  ): Promise<void> {
    for (const path of (await this.paths()).filter(isWanted)) {
      await giveWay(token);
      const file = this.index.has(path) ? this.index.get(path) : await this.addToIndex(path);
      if (file) await visit(file);
    }
  }

  /** Gives `compute` all the files that it needs. It may run more than once. */
  resolving<Value>(source: Origin | LinkDocument, compute: (resolver: Resolver) => Value): Promise<Value> {
    const origin = 'analysis' in source ? originOf(source) : source;
    return this.links.settle(() => compute(this.links.resolverOf(origin)));
  }

  forgetIndexed(path: string): void {
    this.changes++;
    this.index.delete(path);
  }

  /** After files or folders were created or deleted. */
  forgetEntries(paths: readonly string[]): void {
    this.storedPaths = undefined;
    for (const path of paths) {
      this.links.forget(path);
      for (const indexed of this.index.keys()) if (contains(path, indexed)) this.index.delete(indexed);
    }
    this.changes++;
  }

  forgetAll(): void {
    this.settings.clear();
    this.forgetEntries(this.roots);
  }

  private async addToIndex(path: string): Promise<IndexedFile | undefined> {
    const { changes } = this;
    const document = await this.load(path);
    const file = document && new IndexedFile(document);
    if (changes === this.changes) this.index.set(path, file);
    return file;
  }

  private async findFiles(): Promise<string[]> {
    const paths: string[] = [];
    for (const root of this.roots) {
      for (const path of await this.files.stored.findFiles(root)) {
        paths.push(path);
        await giveWay();
      }
    }
    return paths;
  }
}
