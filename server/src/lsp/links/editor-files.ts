// The files of one file system as the editor has them: with unsaved changes, and read by the client where need be.
import type { Files, FileText, Listing } from '../../links/files';
import type { OpenDocument } from '../documents';
import { giveWay } from '../pace';
import type { Server } from '../server';
import { pathOf, uriOf } from '../uris';

/** Files that can also be enumerated. */
export interface Storage extends Files {
  /** The text files below a root, without those that the version control ignores. */
  findFiles(root: string): Iterable<string> | Promise<Iterable<string>>;
}

function decodedByEditor(text: string): FileText {
  return { text, isUnicode: !text.includes('\uFFFD') };
}

function clientStorage(server: Server, fileSystem: string): Storage {
  const at = (path: string): { uri: string } => ({ uri: uriOf(path, fileSystem) });
  const asUnreadable = (): undefined => undefined;
  return {
    async list(folder) {
      const entries = await server.askClient('urlscope/listFolder', at(folder)).catch(asUnreadable);
      return entries ? new Map(entries) : undefined;
    },
    async read(file) {
      const text = await server.askClient('urlscope/readFile', at(file)).catch(asUnreadable);
      return typeof text === 'string' ? decodedByEditor(text) : undefined;
    },
    async findFiles(root) {
      const uris = await server.askClient('urlscope/findFiles', at(root));
      return uris.flatMap((uri) => pathOf(uri) ?? []).sort();
    },
  };
}

const NO_STORAGE: Storage = { list: () => undefined, read: () => undefined, findFiles: () => [] };

export class EditorFiles implements Files {
  readonly stored: Storage;
  private lastTurn = Promise.resolve();

  constructor(
    server: Server,
    fileSystem: string,
    roots: readonly string[],
    private readonly openDocumentAt: (path: string) => OpenDocument | undefined,
  ) {
    const disk = fileSystem.startsWith('file:') ? server.host.openDisk?.(roots) : undefined;
    this.stored = disk ?? (server.options.readsFiles ? clientStorage(server, fileSystem) : NO_STORAGE);
  }

  list(folder: string): Listing | undefined | Promise<Listing | undefined> {
    return this.stored.list(folder);
  }

  /** A page can ask for hundreds of others at once. They are read in turns, with other work in between. */
  async read(file: string): Promise<FileText | undefined> {
    const turn = this.lastTurn.then(() => giveWay());
    this.lastTurn = turn;
    await turn;
    const text = this.openDocumentAt(file)?.text;
    return text === undefined ? this.stored.read(file) : decodedByEditor(text);
  }
}
