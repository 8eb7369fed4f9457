import { withoutFragment } from '../uri/parse';
import { CookieJar } from './cookies';
import { RequestFailure } from './failure';
import { WEB_LIMITS } from './limits';
import { parseHttpUrl } from './request-url';
import type { Response } from './response';

/** What one answer means for a chain of redirects. */
export interface Hop {
  readonly status: number;
  /** Where it redirects to, as the server wrote it. */
  readonly location?: string | undefined;
  /** The `Set-Cookie` headers of a redirect. */
  readonly cookies?: readonly string[] | undefined;
}

export interface Chain<Reply> {
  /** Where the chain ends, without a fragment. */
  readonly url: string;
  readonly reply: Reply;
  /** Where the permanent redirects at its start lead, with the fragment that they give, if any. */
  readonly movedTo: string | undefined;
  /** A redirect gave a fragment, which browsers use in place of the link's own. */
  readonly replacesFragment: boolean;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export function isPermanentRedirect(status: number): boolean {
  return status === 301 || status === 308;
}

export function hopOf(response: Response): Hop {
  const { status } = response;
  const location = REDIRECTS.has(status) ? response.header('location') : undefined;
  if (location === undefined) return { status };
  // Headers arrive as Latin-1, and browsers keep the bytes of this one as they are.
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  return { status, location: escaped, cookies: response.headers('set-cookie') };
}

/** Follows redirects to their end. `ask` makes one request, with the `Cookie` header that it is given. */
export async function followRedirects<Reply extends Hop>(
  start: string,
  ask: (url: URL, headers: { cookie?: string }) => Promise<Reply>,
): Promise<Chain<Reply>> {
  const jar = new CookieJar();
  const visits = new Set<string>();
  let url = new URL(withoutFragment(start));
  let fragment = '';
  let movedTo: string | undefined;
  let isPermanent = true;
  while (visits.size <= WEB_LIMITS.redirects) {
    const cookie = jar.headerFor(url);
    // Coming back with other cookies is no loop: that is how sites find out whether a client keeps them.
    const visit = `${url.href} ${cookie}`;
    if (visits.has(visit)) throw new RequestFailure('redirect-loop', 'its redirects go round in a loop');
    visits.add(visit);
    const reply = await ask(url, cookie ? { cookie } : {});
    if (reply.location === undefined) return { url: url.href, reply, movedTo, replacesFragment: fragment !== '' };
    jar.store(url, reply.cookies ?? []);
    url = targetOf(reply.location, url);
    fragment = url.hash || fragment;
    url.hash = '';
    // A redirect that is permanent only for those without a cookie is no move.
    isPermanent &&= isPermanentRedirect(reply.status) && cookie === '';
    if (isPermanent) movedTo = url.href + fragment;
    if (url.href === start) movedTo = undefined;
  }
  throw new RequestFailure('redirect-loop', `it redirects more than ${WEB_LIMITS.redirects} times`);
}

function targetOf(location: string, from: URL): URL {
  const target = parseHttpUrl(location, from.href);
  if (target) return target;
  throw /^(?!https?:)[a-z][a-z\d+.-]*:/i.test(location)
    ? new RequestFailure('withheld', 'it redirects to an address that is not on the web')
    : new RequestFailure('unusable', 'it redirects to an address that is not valid');
}
