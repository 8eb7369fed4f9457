// Links that name a generator's source files by their paths, as includes and navigation do.
import type { Collector } from '../extract/collector';
import type { Use } from '../extract/occurrence';
import { nearestFile } from '../files/nearest-file';
import { joinPath } from '../files/paths';
import { decodePath, splitUrl } from '../links/address';
import type { Link } from '../links/link';
import type { Context } from '../links/project';
import { type Resolution, unchecked } from '../links/resolution';
import type { RoutedPage } from '../links/route-links';
import { pathTo } from '../links/spelling';
import { IGNORED_BY_GIT, inEmptySubmodule, mayBeGenerated } from '../links/supplied-later';

import { type Serving, serve } from '../routes/static-files';
import type { DecodedText } from '../text/decoded-text';
import { decodeMatches } from '../text/text-builder';
import { percentEncode, unquote } from '../uri/percent';
import { resolveOnSite } from './templating/site-links';

const BY_EXACT_NAME: Serving = { indexPages: [], cleanExtensions: [], listsFolders: true };
const NOT_IN_URLS = /[ "#%'<>?[\]^`{|}]/g;
/** These would end the name in a directive or in YAML. */
const ENDS_NAME = /["'#:,[\]{}\r\n]/;
const HAS_NO_BASE_PATH = { clause: 'the config does not say under which path the site is published' };

/** A file's name is no URL: `My page.md` is right as it is, and a new name is written without escapes too. */
export function addFileName(name: DecodedText, form: string, use: Use, collector: Collector): void {
  const encode = (text: string): string | undefined => {
    const plain = unquote(text);
    return ENDS_NAME.test(plain) || (use !== 'page' && plain.includes(' ')) ? undefined : plain;
  };
  const url = decodeMatches(name, NOT_IN_URLS, ([character]) => percentEncode(character), encode);
  collector.url(url, { role: 'link', syntax: 'markdown', use, isInDocument: true, form });
}

export function writtenPathOf({ url }: Link): string {
  return decodePath(splitUrl(url).path);
}

/** The file with exactly this name, from `folder`. A suggestion starts there too, and stays below `top`. */
export async function resolveFileName(link: Link, folder: string, context: Context, top?: string): Promise<Resolution> {
  const { tree, speller } = context;
  const written = writtenPathOf(link);
  const path = joinPath(folder, written);
  const address = { path, isFolder: false, site: undefined };
  const match = await serve(path, false, BY_EXACT_NAME, tree);
  if (match.status === 'unknown') return unchecked('outside');
  if (match.status === 'found') return { status: 'found', address, destination: match.destination };
  if (match.status === 'absent' && (await mayBeGenerated(path, context))) {
    return IGNORED_BY_GIT;
  }
  const inSubmodule = await inEmptySubmodule(path, tree);
  if (inSubmodule) return inSubmodule;
  const meant = 'at' in match ? await nearestFile(path, match.at, top, speller, tree) : match.destination.file;
  const from = { path: folder, isFolder: true, site: undefined };
  const url = splitUrl(link.url.replace(/^\/+/, ''));
  const way = meant && pathTo({ ...address, path: meant }, url, from, false);
  const nearest = way && (written.startsWith('/') ? `/${way}` : way);
  return { status: 'missing', cause: match.status, key: path, nearest };
}

/** Where the config does not say under which path the site is published, a link may start with that path. */
export function resolveAsBuilt(link: Link, page: RoutedPage, context: Context): Promise<Resolution | undefined> {
  const isOpen = page.basePath === undefined && writtenPathOf(link).startsWith('/');
  const gaps = { sourceFolders: [], openBasePath: isOpen ? HAS_NO_BASE_PATH : undefined };
  return resolveOnSite(link, { ...page, basePath: page.basePath ?? '/', gaps, isPartOfTheme: false }, context);
}

/** The path in the address of a site, with a `/` at each end. */
export function basePathOf(siteUrl: string): string {
  return `/${decodePath(splitUrl(siteUrl).path)}/`.replace(/\/{2,}/g, '/');
}
