// A URL as a tree of its parts, with whatever is nested in it decoded.
import { type Description, describe, type QueryParam, splitQuery } from '../../uri/describe';
import { hostToAscii, hostToUnicode, isInternational } from '../../uri/idna';
import { endsInNumber, readLooseIpv4 } from '../../uri/ip-address';
import { unquote } from '../../uri/percent';
import { defaultPort, isWebScheme } from '../../uri/schemes';

export interface UrlNode {
  readonly label: string;
  /** The label is the URL's own text, such as a parameter's name. */
  readonly isParameter?: boolean;
  readonly value?: string | undefined;
  /** A remark on the value: "default", "IPv6 address". */
  readonly note?: string | undefined;
  readonly children?: readonly UrlNode[] | undefined;
}

export interface TreeOptions {
  /** How many URLs within URLs to open. */
  readonly depth: number;
  /** Whether a part of the URL holds something that is filled in later. */
  readonly isUnknown?: (part: string) => boolean;
}

const HOST_KINDS = { name: 'name', ipv4: 'IPv4 address', ipv6: 'IPv6 address', ipvfuture: 'IPvFuture address' };
const URL_START = /^(?:[a-z][a-z\d+.-]{0,40}:){1,3}\/\/|^mailto:/i;
const PATH_WITH_PARAMETERS = /^!?\/[^\s?#]*[?#][^\s=]+=/;
const PARAMETERS = /^[\w.[\]%-]+=[^=]/;
const STILL_ENCODED = /%(?:25){0,8}(?:2f|3a|3d)/i;

export function urlTree(text: string, options: TreeOptions): UrlNode[] {
  const url = describe(text);
  // A plus sign is a space in a form's query, but not in an e-mail's.
  const parameters = /^mailto$/i.test(url.scheme ?? '')
    ? splitQuery((url.query ?? '').replaceAll('+', '%2B'))
    : url.queryParams;
  return [
    ...part('scheme', url.scheme),
    ...part('user', url.user),
    ...part('password', url.password),
    ...hostNodes(url, options),
    ...pathNodes(url, options),
    ...(url.query === undefined ? [] : [group('query', parameters, options)]),
    ...(url.fragment === undefined ? [] : [fragmentNode(url.fragment, options)]),
  ];
}

function part(label: string, value: string | undefined, note?: string): UrlNode[] {
  return value === undefined ? [] : [{ label, value, note }];
}

function hostNodes({ scheme, host, hostKind, port }: Description, { isUnknown }: TreeOptions): UrlNode[] {
  if (host === undefined) return [];
  // A hole in the host may hold a port too.
  const usualPort = isUnknown?.(host) ? undefined : defaultPort(scheme);
  const portNode = part('port', port || usualPort, !port || port === usualPort ? 'default' : undefined);
  if (host === '' || isUnknown?.(host)) return [...part('host', host), ...portNode];
  const name = unquote(host);
  const address = isWebScheme(scheme) && endsInNumber(name) ? readLooseIpv4(name) : undefined;
  const spellings = isInternational(name)
    ? [...part('Unicode', hostToUnicode(name)), ...part('Punycode', hostToAscii(name))]
    : part('read as', address, HOST_KINDS.ipv4);
  const children = spellings.filter(({ value }) => value !== host);
  return [{ label: 'host', value: host, note: hostKind && HOST_KINDS[hostKind], children }, ...portNode];
}

function pathNodes(url: Description, options: TreeOptions): UrlNode[] {
  const { scheme = '', path, directory } = url;
  const comma = /^data$/i.test(scheme) ? path.indexOf(',') : -1;
  if (comma >= 0) return [...part('media type', path.slice(0, comma)), ...part('data', path.slice(comma + 1))];
  if (directory === undefined) return [{ label: 'path', value: path, children: nestedIn(path, options) }];
  // `#top` names the current document, not the root, and the hole in `https://${site}` may hold a path.
  if (path === '' && (url.authority === undefined || options.isUnknown?.(url.authority))) return [];
  return [
    ...part('directory', directory),
    ...part('file', url.file),
    ...part('file type', url.fileType),
    ...part('params', url.params),
  ];
}

function fragmentNode(fragment: string, options: TreeOptions): UrlNode {
  if (PARAMETERS.test(fragment)) return group('fragment', splitQuery(fragment), options);
  return { label: 'fragment', value: fragment, children: nestedIn(fragment, options) };
}

function group(label: string, parameters: readonly QueryParam[], options: TreeOptions): UrlNode {
  if (parameters.length === 0) return { label, value: '' };
  return { label, children: parameters.map((parameter) => parameterNode(parameter, options)) };
}

function parameterNode({ name, value }: QueryParam, options: TreeOptions): UrlNode {
  const note = value === undefined ? 'keyword' : undefined;
  return { label: name, isParameter: true, value, note, children: nestedIn(value ?? name, options) };
}

/** The parts of a value that is a URL, a query of its own, or still encoded. */
function nestedIn(value: string, outer: TreeOptions): UrlNode[] | undefined {
  const isUrl = URL_START.test(value) || PATH_WITH_PARAMETERS.test(value);
  const isQuery = PARAMETERS.test(value) && value.includes('&') && !value.includes('#');
  if (!isUrl && !isQuery && !STILL_ENCODED.test(value)) return undefined;
  if (outer.depth === 0) return [{ label: '…', note: 'nested too deeply to show' }];
  const options = { ...outer, depth: outer.depth - 1 };
  if (isUrl) return urlTree(value, options);
  if (isQuery) return describe(`?${value}`).queryParams.map((parameter) => parameterNode(parameter, options));
  const decoded = unquote(value);
  return [{ label: 'decoded again', value: decoded, children: nestedIn(decoded, options) }];
}
