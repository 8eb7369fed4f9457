import { type HostKind, hostKind } from './ip-address';
import { type Components, parseLeniently, splitParams } from './parse';
import { maskPassword } from './password';
import { formDecode } from './percent';

export interface QueryParam {
  name: string;
  /** A bare keyword, as in `?draft`, has none. */
  value: string | undefined;
}

interface PathDescription {
  directory: string | undefined;
  file: string | undefined;
  fileType: string | undefined;
  params: string | undefined;
}

export interface Description extends Components, PathDescription {
  hostKind: HostKind | undefined;
  queryParams: QueryParam[];
}

// A version such as `v1.2` is no file name, so an extension needs a letter.
const EXTENSION = /[^.]\.(\d{0,2}[a-z][a-z\d]{0,15})$/i;

/** What a hover shows of a URL. Its password is masked; `parse` gives the real one. */
export function describe(text: string): Description {
  const parts = parseLeniently(maskPassword(text));
  return {
    ...parts,
    hostKind: parts.host ? hostKind(parts.host) : undefined,
    ...describePath(parts),
    queryParams: splitQuery(parts.query ?? ''),
  };
}

/** The decoded parameters of a query, in order, with repeated names kept. */
export function splitQuery(query: string): QueryParam[] {
  return query
    .split('&')
    .filter(Boolean)
    .map((pair) => {
      const equals = pair.indexOf('=');
      return equals < 0
        ? { name: formDecode(pair), value: undefined }
        : { name: formDecode(pair.slice(0, equals)), value: formDecode(pair.slice(equals + 1)) };
    });
}

function describePath(parts: Components): PathDescription {
  const isOpaque = parts.scheme !== undefined && parts.authority === undefined && !parts.path.startsWith('/');
  if (isOpaque) return { directory: undefined, file: undefined, fileType: undefined, params: undefined };
  const { path, params } = splitParams(parts.path);
  const lastStart = path.lastIndexOf('/') + 1;
  const last = path.slice(lastStart);
  const fileType = EXTENSION.exec(last)?.[1];
  if (fileType) return { directory: path.slice(0, lastStart) || './', file: last, fileType, params };
  return { directory: path.endsWith('/') ? path : `${path}/`, file: undefined, fileType, params };
}
