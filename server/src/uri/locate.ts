import type { Span } from '../text/span';
import type { Components } from './parse';

export type ComponentName = keyof Components;

/** A component, and where it stands in its reference. */
export interface Located extends Span {
  readonly text: string;
}

export type LocatedComponents = Record<Exclude<ComponentName, 'path'>, Located | undefined> & { path: Located };

function at(start: number, text: string | undefined): Located | undefined {
  return text === undefined ? undefined : { start, end: start + text.length, text };
}

/** Gives each component its position. */
export function locate(parts: Components): LocatedComponents {
  const afterScheme = parts.scheme === undefined ? 0 : parts.scheme.length + 1;
  const authority = at(afterScheme + 2, parts.authority);
  const userinfo = at(afterScheme + 2, parts.userinfo);
  const user = at(afterScheme + 2, parts.user);
  const host = at(userinfo ? userinfo.end + 1 : afterScheme + 2, parts.host);
  const path = at(authority?.end ?? afterScheme, parts.path) as Located;
  const query = at(path.end + 1, parts.query);
  return {
    scheme: at(0, parts.scheme),
    authority,
    userinfo,
    user,
    password: user && at(user.end + 1, parts.password),
    host,
    port: host && at(host.end + 1, parts.port),
    path,
    query,
    fragment: at((query ?? path).end + 1, parts.fragment),
  };
}
