// `crawl` on a generated site: its time beside linkinator's, and its memory on 100,000 pages.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { deadLinksIn, serveSite } from '../generated-site.mjs';
import { CLI, PLAIN_ENV, ROOT, race, ratioRow, runProcess } from '../measure.mjs';

// The last major version that runs on Node 20. Only this suite needs it, so it is installed here.
const LINKINATOR_VERSION = '7.6.1';
const CONCURRENCY = '16';
const RACE_PAGES = 5000;
const MEMORY_PAGES = 100_000;
const env = { ...PLAIN_ENV, no_proxy: '*' };

export default async function crawl() {
  const peer = installLinkinator();
  const times = await withSite(RACE_PAGES, (url) =>
    race([() => runOurs(url, RACE_PAGES), () => runPeer(peer, url, RACE_PAGES)], { rounds: 3, warmUps: 0 }),
  );
  const { megabytes, ms } = await withSite(MEMORY_PAGES, (url) => runOurs(url, MEMORY_PAGES));
  const detail = `in ${(ms / 1000).toFixed(1)} s`;
  return [
    ratioRow(`crawl of ${RACE_PAGES} pages`, `linkinator ${LINKINATOR_VERSION}`, times, 1 / 3),
    { work: `memory for ${MEMORY_PAGES} pages`, value: megabytes, unit: ' MB', atMost: 500, detail },
  ];
}

async function withSite(size, job) {
  const { url, close } = await serveSite(size);
  return job(url).finally(close);
}

async function runOurs(url, size) {
  const run = await runProcess(
    process.execPath,
    [CLI, 'crawl', url, '--concurrency', CONCURRENCY, '--format', 'json'],
    { env },
  );
  const { pages, findings } = JSON.parse(run.stdout);
  assert.deepEqual([pages.length, findings.length], [size, deadLinksIn(size)]);
  return run;
}

/** It checks no fragments unless it is asked to, so it has less to do. */
async function runPeer(program, url, size) {
  const args = [program, url, '--recurse', '--concurrency', CONCURRENCY, '--format', 'json', '--verbosity', 'error'];
  const run = await runProcess(process.execPath, args, { env });
  const found = JSON.parse(run.stdout).links.filter(({ status }) => status === 404).length;
  // On a busy machine it loses a few pages to broken connections, which only shortens its time.
  assert.ok(found >= 0.9 * deadLinksIn(size), `linkinator found ${found} of ${deadLinksIn(size)} dead links`);
  return run;
}

function installLinkinator() {
  const folder = path.join(ROOT, `.cache/linkinator-${LINKINATOR_VERSION}`);
  const program = path.join(folder, 'node_modules/.bin/linkinator');
  const args = [
    'install',
    '--prefix',
    folder,
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    `linkinator@${LINKINATOR_VERSION}`,
  ];
  if (!fs.existsSync(program)) execFileSync('npm', args, { stdio: 'ignore' });
  return program;
}
