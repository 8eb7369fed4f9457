// The proxies of development servers. Vite, webpack and Nuxt all write them as paths with their targets.
import { isThirdParty } from '../../links/own-servers';
import { proxyBelow, type Route, type Source, segmentsOf, unknownBelow } from '../../routes/route';
import { constantText } from '../../syntax/resolve';
import { HOLE } from '../../text/decoded-text';
import { parseLeniently } from '../../uri/parse';
import { textWithHoles } from './rules';
import type { Setting } from './setting';
import { isParameter } from './setting-search';

/** What a pattern may go on with after a whole name: its end, more segments, a query, or anything. */
const ENDS_SEGMENT = /^(?:\$|\((?:\?:)?(?:\/|\\\?)|\.?\*)/;

/** The path that a key starts with, whether it is a prefix, a glob or a regular expression. */
export function plainStartOf(key: string): string {
  const pattern = key.replace(/^\^/, '').replaceAll('\\/', '/');
  const end = pattern.search(/[^\w/.~@-]|\.[*+]/);
  if (pattern.includes('|') && !pattern.includes('(')) return '/';
  const endsAtSegment = end < 0 || ENDS_SEGMENT.test(pattern.slice(end));
  const start = end < 0 ? pattern : pattern.slice(0, end);
  return endsAtSegment ? start : start.slice(0, start.lastIndexOf('/') + 1);
}

/** `^/(api|auth)/` stands for two paths. */
function pathsOfKey(key: string): string[] {
  const options = /^\^?\\?\/\((?:\?:)?([\w|/.-]+)\)/.exec(key)?.[1];
  return options ? options.split('|').map((option) => `/${option}`) : [plainStartOf(key)];
}

export async function proxiesIn(table: Setting): Promise<Route[]> {
  const routes: Route[] = [];
  for (const { key, setting, source } of await table.entries()) {
    // No proxy takes every page, or the development server would show none.
    if (key === undefined)
      routes.push({ ...unknownBelow('', 'the paths of the proxy are computed', source), isForRequests: true });
    for (const path of key === undefined ? [] : pathsOfKey(key)) routes.push(await proxyOf(path, setting, source));
  }
  return routes;
}

export async function proxyOf(path: string, options: Setting, source: Source): Promise<Route> {
  const [target] = options.texts.length > 0 ? options.values : (await options.get('target')).values;
  // A key is compared with the start of a path, so `/wp-` takes `/wp-admin`.
  const names = segmentsOf(path);
  if (/[-_]$/.test(path))
    return unknownBelow(
      [...names.slice(0, -1), { name: '', prefix: names.at(-1) }],
      'a proxy takes all such paths',
      source,
    );
  const changed = await changedPath(path, options);
  if (changed === undefined) return unknownBelow(path, 'a proxy changes it and hands it to another server', source);
  return proxyTo(path, textWithHoles(target?.expression), source, changed);
}

/** `appended` is what stands for `path` after the target's own path. */
export function proxyTo(path: string, target: string, source: Source, appended = path): Route {
  const { host = '', port, path: start } = parseLeniently(target.replaceAll(HOLE, '0').replace(/^0/, 'http://0'));
  if (isThirdParty(host)) return unknownBelow(path, `a proxy hands it to ${host}`, source);
  return { ...proxyBelow(path, source, `/${segmentsOf(`${start}/${appended}`).join('/')}`), port };
}

/** Only the replacement of a plain start is understood: `path.replace(/^\/api/, '')`, or `{ '^/api': '' }`. */
async function changedPath(path: string, options: Setting): Promise<string | undefined> {
  if (options.values[0]?.expression?.kind !== 'object') return path;
  const changes: [string | undefined, string | undefined][] = [];
  for (const { key, setting } of await (await options.get('pathRewrite')).entries())
    changes.push([key, setting.texts[0]]);
  for (const { expression, script } of (await options.get('rewrite')).values) {
    if (expression && isParameter(expression)) continue;
    const [from, to] = expression?.kind === 'call' ? expression.args : [];
    changes.push([from && (constantText(from) ?? script.module.source(from).slice(1, -1)), constantText(to)]);
  }
  if (changes.length === 0) return path;
  const [from, to] = changes[0] ?? [];
  const start = from?.replace(/^\^/, '').replaceAll('\\/', '/').replace(/\/$/, '');
  const isPlain = changes.length === 1 && start !== undefined && to !== undefined && `${path}/`.startsWith(`${start}/`);
  return isPlain ? to + path.slice(start.length) : undefined;
}
