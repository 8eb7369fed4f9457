// The routes in the folders `pages` and `server` of Nuxt.

import type { FileTree } from '../../files/file-tree';
import { childOf, extensionOf, joinPath, withoutExtension } from '../../files/paths';
import { ANYTHING, isGroup, type Route, type Segment, segmentsOf } from '../../routes/route';
import { readConfig } from '../../syntax/config/data';
import { entriesAt, itemsAt, valueAt } from '../../syntax/config/value';
import { type Expression, lastName, named } from '../../syntax/expression';
import { ModuleSyntax } from '../../syntax/module';
import { detach } from '../../text/detach';
import { HTTP_METHODS } from '../../uri/http-methods';
import { type Allowed, allowedBy } from '../apps/allowed-values';
import { bracketSegment, routeFilesIn, SCRIPTS } from '../apps/folder-routes';
import { relayAt } from '../apps/relays';
import { onlyShowsNotFound } from '../not-found';

/** Nuxt passes over these. */
function isLeftOut(name: string): boolean {
  return /^-|\.(?:test|spec|stories|d)\.\w+$/.test(name);
}

export async function pagesIn(top: string, isNuxt2: boolean, tree: FileTree): Promise<Route[]> {
  const routes: Route[] = [];
  const frames: Route[] = [];
  for (const { file, names } of await routeFilesIn(top, tree)) {
    const name = names.pop() as string;
    if (isLeftOut(name) || !['vue', ...SCRIPTS].includes(extensionOf(name))) continue;
    const stem = withoutExtension(name).replace(/\.(?:client|server)$|@\w+$/, '');
    const shown = [...names, stem].filter((each) => each !== 'index' && !isGroup(each));
    let segments = shown.map(isNuxt2 ? underscoreSegment : (each) => bracketSegment(each, true));
    if (isNuxt2) segments = await withOptionalEnd(segments, joinPath(file, stem === 'index' ? '../..' : '..'), tree);
    if (await onlyShowsNotFound(segments, [file], tree)) continue;
    const allowed = await tree.digest(validatedIn, file);
    segments = segments.map((each) =>
      typeof each === 'object' && !each.isRest && each.name === allowed?.name
        ? { ...each, values: allowed.values }
        : each,
    );
    const { path, others = [] } = (await tree.digest(pathsInPage, file)) ?? {};
    const written = (each: string): Segment[] => [
      ...(each.startsWith('/') ? [] : segments.slice(0, -1)),
      ...routerSegments(each),
    ];
    const isFrame = (await tree.kindOf(withoutExtension(file))) === 'folder';
    for (const each of [path === undefined ? segments : written(path), ...others.map(written)])
      (isFrame ? frames : routes).push({ kind: 'page', segments: each, ignoresCase: true, source: { file } });
  }
  // `shop.vue` is only the frame of `shop/index.vue`.
  return [...routes, ...frames];
}

function underscoreSegment(name: string): Segment {
  if (!name.startsWith('_')) return name;
  return name === '_' ? ANYTHING : { name: name.slice(1) };
}

/** In Nuxt 2, the last parameter is optional unless an index page has the path without it. */
async function withOptionalEnd(segments: Segment[], folder: string, tree: FileTree): Promise<Segment[]> {
  const last = segments.at(-1);
  if (typeof last !== 'object' || (await tree.kindOf(childOf(folder, 'index.vue')))) return segments;
  return segments.with(-1, { ...last, isOptional: true });
}

/** Vue Router's `/:id`, `/:id?` and `/:path(.*)*`. */
export function routerSegments(path: string): Segment[] {
  return segmentsOf(path).map((segment) => {
    const name = /:(\w+)/.exec(segment)?.[1];
    if (name === undefined) return segment.includes('*') ? ANYTHING : bracketSegment(segment, true);
    return { name, isOptional: /[?*]\)?$/.test(segment), isRest: /[*+]\)?$/.test(segment) };
  });
}

const PAGE_MACROS = /\b(?:definePageMeta|defineI18nRoute)\(/g;

/** `definePageMeta` can give a page another path, and aliases. A translated page has a path for each locale. */
function pathsInPage(text: string): { path?: string; others: string[] } | undefined {
  const found: { path?: string; others: string[] } = { others: [] };
  for (const { index } of /\b(?:paths?|alias):/.test(text) ? [...text.matchAll(PAGE_MACROS)].slice(0, 2) : []) {
    const end = text.indexOf('</script', index);
    const meta = readConfig('page.ts', `export default ${text.slice(index, end < 0 ? undefined : end)}`);
    const translated = [...entriesAt(meta, 'paths'), ...entriesAt(meta, 'i18n', 'paths')].map(([, value]) => value);
    const [path, ...others] = [valueAt(meta, 'path'), valueAt(meta, 'alias'), ...itemsAt(meta, 'alias'), ...translated];
    if (path?.kind === 'text') found.path = detach(path.value);
    found.others.push(...others.flatMap((each) => (each?.kind === 'text' ? [detach(each.value)] : [])));
  }
  return found;
}

const SCRIPT = /<script\b[^<>]{0,500}>([\s\S]*?)<\/script/dg;

/** What the page's `validate` lets a parameter be. Nuxt shows "not found" for any other value. */
function validatedIn(text: string): Allowed | undefined {
  if (!/\bvalidate\s*[:(]/.test(text)) return undefined;
  const scripts = [...text.matchAll(SCRIPT)].map(({ indices }) => indices?.[1] as [number, number]);
  const module = new ModuleSyntax(
    text,
    'typescript',
    scripts.map(([start, end]) => ({ start, end })),
  );
  const isMeta = ({ parent, use }: Expression): boolean =>
    use === 'export' || (parent?.kind === 'call' && lastName(parent.callee) === 'definePageMeta');
  const test = named(module.all('object').find(isMeta)?.properties ?? [], 'validate');
  const [result, other] = test?.kind === 'function' ? test.returns : [];
  return result && !other && module.source(result).includes('params.') ? allowedBy(result) : undefined;
}

/** `server/api/loaves/[id].get.ts` answers `GET /api/loaves/:id`. */
export async function handlersOfServer(server: string, tree: FileTree): Promise<Route[]> {
  const routes: Route[] = [];
  for (const [folder, prefix] of [
    ['api', ['api']],
    ['routes', []],
  ] as const) {
    for (const { file, names } of await routeFilesIn(childOf(server, folder), tree)) {
      const name = names.pop() as string;
      if (isLeftOut(name) || !SCRIPTS.includes(extensionOf(name))) continue;
      const full = withoutExtension(name).replace(/\.(?:dev|prod|prerender)$/, '');
      const method = extensionOf(full).toUpperCase();
      const methods = HTTP_METHODS.includes(method) ? [method] : undefined;
      const stem = methods ? withoutExtension(full) : full;
      const shown = [...names, ...(stem === 'index' ? [] : [stem])].filter((each) => !isGroup(each));
      const segments = [...prefix, ...shown.map((each) => bracketSegment(each, each === '[...]'))];
      if (await onlyShowsNotFound(segments, [file], tree)) continue;
      routes.push((await relayAt(segments, file, tree)) ?? { kind: 'handler', segments, methods, source: { file } });
    }
  }
  return routes;
}
