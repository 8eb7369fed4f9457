import type { Params, SingleBar } from 'cli-progress';
import { withCommas } from '../text/counted';

export interface ProgressOptions {
  /** What is going on: "Checking". */
  label: string;
  /** What is counted: "files", "pages". `bytes` are shown as kB, MB and GB. */
  unit: string;
  /** Left out while it is unknown. */
  total?: number | undefined;
}

export interface Progress {
  /** Sets how much is done and, where it has changed, the total. Cheap enough to call for every item. */
  update(done: number, total?: number): void;
  /** Erases the bar. Call it before writing anything else to the terminal, and in a `finally`. */
  stop(): void;
}

const BAR_WIDTH = 24;

/** A progress bar on standard error. Where that is no terminal it shows nothing and loads nothing. */
export async function startProgress({ label, unit, total = 0 }: ProgressOptions): Promise<Progress> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return { update() {}, stop() {} };
  const { default: cliProgress } = await import('cli-progress');
  const bar: SingleBar = new cliProgress.SingleBar({
    stream: process.stderr,
    clearOnComplete: true,
    // Cut long lines rather than switch off the terminal's wrapping, which Ctrl+C would leave off.
    linewrap: true,
    format: (_options: unknown, state: Params) => progressLine(label, unit, state.value, state.total),
  });
  bar.start(total, 0);
  return {
    update(done: number, newTotal?: number): void {
      if (newTotal !== undefined) bar.setTotal(newTotal);
      bar.update(done);
    },
    stop: () => bar.stop(),
  };
}

/** Shows a bar while the job runs. */
export async function withProgress<Result>(
  options: ProgressOptions,
  job: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  const progress = await startProgress(options);
  return job(progress).finally(() => progress.stop());
}

function progressLine(label: string, unit: string, done: number, total: number): string {
  const amount = (count: number): string => (unit === 'bytes' ? formatBytes(count) : withCommas(count));
  const suffix = unit === 'bytes' ? '' : ` ${unit}`;
  if (total <= 0) return `${label} ${amount(done)}${suffix}`;
  const share = Math.min(1, done / total);
  const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  return `${label} ${bar} ${Math.floor(share * 100)}% ${amount(done)} of ${amount(total)}${suffix}`;
}

function formatBytes(count: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, count)) / 3));
  return `${(count / 1000 ** power).toFixed(power === 0 ? 0 : 1)} ${['B', 'kB', 'MB', 'GB', 'TB'][power]}`;
}
