// Long work gives way to the messages that are waiting, so that a hover or a diagnostic never queues behind it.
import type { CancellationToken } from 'vscode-languageserver';
import { cancelled } from './errors';

const LONGEST_STRETCH = 10;
let stretchStart = 0;

/** Call it between the steps of long work. It throws if the work is no longer wanted. */
export async function giveWay(token?: CancellationToken): Promise<void> {
  if (Date.now() - stretchStart >= LONGEST_STRETCH) {
    await sleep(1);
    stretchStart = Date.now();
  }
  if (token?.isCancellationRequested) throw cancelled();
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
