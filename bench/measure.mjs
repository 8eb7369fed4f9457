// Timing for the benchmarks. Ours and the peer's runs alternate, so that a busy machine slows both alike.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '..');
export const CLI = path.join(ROOT, 'dist/cli.js');
export const SHARED = process.env.URLSCOPE_SHARED ?? path.join(ROOT, '../shared');
export const CORPUS = process.env.URLSCOPE_CORPUS ?? path.join(ROOT, '.cache/corpus');

// Where it is set, Node reads a bundle of certificates at every start, which is no part of the work compared.
export const PLAIN_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median milliseconds of each job. A job that returns `{ ms }` has timed itself. */
export async function race(jobs, { rounds = 5, warmUps = 1 } = {}) {
  const times = jobs.map(() => []);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      const result = await job();
      if (round >= 0) times[index].push(result?.ms ?? performance.now() - start);
    }
  }
  return times.map(median);
}

/** Runs a program to its end. `megabytes` is its peak resident memory, sampled from /proc (Linux only). */
export async function runProcess(command, args, options = {}) {
  const start = performance.now();
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'ignore'], env: PLAIN_ENV, ...options });
  const chunks = [];
  child.stdout?.on('data', (chunk) => chunks.push(chunk));
  let megabytes = 0;
  const sampler = setInterval(() => {
    megabytes = Math.max(megabytes, peakMegabytes(child.pid));
  }, 20);
  const [status] = await once(child, 'close').finally(() => clearInterval(sampler));
  return { ms: performance.now() - start, status, megabytes, stdout: Buffer.concat(chunks).toString() };
}

export function peakMegabytes(pid) {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
  } catch {
    return 0;
  }
}

/** A row of the report: our time as a share of the peer's. */
export function ratioRow(work, peer, [ours, theirs], atMost) {
  return {
    work,
    value: ours / theirs,
    atMost,
    unit: '×',
    detail: `${ours.toFixed(1)} ms; ${peer} ${theirs.toFixed(1)} ms`,
  };
}
