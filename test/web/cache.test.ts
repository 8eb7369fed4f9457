import { expect, test } from 'vitest';
import { ReplyCache } from '../../server/src/web/cache';
import { Prober } from '../../server/src/web/prober';
import { makeClient, redirect, serve } from '../support/web';

const HOUR = 3_600_000;
const inHours = (hours) => new Date(Date.now() + hours * HOUR).toUTCString();

/** One run with the text of the cache from an earlier one. */
async function run(url, text, { hoursLater = 0, need = {}, ...options } = {}) {
  const cache = new ReplyCache(text, () => Date.now() + hoursLater * HOUR);
  const probe = await new Prober(makeClient(options), cache).probe(url, () => need);
  return { probe, text: cache.serialize() };
}

test.each([
  [{}, 23, true],
  [{}, 25, false],
  [{ 'cache-control': 'max-age=7200' }, 1, true],
  [{ 'cache-control': 'private, Max-Age=7200' }, 3, false],
  [{ 'cache-control': 'max-age=7200', age: '7000' }, 1, false],
  [{ 'cache-control': 'max-age=0, stale-while-revalidate=9000' }, 1, false],
  [{ 'cache-control': 'max-age=31536000' }, 31 * 24, false],
  [{ 'cache-control': 'no-store' }, 0, false],
  [{ 'cache-control': 'no-cache' }, 0, false],
  [{ expires: inHours(2) }, 1, true],
  [{ expires: inHours(2) }, 3, false],
  [{ expires: inHours(-1), 'cache-control': 'max-age=7200' }, 1, true],
  [{ expires: '0' }, 0, false],
  [{ expires: '3600' }, 0, false],
])('%j after %d hours is fresh: %s', async (headers, hoursLater, isFresh) => {
  const { origin, requests } = await serve({ '/': { headers } });
  const { text } = await run(`${origin}/`);
  expect((await run(`${origin}/`, text, { hoursLater })).probe.reply.status).toBe(200);
  expect(requests).toHaveLength(isFresh ? 1 : 2);
});

test('an ETag renews an entry with its anchors', async () => {
  const { origin, requests } = await serve({
    '/': [{ headers: { etag: '"v1"', 'cache-control': 'max-age=7200' } }, { status: 304 }],
  });
  let { text } = await run(`${origin}/`, undefined, { need: { read: async () => '["a"]' } });
  for (const hoursLater of [3, 4]) {
    const later = await run(`${origin}/`, text, { hoursLater, need: { read: async () => '[]' } });
    expect(later.probe.reply).toMatchObject({ status: 200, anchors: '["a"]' });
    text = later.text;
  }
  expect(requests.map(({ headers }) => headers['if-none-match'])).toEqual([undefined, '"v1"']);
});

test('an entry without anchors does not answer for a fragment', async () => {
  const { origin, log } = await serve({ '/': '' });
  await run(`${origin}/`, (await run(`${origin}/`)).text, { need: { read: async () => '[]' } });
  expect(log()).toEqual(['HEAD /', 'GET /']);
});

test('a permanent redirect is remembered, and a temporary one is not', async () => {
  const { origin, log } = await serve({ '/a': redirect(301, '/b'), '/b': redirect(302, '/c'), '/c': '' });
  const { probe } = await run(`${origin}/a`, (await run(`${origin}/a`)).text);
  expect(probe.movedTo).toBe(`${origin}/b`);
  expect(log()).toEqual(['HEAD /a', 'HEAD /b', 'HEAD /c', 'HEAD /b']);
});

test('a dead link is asked for again', async () => {
  const gone = { status: 404, headers: { 'cache-control': 'max-age=9000' } };
  const { origin } = await serve({ '/': [gone, gone, ''] });
  expect((await run(`${origin}/`, (await run(`${origin}/`)).text)).probe.reply.status).toBe(200);
});

test('what was learned with privileges does not answer without them, and no secret is kept', async () => {
  const { origin, port } = await serve({ '*': { headers: { 'set-cookie': 'id=secret' } } });
  const url = `${origin}/?token=secret`;
  const { text } = await run(url, undefined, { headers: [`127.0.0.1:${port}:X-Key=KEY`], env: { KEY: 'secret' } });
  expect(text).not.toContain('secret');
  expect((await run(url, (await run(url, text)).text, { allowPrivate: false })).probe.kind).toBe('private');
});

test.each([
  '',
  '{"version":1,"entr',
  'null',
  '{"version":2,"entries":{}}',
  '{"version":1,"entries":{"a":null}}',
  '{"version":1,"entries":{"a":{"freshUntil":1,"headers":{},"reply":{"status":200,"anchors":"7"}}}}',
])('the damaged cache %j is rebuilt', (text) => {
  const cache = new ReplyCache(text);
  expect([cache.wasDamaged, cache.serialize()]).toEqual([true, '{"version":1,"entries":{}}\n']);
});
