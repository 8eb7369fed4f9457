// The findings of files that are not open. Once the workspace has been checked, they follow its changes.
import type { CancellationToken } from 'vscode-languageserver';
import { type CheckResult, check } from '../../engine/check';
import type { IndexedFile } from '../../links/link-index';
import type { LinkDocument } from '../../links/origin';
import { contains, parentOf, withoutExtension } from '../../links/paths';
import type { Targets } from '../../rules/targets';
import { detach } from '../../text/detach';
import { giveWay } from '../pace';
import type { Server } from '../server';
import { diagnosticsOf } from '../to-diagnostic';
import type { Change } from './changes';
import { mayLink } from './languages';
import type { Workspace } from './workspace';

/** What a check of one file adds to the totals. */
export interface Tally {
  readonly urls: number;
  /** Above the level of a hint. */
  readonly problems: number;
  readonly unchecked: readonly string[];
}

interface Shown {
  readonly uri: string;
  /** The files that its findings are about. */
  readonly targets: readonly string[];
}

export class ClosedFindings {
  private readonly shown = new Map<string, Shown>();

  constructor(private readonly server: Server) {}

  /** An open file is only counted: its findings are on show already. */
  async check(
    workspace: Workspace,
    path: string,
    targetsOf?: (document: LinkDocument) => Targets,
  ): Promise<Tally | undefined> {
    const isEnabled = (await workspace.settingsOf(path)).diagnostics?.enable !== false;
    const file = isEnabled ? await workspace.load(path) : undefined;
    if (!file) {
      this.hide(path);
      return undefined;
    }
    const result = check(file.analysis, file.config, await workspace.links.prepare(file, targetsOf));
    const problems = result.problems.filter(({ severity }) => severity !== 'hint');
    const diagnostics = diagnosticsOf(this.server, file.analysis.lines, { problems, notices: result.notices });
    if (workspace.openDocuments.has(path) || diagnostics.length === 0) this.hide(path);
    else {
      this.shown.set(path, { uri: file.uri, targets: filesAtFault(result) });
      await this.server.connection.sendDiagnostics({ uri: file.uri, diagnostics });
    }
    const unchecked = result.unchecked.map((target) => target.unchecked ?? '');
    return { urls: file.analysis.occurrences.length, problems: problems.length, unchecked };
  }

  hide(path: string): void {
    const uri = this.shown.get(path)?.uri;
    this.shown.delete(path);
    if (uri) void this.server.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  /** Withdraws the findings of all files but these. */
  keepOnly(paths: ReadonlySet<string>): void {
    for (const path of this.shown.keys()) if (!paths.has(path)) this.hide(path);
  }

  /** Checks the files again whose findings a change can affect. */
  async follow(
    workspace: Workspace,
    { edited, targets, isEverything }: Change,
    token: CancellationToken,
  ): Promise<void> {
    const changed = [...targets];
    // A page also answers to its name without an extension, and an index page to its folder's.
    const aliases = new Set(changed.flatMap((path) => [withoutExtension(path), parentOf(path)]));
    const isChanged = (path: string): boolean => changed.some((each) => contains(each, path));
    const isTarget = (path: string): boolean => aliases.has(path) || isChanged(path);
    const closed = (await workspace.paths()).filter((path) => !workspace.openDocuments.has(path));
    const affected = new Set(
      closed.filter(
        (path) => isEverything || edited.has(path) || isChanged(path) || this.shown.get(path)?.targets.some(isTarget),
      ),
    );
    const visit = async ({ origin, urls }: IndexedFile): Promise<void> => {
      const linksToChange = await workspace.resolving(origin, (resolver) =>
        urls.some((url) => {
          const resolution = url.isLink ? resolver.resolve(url) : undefined;
          return resolution?.address && isTarget(resolution.address.path);
        }),
      );
      if (linksToChange) affected.add(origin.path);
    };
    const mayBeAffected = (path: string): boolean =>
      mayLink(path) && !affected.has(path) && !workspace.openDocuments.has(path);
    if (changed.length > 0) await workspace.forEachIndexed(mayBeAffected, visit, token);
    for (const path of affected) {
      await giveWay(token);
      await this.check(workspace, path);
    }
  }
}

function filesAtFault({ problems }: CheckResult): string[] {
  const paths = new Set(problems.flatMap(({ target }) => (target ? [target.file ?? target.key] : [])));
  return Array.from(paths, detach);
}
