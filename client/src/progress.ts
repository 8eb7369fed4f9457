import { type CancellationToken, ProgressLocation, window } from 'vscode';
import { type BaseLanguageClient, WorkDoneProgress } from 'vscode-languageclient';

let jobCount = 0;

/** Shows a notification with a Cancel button, and in it the progress that the server reports under `workDoneToken`. */
export function withProgress<Result>(
  client: BaseLanguageClient,
  title: string,
  job: (token: CancellationToken, workDoneToken: string) => Promise<Result>,
): Thenable<Result> {
  return window.withProgress({ location: ProgressLocation.Notification, title, cancellable: true }, (bar, token) => {
    const workDoneToken = `urlscope-${++jobCount}`;
    let shown = 0;
    const listener = client.onProgress(WorkDoneProgress.type, workDoneToken, (value) => {
      if (value.kind !== 'report') return;
      const { message, percentage } = value;
      bar.report({ message, increment: percentage === undefined ? undefined : percentage - shown });
      shown = percentage ?? shown;
    });
    return job(token, workDoneToken).finally(() => listener.dispose());
  });
}

/** Gives nothing once the user has cancelled, however the request ends. */
export async function unlessCancelled<Result>(
  token: CancellationToken,
  request: Promise<Result>,
): Promise<Result | undefined> {
  try {
    const result = await request;
    return token.isCancellationRequested ? undefined : result;
  } catch (error) {
    if (token.isCancellationRequested) return undefined;
    throw error;
  }
}
