import type { ServerCapabilities } from 'vscode-languageserver';
import { messageOf } from '../text/user-error';
import type { OpenDocument } from './documents';
import { cancelled } from './errors';
import { sleep } from './pace';
import type { Feature, Server } from './server';
import { diagnosticsOf, SOURCE } from './to-diagnostic';

const CHARACTERS_PER_MILLISECOND = 5000;
const LONGEST_PAUSE = 300;

/** The client pulls diagnostics if it can. Otherwise they are pushed. */
export const diagnostics: Feature = (server) =>
  server.client.capabilities.textDocument?.diagnostic ? answerPulls(server) : push(server);

function answerPulls(server: Server): ServerCapabilities {
  const { connection, documents, checker } = server;
  const canRefresh = server.client.capabilities.workspace?.diagnostics?.refreshSupport === true;
  connection.languages.diagnostics.on(async ({ textDocument, previousResultId }, token) => {
    const document = documents.get(textDocument.uri);
    if (!document) return { kind: 'full', items: [] };
    await pauseForTyping(document);
    if (token.isCancellationRequested) throw cancelled();
    const checked = await checker.resultOf(document);
    return checked.id === previousResultId
      ? { kind: 'unchanged', resultId: checked.id }
      : { kind: 'full', resultId: checked.id, items: diagnosticsOf(server, checked.analysis.lines, checked) };
  });
  if (canRefresh) checker.onOutdated(() => connection.languages.diagnostics.refresh().catch(logger(server)));
  return {
    diagnosticProvider: { identifier: SOURCE, interFileDependencies: !canRefresh, workspaceDiagnostics: false },
  };
}

function push(server: Server): undefined {
  const { connection, documents, checker } = server;
  const latestRuns = new Map<string, symbol>();
  const publish = async (document: OpenDocument): Promise<void> => {
    const { uri, version } = document;
    const run = Symbol();
    latestRuns.set(uri, run);
    await pauseForTyping(document);
    if (latestRuns.get(uri) !== run) return;
    const checked = await checker.resultOf(document);
    if (latestRuns.get(uri) !== run) return;
    await connection.sendDiagnostics({
      uri,
      version,
      diagnostics: diagnosticsOf(server, checked.analysis.lines, checked),
    });
  };
  const schedule = (document: OpenDocument): void => void publish(document).catch(logger(server));
  documents.onDidChangeContent(({ document }) => schedule(document));
  documents.onDidClose(({ document: { uri } }) => {
    latestRuns.delete(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });
  checker.onOutdated(() => documents.all().forEach(schedule));
  return undefined;
}

/** Lets the next keystroke make the work needless. The longer a check would take, the longer it waits. */
async function pauseForTyping(document: OpenDocument): Promise<void> {
  if (!document.isBeingEdited) return;
  await sleep(Math.min(LONGEST_PAUSE, document.text.length / CHARACTERS_PER_MILLISECOND));
}

function logger({ connection }: Server): (error: unknown) => void {
  return (error) => connection.console.error(`Diagnostics were not updated: ${messageOf(error)}`);
}
