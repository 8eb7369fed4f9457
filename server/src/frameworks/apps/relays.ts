// A handler that takes any path only to ask another server for the same one. It is a proxy, and no route.
import type { FileTree } from '../../files/file-tree';
import { proxyBelow, type Route, type Segment, type UnknownPaths } from '../../routes/route';
import { takesAnyPath } from '../servers/catch-all';
import { Script } from './setting';

/** Nothing unless the handler in `file` is one. */
export async function relayAt(segments: readonly Segment[], file: string, tree: FileTree): Promise<Route | undefined> {
  const start = segments.slice(0, -1);
  const kind = takesAnyPath({ segments }) && start.length > 0 ? await tree.digest(relayIn, file) : undefined;
  return kind && { ...proxyBelow(start, { file }), kind };
}

/** What a function such as `proxyToShop` does with the path is not known, nor what any other request makes of it. */
function relayIn(text: string, path: string): UnknownPaths['kind'] | undefined {
  if (relays(text, path)) return 'proxy';
  return /\b(?:proxy|forward)\w*\(|\breturn (?:await )?\$?fetch\(/.test(text) ? 'unknown' : undefined;
}

/** Whether it fetches something, and joins the request's whole path to a server: `${server}${url.pathname}`. */
function relays(text: string, path: string): boolean {
  if (!/\bfetch\(/.test(text)) return false;
  return new Script(text, path).module.all('template').some(({ pieces }) => {
    const [server, rest] = pieces.flatMap(({ value }) => (value === '' ? [] : [value]));
    return typeof server === 'object' && typeof rest === 'object' && rest.kind === 'member' && rest.name === 'pathname';
  });
}
