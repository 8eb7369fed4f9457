import type { Occurrence } from '../extract/occurrence';

/** What is known about the place that a URL points to. */
export interface Target {
  /** The same for every link to this place, so that their findings read as one problem. */
  readonly key: string;
  /** Why it could not be looked up. Rules are not asked about such a target, and it is counted. */
  readonly unchecked?: string;
  /** The local file or folder that it is. */
  readonly file?: string;
  /** No local file has its name. `nearest` is a path, encoded for the URL, that leads to one. */
  readonly missingFile?: { readonly cause: 'absent' | 'dangling' | 'case' | 'unicode'; readonly nearest?: string };
  /** The page is there, but has no anchor for the fragment. `nearest` is the name of one, not yet encoded. */
  readonly missingFragment?: { readonly nearest?: string | undefined };
  /** What came of requesting it. */
  readonly remote?: Remote;
}

export interface Remote {
  readonly state: 'alive' | 'dead' | 'unverified';
  /** A clause that can follow a colon, with no password in it: "the server answers 404 Not Found". */
  readonly cause: string;
  /** The new address of a page that is alive and has moved for good. */
  readonly movedTo?: string | undefined;
}

/** Rules are not asked about a target of which no more is known than that it is there, as is true of nearly all. */
export function hasFacts({ missingFile, missingFragment, remote }: Target): boolean {
  return missingFile !== undefined || missingFragment !== undefined || remote !== undefined;
}

/** Looks up the URLs of one document. Each front end passes in what it can reach: files, the network, or both. */
export interface Targets {
  /** Gives nothing for a URL that points to no place, or to none of the kind that is being checked. */
  lookUp(occurrence: Occurrence): Target | undefined;
}
