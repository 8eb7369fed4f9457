import os from 'node:os';
import { type ClientOptions, HttpClient } from '../../web/client';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Runs a job with a client. Ctrl+C ends the requests but not the job, which can then clean up or print what it has.
 * The exit status is that of the signal, and a second Ctrl+C ends the process at once.
 */
export async function withClient<Result>(
  options: ClientOptions,
  job: (client: HttpClient) => Promise<Result>,
): Promise<Result> {
  const client = new HttpClient(options);
  const stopListening = (): void => {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  function interrupt(signal: (typeof SIGNALS)[number]): void {
    stopListening();
    process.once('exit', () => {
      process.exitCode = 128 + os.constants.signals[signal];
    });
    void client.close();
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await job(client);
  } finally {
    stopListening();
    await client.close();
  }
}
