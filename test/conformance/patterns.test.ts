import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { SHARED } from '../../bench/measure.mjs';
import { makeFolder, urlscope } from '../support/cli';
import { readRealUrls } from '../support/shared';

const { match: cases } = JSON.parse(fs.readFileSync(path.join(SHARED, 'patterns/examples.json'), 'utf8'));

// os-urlpattern refuses non-ASCII URLs and bare hosts, which are good URLs.
const corrected = (line) => line.replace(/^E(?=\thttp)/, 'N');

test.each(cases)('match as os-urlpattern does: $name', async ({ name, patterns, urls, '0.1.4.1': expected }) => {
  const cwd = makeFolder({ 'p.jsonl': patterns.map((ptn) => JSON.stringify({ ptn })).join('\n') });
  for (const [flags, lines] of [
    [[], expected.best],
    [['-a'], expected.all],
  ]) {
    const result = await urlscope(['pattern', 'match', '-p', 'p.jsonl', ...flags], {
      cwd,
      input: `${urls.join('\n')}\n`,
    });
    // It skips a pattern in other syntax without a word, which here is an error.
    if (name.includes('regex syntax'))
      expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('p.jsonl:1: ') });
    else expect(result.stdout).toBe(`${lines.map(corrected).join('\n')}\n`);
  }
});

test.each([[[]], [['--by-host']]])('every real URL matches a pattern made with %j, in any order', async (flags) => {
  const urls = readRealUrls();
  const make = async (list) => (await urlscope(['pattern', 'make', ...flags], { input: list.join('\n') })).stdout;
  const records = await make(urls);
  expect(await make(urls.toReversed())).toBe(records);
  const cwd = makeFolder({ 'p.jsonl': records });
  const { stdout } = await urlscope(['pattern', 'match', '-p', 'p.jsonl'], { cwd, input: urls.join('\n') });
  expect(stdout.match(/^\/.*\t/gm)).toHaveLength(urls.length);
});
