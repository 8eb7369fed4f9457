// Runs the built command line on each case of the .cases files. README.md beside this file has their format.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { makeFolder, urlscope } from '../support/cli';

const DIRECTIVE = /^(?:args|findings|urls|server|requests|fixed .*)$/;
const linesOf = (text = '') => text.split(/\n/).filter(Boolean);
const distinct = (items) => [...new Set(items)].sort();

function sectionsOf(block, port) {
  const text = block
    .replaceAll('«PORT»', port)
    .replace(/«U\+(\w+)»/g, (_, hex) => String.fromCodePoint(Number(`0x${hex}`)));
  const sections = Array.from(text.matchAll(/(?<=\n)--- (.+)\n([\s\S]*?)(?=(?<=\n)--- |$)/g));
  return new Map(sections.map(([, name, body]) => [name.trim(), body.replace(/\n+$/, '\n')]));
}

function replyFrom(replies, { method, headers }) {
  const fits = (reply) =>
    reply.times !== 0 && (reply.ifMethod ?? method) === method && (headers.cookie ?? '').includes(reply.ifCookie ?? '');
  const reply = replies?.find(fits) ?? { status: 404 };
  if (reply.times) reply.times -= 1;
  return reply;
}

async function runCase(block) {
  const server = http.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const sections = sectionsOf(block, server.address().port);
  const routes = JSON.parse(sections.get('server') ?? '{}');
  const requested = [];
  server.on('request', (request, response) => {
    requested.push(request.url);
    const { status = 200, headers, headerBytes = 1, body } = replyFrom(routes[request.url], request);
    response
      .writeHead(status, { 'content-type': 'text/html', 'x-filler': '.'.repeat(headerBytes), ...headers })
      .end(body);
  });

  const files = [...sections].filter(([name]) => !DIRECTIVE.test(name));
  const cwd = makeFolder(Object.fromEntries(files));
  const args = sections.get('args')?.trim().split(/\s+/) ?? [];
  const { findings } = JSON.parse((await urlscope(['check', '--format=json', ...args], { cwd })).stdout);
  const shown = findings
    .filter(({ severity }) => severity !== 'hint')
    .map(({ file, line, rule }) => `${file}:${line} ${rule}`);
  expect(distinct(shown)).toEqual(distinct(linesOf(sections.get('findings'))));
  if (sections.has('requests')) {
    expect(distinct(requested.filter((url) => url !== '/robots.txt'))).toEqual(
      distinct(linesOf(sections.get('requests'))),
    );
  }
  if (sections.has('urls')) expect((await urlscope(['extract'], { cwd })).stdout).toBe(sections.get('urls'));

  expect((await urlscope(['check', '--fix', ...args], { cwd })).status).toBeLessThan(2);
  for (const [name, text] of files) {
    expect(fs.readFileSync(path.join(cwd, name), 'utf8'), name).toBe(sections.get(`fixed ${name}`) ?? text);
  }
}

describe.each(fs.readdirSync(import.meta.dirname).filter((name) => name.endsWith('.cases')))('%s', (name) => {
  const [, ...blocks] = fs.readFileSync(path.join(import.meta.dirname, name), 'utf8').split(/^=== /m);
  for (const block of blocks) test(block.slice(0, block.indexOf('\n')), () => runCase(block));
});
