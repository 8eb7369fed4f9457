import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { urlscope } from '../support/cli';

const PAGE = path.join(import.meta.dirname, '../../docs/command-line.md');
const USAGE = /(?<=```text\n)Usage: urlscope ((?:[a-z]+ )*)[^`]*(?=```)/g;
const helpOf = async (words = '') => (await urlscope([...words.split(' ').filter(Boolean), '--help'])).stdout;

// `npx vitest run test/cli/usage -u` brings the page up to date.
test('the documented usage equals --help', async () => {
  const page = fs.readFileSync(PAGE, 'utf8');
  const helps = await Promise.all(Array.from(page.matchAll(USAGE), ([, words]) => helpOf(words)));
  expect(helps.length).toBeGreaterThan(1);
  await expect(page.replace(USAGE, () => helps.shift())).toMatchFileSnapshot(PAGE);
});

test('every command has a heading on the page', async () => {
  const commands = (await helpOf()).split('Commands:')[1].match(/(?<=^ {2})(?!help)[a-z]+/gm);
  const headings = fs
    .readFileSync(PAGE, 'utf8')
    .match(/^##+ .*/gm)
    .join('\n');
  expect(commands).toContain('check');
  expect(commands.filter((name) => !headings.includes(`\`${name}\``))).toEqual([]);
});
