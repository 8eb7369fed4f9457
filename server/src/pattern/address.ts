import { escapeRegExp } from '../text/search';
import { UserError } from '../text/user-error';
import { lowerCaseAscii } from '../uri/characters';
import { parseLeniently } from '../uri/parse';
import { defaultPort } from '../uri/schemes';

export interface QueryOptions {
  /** Leave out the whole query. */
  ignoreQuery?: boolean | undefined;
  /** Names of query parameters to leave out, in any case. `*` stands for any text: `utm_*`. */
  dropParams?: readonly string[] | undefined;
}

export interface Address {
  /** The scheme and authority as written. Empty for a bare path. */
  origin: string;
  /** The host in lower case, with its port unless that is the default. Empty for a bare path. */
  host: string;
  /** The path, query and fragment, which is what a pattern describes. */
  target: string;
}

const MAX_URL_LENGTH = 32_768;

const SPACE_OR_CONTROL = /[\0- \x7F]/;
const HOST_AND_PORT = /^(?:\[[\w:.%-]+\]|[^[\]<>"^|\\:]*)(?::\d*)?$/;
const RELATIVE_REFERENCE = /^(?![<"'{[])(?:[^/?#.]*[/?#]|.*\.\w)/;

/** Takes URLs apart, leaving out the parameters that the options name. */
export class AddressReader {
  private readonly ignoresQuery: boolean;
  private readonly dropped: RegExp | undefined;
  private last: Address = { origin: '', host: '', target: '' };

  constructor({ ignoreQuery = false, dropParams = [] }: QueryOptions) {
    this.ignoresQuery = ignoreQuery;
    const names = dropParams.map((name) => name.split(/\*+/).map(escapeRegExp).join('[^=]*'));
    this.dropped = names.length > 0 ? new RegExp(`^(?:${names.join('|')})(?:=|$)`, 'i') : undefined;
  }

  /** Throws a `UserError` that says why, if the text is neither a URL with a path nor a path. */
  read(text: string): Address {
    const url = text.trim();
    if (url.length > MAX_URL_LENGTH) throw new UserError(`longer than ${MAX_URL_LENGTH} characters`);
    if (SPACE_OR_CONTROL.test(url)) throw new UserError('not a URL: it holds a space or a control character');
    const { origin, host } = this.sharesLastOrigin(url) ? this.last : readOrigin(url);
    const rest = url.slice(origin.length);
    this.last = { origin, host, target: this.filterQuery(origin && rest[0] !== '/' ? `/${rest}` : rest) };
    return this.last;
  }

  private sharesLastOrigin(url: string): boolean {
    const { origin } = this.last;
    return origin !== '' && url[origin.length] === '/' && url.slice(0, origin.length) === origin;
  }

  private filterQuery(target: string): string {
    const { ignoresQuery, dropped } = this;
    if (!ignoresQuery && !dropped) return target;
    return target.replace(/^([^?#]*)\?([^#]*)/, (_, path: string, query: string) => {
      const kept = ignoresQuery ? [] : query.split('&').filter((parameter) => !dropped?.test(parameter));
      return kept.length > 0 ? `${path}?${kept.join('&')}` : path;
    });
  }
}

function readOrigin(url: string): Omit<Address, 'target'> {
  const { scheme, authority, host = '', port } = parseLeniently(url);
  if (authority === undefined) {
    if (scheme !== undefined) throw new UserError('a URL without "//" has no route');
    if (!RELATIVE_REFERENCE.test(url)) throw new UserError('not a URL or a path');
    return { origin: '', host: '' };
  }
  const usualPort = defaultPort(scheme);
  if (!HOST_AND_PORT.test(port ? `${host}:${port}` : host) || (host === '' && usualPort !== undefined)) {
    throw new UserError('not a URL: its host or port is faulty');
  }
  return {
    origin: url.slice(0, (scheme === undefined ? 0 : scheme.length + 1) + 2 + authority.length),
    host: lowerCaseAscii(host) + (port && port !== usualPort ? `:${port}` : ''),
  };
}
