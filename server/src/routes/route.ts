// A route, as plain data: the paths that a project answers, and the file that says so.

/** A place in the workspace. Lines start at 1. */
export interface Source {
  readonly file: string;
  readonly line?: number | undefined;
}

/** A segment of a path that takes any of many values. */
export interface Parameter {
  readonly name: string;
  /** It may match no segment at all. */
  readonly isOptional?: boolean | undefined;
  /** It may match several segments. */
  readonly isRest?: boolean | undefined;
  /** The text around it in its segment, as in `feed-:id.xml`. */
  readonly prefix?: string | undefined;
  readonly suffix?: string | undefined;
  /** The only values that it takes. */
  readonly values?: readonly string[] | undefined;
  /** It takes only the names of files. */
  readonly needsExtension?: boolean | undefined;
  /** The starts of the values that it refuses. */
  readonly except?: readonly string[] | undefined;
  /** What its value must match. Never build one from a project's text, which could take any time to run. */
  readonly pattern?: RegExp | undefined;
}

/** Text is percent-decoded. */
export type Segment = string | Parameter;

interface Declared {
  /** From the top of the host, so a base path is part of them. */
  readonly segments: readonly Segment[];
  readonly source: Source;
}

/** A page of an application, or a server's handler of requests. */
export interface Endpoint extends Declared {
  readonly kind: 'page' | 'handler';
  /** In upper case. Absent if it takes any. */
  readonly methods?: readonly string[] | undefined;
  readonly ignoresCase?: boolean | undefined;
  /** It shows "not found" for most values of its parameters. These are some that the last one is likely to take. */
  readonly choices?: readonly string[] | undefined;
  /** How many segments a list of routes has as its prefix. What lies beside that may be another server's. */
  readonly prefixLength?: number | undefined;
}

/** A file that a generator writes. Its segments are text and end in the file's name, such as `index.html`. */
export interface BuiltFile extends Declared {
  readonly kind: 'built';
  /** It is made from more than its source, as a list of tags is, so the source does not show its anchors. */
  readonly isGenerated?: boolean | undefined;
}

export interface Redirect extends Declared {
  readonly kind: 'redirect';
  readonly to?: string | undefined;
}

/** The folder `source.file`, whose files are served below the segments. */
export interface StaticFolder extends Declared {
  readonly kind: 'files';
  /** The extensions of files that are not served as they are, such as the sources of pages. */
  readonly except?: readonly string[] | undefined;
  /** It answers "not found" itself, so a route that takes any path never gets what is below it. */
  readonly keepsItsPaths?: boolean | undefined;
  /** What templates call it. */
  readonly name?: string | undefined;
}

/** Paths of which nothing can be said. To cover a prefix, end the segments with `ANYTHING`. */
export interface UnknownPaths extends Declared {
  /** A proxy hands its paths to another server, which may be in the workspace. */
  readonly kind: 'unknown' | 'proxy';
  /** A clause: "the middleware rewrites it". */
  readonly cause: string;
  /** The package whose name shows that it may add them. */
  readonly addOn?: string | undefined;
  /** Of a proxy that changes the path: what takes the place of its segments on the other server. `/` drops them. */
  readonly forwardsTo?: string | undefined;
  /** Of a proxy: the port that it names. */
  readonly port?: string | undefined;
  /** Of a proxy: its host runs a script of the project as that server. */
  readonly runsScript?: boolean | undefined;
  /** It answers what nothing else does with the application's shell, so it hides nothing where the pages are known. */
  readonly isFallback?: boolean | undefined;
  /** They are seldom named like the known ones, so a path that is a slip away from one of those is not among them. */
  readonly isUnlikeKnown?: boolean | undefined;
  /** It never gets what a browser asks for as a page or a file. */
  readonly isForRequests?: boolean | undefined;
  /** It never gets what a program or a form asks of a handler. */
  readonly isForReaders?: boolean | undefined;
  /** They are a router's in the browser, which never gets what is asked of the server. */
  readonly isInBrowser?: boolean | undefined;
  /** They are a back end's or a host's, which never gets what a router in the browser is given. */
  readonly isOnServer?: boolean | undefined;
}

export type Route = Endpoint | BuiltFile | Redirect | StaticFolder | UnknownPaths;

export const ANYTHING: Parameter = { name: '', isOptional: true, isRest: true };

/** The segments of a decoded path. Slashes at its ends and doubled ones do not count. */
export function segmentsOf(path: string): string[] {
  return path.split('/').filter((segment) => segment !== '');
}

/** `(shop)` organises files, and is no part of their paths. */
export function isGroup(name: string): boolean {
  return name.startsWith('(') && name.endsWith(')');
}

/** All that is at or below a path. */
export function unknownBelow(path: string | readonly Segment[], cause: string, source: Source): UnknownPaths {
  return {
    kind: 'unknown',
    segments: [...(typeof path === 'string' ? segmentsOf(path) : path), ANYTHING],
    cause,
    source,
  };
}

/** The files below a path, whose names have an extension. */
export function unknownFilesBelow(path: readonly Segment[], cause: string, source: Source): UnknownPaths {
  const file = { ...ANYTHING, isOptional: false, needsExtension: true };
  return { kind: 'unknown', segments: [...path, file], cause, source };
}

/** `forwardsTo` is for a proxy that changes the path: what takes the place of `path` on the other server. */
export function proxyBelow(path: string | readonly Segment[], source: Source, forwardsTo?: string): UnknownPaths {
  return {
    ...unknownBelow(path, 'a proxy hands it to another server', source),
    kind: 'proxy',
    forwardsTo,
    isOnServer: true,
  };
}

/** A rule such as Netlify's `/* /index.html 200`. */
export function fallbackBelow(path: string | readonly Segment[], source: Source): UnknownPaths {
  return { ...unknownBelow(path, 'the server answers any path with the same page', source), isFallback: true };
}

export function staticFolder(path: string, folder: string, except?: readonly string[]): StaticFolder {
  return { kind: 'files', segments: segmentsOf(path), source: { file: folder }, except };
}

/** A path that ends in `/` is written as `index.html` in that folder. */
export function builtFile(path: string, source: Source, isGenerated?: boolean): BuiltFile {
  return { kind: 'built', segments: segmentsOf(path.endsWith('/') ? `${path}index.html` : path), source, isGenerated };
}

/** For people: `/loaves/:id`, `/files/*path`, `/:lang?/about`, `/guide/`. */
export function pathOfRoute({ kind, segments }: Route): string {
  const path = `/${segments.map(spellSegment).join('/')}`;
  if (kind === 'files') return path.replace(/\/?$/, '/*');
  return kind === 'built' ? path.replace(/\/index\.html$/, '/') : path;
}

function spellSegment(segment: Segment): string {
  if (typeof segment === 'string') return segment;
  const { name, isOptional, isRest, prefix = '', suffix = '', values } = segment;
  if (name === '' && values) return `${prefix}(${values.join('|')})${isOptional ? '?' : ''}${suffix}`;
  if (name === '' && (prefix || suffix)) return `${prefix}*${suffix}`;
  return `${prefix}${isRest ? '*' : ':'}${name}${isOptional && !isRest ? '?' : ''}${suffix}`;
}
