// What the pattern suites share.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { runProcess, SHARED } from '../measure.mjs';

export const SCORER = path.join(SHARED, 'patterns/score.mjs');

/** Runs Node, and throws if it fails. */
export async function runNode(args, options) {
  const result = await runProcess(process.execPath, args, options);
  if (result.status !== 0) throw new Error(`${args.join(' ')} exited with ${result.status}`);
  return result;
}

export const outputOf = async (...args) => (await runNode(args)).stdout;

/** Pairs of a route and a URL from the shared generator. */
export async function generateLabelled(seed, count) {
  const output = await outputOf(path.join(SHARED, 'patterns/generate.mjs'), `--seed=${seed}`, `--count=${count}`);
  return output
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
}

/** Gives `work` a function that writes lines to a temporary file and returns its path. */
export async function inScratchFolder(work) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'urlscope-bench-'));
  try {
    return await work((name, lines) => {
      fs.writeFileSync(path.join(folder, name), `${lines.join('\n')}\n`);
      return path.join(folder, name);
    });
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
