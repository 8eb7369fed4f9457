// Keeps the workspaces in step with edits and file events, and tells the features once things have come to rest.
import { DidChangeWatchedFilesNotification, Emitter, FileChangeType } from 'vscode-languageserver';
import { hasAnchors, isSameOutline, outlineOf } from '../../links/anchors';
import { nameOf } from '../../links/paths';
import type { Server } from '../server';
import type { Workspace } from './workspace';
import type { Located, Workspaces } from './workspaces';

export interface Change {
  /** Files whose text has changed. */
  readonly edited: Set<string>;
  /** Files and folders that have come or gone, and pages whose anchors differ. */
  readonly targets: Set<string>;
  /** A setting, a config file or a great many files have changed. */
  isEverything: boolean;
}

const REST_MS = 150;
/** Past this many at once, as when a branch is checked out, it is quicker to start afresh. */
const MOST_EVENTS = 200;
const LONGEST_WAIT_MS = 2000;
/** Where more pages than this were edited at once, their anchors are read again only when needed. */
const MOST_COMPARED = 3;

export class Changes {
  private pending = noChange();
  private readonly editedPages = new Map<string, Workspace>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private since: number | undefined;
  private readonly changed = new Emitter<Change>();
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly server: Server,
    private readonly workspaces: Workspaces,
  ) {
    const { connection, documents, configs } = server;
    documents.onDidChangeContent(({ document }) => this.textChanged(workspaces.open(document)));
    documents.onDidClose(({ document }) => this.textChanged(workspaces.close(document)));
    configs.onDidChange(() => this.everythingChanged());
    server.onFilesChanged((events) => {
      const uris = (isEdit: boolean): string[] =>
        events.flatMap(({ uri, type }) =>
          (type === FileChangeType.Changed) === isEdit && !uri.includes('/.git/') ? uri : [],
        );
      for (const uri of uris(true)) this.textChanged(workspaces.locate(uri));
      this.entriesChanged(uris(false));
    });
    // The editor's own operations arrive sooner than a watcher's report of them.
    connection.workspace.onDidCreateFiles(({ files }) => this.entriesChanged(files.map(({ uri }) => uri)));
    connection.workspace.onDidDeleteFiles(({ files }) => this.entriesChanged(files.map(({ uri }) => uri)));
    connection.workspace.onDidRenameFiles(({ files }) =>
      this.entriesChanged(files.flatMap(({ oldUri, newUri }) => [oldUri, newUri])),
    );
    server.onInitialized(() => this.watch());
  }

  private watch(): void {
    const { connection, documents, client } = this.server;
    const { workspaceFolders, didChangeWatchedFiles } = client.capabilities.workspace ?? {};
    if (workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        this.workspaces.changeFolders(
          added.map(({ uri }) => uri),
          removed.map(({ uri }) => uri),
        );
        this.everythingChanged();
      });
    }
    const lookAgainOnSave = (): void => {
      documents.onDidOpen(() => this.everythingChanged());
      documents.onDidSave(() => this.everythingChanged());
    };
    if (!didChangeWatchedFiles?.dynamicRegistration) lookAgainOnSave();
    else
      connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
        .catch(lookAgainOnSave);
  }

  private textChanged(located: Located | undefined): void {
    if (!located) return;
    const { workspace, path } = located;
    workspace.forgetIndexed(path);
    if (nameOf(path) === '.gitignore') workspace.forgetEntries([]);
    if (hasAnchors(path)) this.editedPages.set(path, workspace);
    else if (workspace.links.forgetText(path)) this.pending.isEverything = true;
    this.pending.edited.add(path);
    this.schedule();
  }

  private entriesChanged(uris: readonly string[]): void {
    if (uris.length > MOST_EVENTS) {
      this.everythingChanged();
      return;
    }
    for (const uri of uris) {
      const located = this.workspaces.locate(uri);
      if (!located) continue;
      located.workspace.forgetEntries([located.path]);
      this.pending.targets.add(located.path);
      this.schedule();
    }
  }

  private everythingChanged(): void {
    for (const workspace of this.workspaces.all) workspace.forgetAll();
    this.pending.isEverything = true;
    this.schedule();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    // Under a steady stream of events, such as a build's, the features still hear of them now and then.
    this.since ??= Date.now();
    this.timer = setTimeout(() => this.announce(), Date.now() - this.since > LONGEST_WAIT_MS ? 0 : REST_MS);
  }

  private announce(): void {
    const change = this.pending;
    for (const [path, workspace] of this.editedPages) if (this.updateAnchors(path, workspace)) change.targets.add(path);
    this.editedPages.clear();
    this.pending = noChange();
    this.since = undefined;
    if (change.isEverything || change.targets.size > 0) this.server.checker.refresh();
    this.changed.fire(change);
  }

  /** Answers whether links into the page can be affected. Most keystrokes leave its anchors as they were. */
  private updateAnchors(path: string, { links, openDocuments }: Workspace): boolean {
    const { outlines } = links.pages;
    const document = this.editedPages.size <= MOST_COMPARED ? openDocuments.get(path) : undefined;
    const before = outlines.has(path) ? outlines.get(path) : undefined;
    if (!document || !before) return links.forgetText(path);
    const after = outlineOf(path, document.text, document.analysis);
    outlines.set(path, after);
    return !isSameOutline(before, after);
  }
}

function noChange(): Change {
  return { edited: new Set(), targets: new Set(), isEverything: false };
}
