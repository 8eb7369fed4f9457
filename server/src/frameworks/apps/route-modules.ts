// What the file of a route says about itself: the methods that it exports.

import type { FileTree } from '../../files/file-tree';
import type { Endpoint, Route, Segment } from '../../routes/route';
import type { Expression } from '../../syntax/expression';
import { bindingOf } from '../../syntax/scope';
import { detach } from '../../text/detach';
import { HTTP_METHODS } from '../../uri/http-methods';
import { relayAt } from './relays';
import { Script } from './setting';

/** The line of each export. Nothing where there may be more. */
export function exportsIn(text: string, path: string): Map<string, number | undefined> | undefined {
  const script = new Script(text, path);
  const { exports, exportsAllOf, errors, gaveUp } = script.module;
  // A named export is a reference that stands at the end of the module.
  const startOf = (value: Expression): number => (bindingOf(value) ?? value).start;
  const lines = [...exports].map(
    ([name, value]) => [detach(name), 'kind' in value ? script.sourceAt(startOf(value)).line : undefined] as const,
  );
  // An error in the code may hide what follows it.
  const isHidden = (method: string): boolean => !exports.has(method) && text.includes(` ${method}`);
  return gaveUp || exportsAllOf.length > 0 || (errors.length > 0 && HTTP_METHODS.some(isHidden))
    ? undefined
    : new Map(lines);
}

/** One route for each exported method, so that each has its line. The exports in `takeAny` answer all other methods. */
export async function handlersIn(
  file: string,
  segments: readonly Segment[],
  takeAny: readonly string[],
  tree: FileTree,
): Promise<Route[]> {
  const relay = await relayAt(segments, file, tree);
  if (relay) return [relay];
  const exports = [...((await tree.digest(exportsIn, file)) ?? [])];
  const handlers = exports.flatMap(([name, line]): Endpoint[] => {
    const methods = HTTP_METHODS.includes(name) ? [name] : undefined;
    return methods || takeAny.includes(name) ? [{ kind: 'handler', segments, methods, source: { file, line } }] : [];
  });
  handlers.sort((a, b) => Number(!a.methods) - Number(!b.methods));
  return handlers.length > 0 ? handlers : [{ kind: 'handler', segments, source: { file } }];
}
