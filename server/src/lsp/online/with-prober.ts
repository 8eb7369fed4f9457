import { type CancellationToken, WorkDoneProgress } from 'vscode-languageserver';
import { counted, withCommas } from '../../text/counted';
import { HttpClient } from '../../web/client';
import { Prober } from '../../web/prober';
import type { NetworkParams } from '../protocol';
import type { Server } from '../server';

type OnProgress = (done: number, total: number) => void;

const PROGRESS_INTERVAL_MS = 200;

/** Runs a job on the network. Cancelling ends its requests, and the job then answers with what it has. */
export async function withProber<Result>(
  { connection }: Server,
  { allowPrivate, headers, workDoneToken, namedOrigins }: NetworkParams & { namedOrigins?: string[] },
  token: CancellationToken,
  job: (prober: Prober, onProgress: OnProgress) => Promise<Result>,
): Promise<Result> {
  const client = new HttpClient({ allowPrivate: allowPrivate === true, headers, namedOrigins });
  const listener = token.onCancellationRequested(() => client.close());
  let lastReport = Number.NEGATIVE_INFINITY;
  const onProgress: OnProgress = (done, total) => {
    if (workDoneToken === undefined || performance.now() - lastReport < PROGRESS_INTERVAL_MS) return;
    lastReport = performance.now();
    const message = `${withCommas(done)} of ${counted(total, 'URL')}`;
    void connection.sendProgress(WorkDoneProgress.type, workDoneToken, { kind: 'report', message });
  };
  try {
    return await job(new Prober(client), onProgress);
  } finally {
    listener.dispose();
    await client.close();
  }
}
