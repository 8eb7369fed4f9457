// The workspace's URLs, gathered by the page or file that they name.
import type { CancellationToken } from 'vscode-languageserver';
import type { IndexedFile, IndexedUrl } from '../../links/link-index';
import type { Resolver } from '../../links/resolver';
import { getOrAdd } from '../../text/collections';
import { lowerCaseAscii } from '../../uri/characters';
import { parseLeniently } from '../../uri/parse';
import { maskPassword } from '../../uri/password';
import type { Workspace } from './workspace';

export interface CatalogFile {
  readonly name: string;
  readonly uri: string;
  readonly indexed: IndexedFile;
}

/** All links to one address. Fragments do not count. */
export interface CatalogUrl {
  /** With its password masked. A local file goes by its path in the workspace, after a `/`. */
  readonly url: string;
  /** The host, the scheme of a URL that has none, or empty for a relative URL. */
  readonly host: string;
  count: number;
  /** For each file, which of its URLs these are. */
  readonly spellings: Map<CatalogFile, IndexedUrl[]>;
}

export interface Catalog {
  readonly files: readonly CatalogFile[];
  readonly urls: readonly CatalogUrl[];
}

export async function catalogOf(workspaces: readonly Workspace[], token?: CancellationToken): Promise<Catalog> {
  const files: CatalogFile[] = [];
  const urls = new Map<string, CatalogUrl>();
  for (const workspace of workspaces) {
    const visit = async (indexed: IndexedFile): Promise<void> => {
      const { origin } = indexed;
      if (indexed.count === 0) return;
      const file = { name: workspace.nameOf(origin.path), uri: workspace.uriOf(origin.path), indexed };
      files.push(file);
      const paths = await workspace.resolving(origin, (resolver) =>
        indexed.urls.map((each) => localPathOf(each, resolver)),
      );
      const counts = indexed.counts();
      indexed.urls.forEach((spelling, index) => {
        const path = paths[index];
        const url =
          path === undefined ? maskPassword(spelling.url.replace(/(?<=.)#.*/s, '')) : `/${workspace.nameOf(path)}`;
        const entry = urls.get(url) ?? { url, host: hostOf(url), count: 0, spellings: new Map() };
        urls.set(url, entry);
        entry.count += counts[index] as number;
        getOrAdd(entry.spellings, file, () => []).push(spelling);
      });
    };
    await workspace.forEachIndexed(() => true, visit, token);
  }
  return { files, urls: [...urls.values()] };
}

function localPathOf(url: IndexedUrl, resolver: Resolver): string | undefined {
  const resolution = url.isLink && !/^(?:https?:|\/\/)/i.test(url.url) ? resolver.resolve(url) : undefined;
  return resolution?.address?.path;
}

function hostOf(url: string): string {
  const { scheme, host } = parseLeniently(url);
  return lowerCaseAscii(host || (scheme ? `${scheme}:` : ''));
}
