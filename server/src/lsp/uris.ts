// Between the editor's URIs and the core's paths: `/a/b`, `C:/a/b`, `//server/share/b`.
import { URI } from 'vscode-uri';

const DRIVE = /^\/([a-z]):(?=\/|$)/i;

/** An untitled buffer has none. A notebook cell has its notebook's. */
export function pathOf(uri: string): string | undefined {
  const { scheme, authority, path } = URI.parse(uri);
  if (!path.startsWith('/')) return undefined;
  const server = scheme === 'file' && authority && authority !== 'localhost' ? `//${authority}` : '';
  return server + path.replace(DRIVE, (_, letter: string) => `${letter.toUpperCase()}:`).replace(/(?<=.)\/$/, '');
}

/** The URI of a path in the file system that holds `neighbour`. */
export function uriOf(path: string, neighbour: string): string {
  const { scheme, authority } = URI.parse(neighbour);
  const absolute = path.startsWith('/') ? path : `/${path}`;
  return (scheme === 'file' ? URI.file(absolute) : URI.from({ scheme, authority, path: absolute })).toString();
}

/** The same for all URIs of one file system. */
export function fileSystemOf(uri: string): string {
  return uriOf('/', uri);
}

export function isNotebookCell(uri: string): boolean {
  return uri.startsWith('vscode-notebook-cell:');
}
