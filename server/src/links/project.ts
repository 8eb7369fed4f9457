// What a framework tells about the files that it serves. Nothing outside its own file knows it by name.
import type { Language } from '../extract/language';
import type { FileTree } from '../files/file-tree';
import type { Speller } from '../files/speller';
import type { Route, Source } from '../routes/route';
import type { RouteTable } from '../routes/route-table';
import type { UncheckedCause } from '../rules/targets';
import type { Base } from './address';
import type { DocumentFacts, Link } from './link';
import type { Resolution } from './resolution';
import type { Site } from './sites';
import type { Slugs } from './slugs';

export interface Framework {
  /** Only a folder that holds a name which matches is offered to `detect`. */
  readonly markers: RegExp;
  /**
   * `names` are the markers that are there. All that it reads counts as the project's config: a change to that has every
   * link of the project looked up again. So leave the pages to `routes`.
   */
  detect(folder: string, names: readonly string[], tree: FileTree): Promise<Project | undefined>;
}

/** One site, application or server. Its methods read through the tree that they are given. */
export interface Project {
  /** Its framework, for people: "MkDocs". */
  readonly name: string;
  readonly folder: string;
  routes?(tree: FileTree): Promise<readonly Route[]>;
  /** Nothing for a file that is not its own. It is asked about the files below and beside its folder. */
  pageOf?(path: string, tree: FileTree): Page | undefined | Promise<Page | undefined>;
}

/** How one file is read, and where its links lead. Files of one folder that get the same object share their results. */
export interface Page {
  /** What its links to a place in a page get, where that is not looked for. */
  readonly forFragments?: Resolution | undefined;
  /** A dialect that the file is read in. It must be the same object each time. */
  readonly language?: Language | undefined;
  /** For Markdown. Without it, headings get GitHub's. */
  readonly slugs?: Slugs | undefined;
  /** Where `/` starts for links that name files. `named` is the site that the user's config gives the file. */
  siteOf?(named: Site | undefined): Site | undefined;
  /** For each of a framework's own kinds of link that names a file: the folders that it starts from. */
  readonly sitesOfForms?: Readonly<Record<string, Site>> | undefined;
  /** A bundler or a code host follows `..` out of the site, where a browser stops at its top. */
  readonly leavesSite?: boolean | undefined;
  /**
   * Gets each link but those to other hosts, without its query and fragment. Without it, links are resolved by
   * `resolveAsFile`. It gives nothing for a link that is not local.
   */
  resolve?(link: Link, context: Context): Promise<Resolution | undefined>;
  /** Gets each string that only looks like a path. It gives nothing unless that is misspelt. */
  findSlip?(link: Link, context: Context): Promise<Resolution | undefined>;
  /** The page's text with all that it includes. Without it, any sign of an include leaves the page's anchors open. */
  assemble?(text: string, tree: FileTree): Promise<AssembledPage>;
}

export interface AssembledPage {
  readonly text: string;
  /** Anchors that the text does not show, such as those of a theme. `HOLE` stands for a part that is computed. */
  readonly ids?: readonly string[] | undefined;
  /** Why the page may have yet more. */
  readonly unknown?: UncheckedCause | undefined;
  /** How those start, where that is known. */
  readonly unknownStarts?: readonly string[] | undefined;
}

/** Gives the projects of a workspace. */
export interface ProjectFinder {
  /** Those whose config is in this very folder. */
  in(folder: string, tree: FileTree): Promise<readonly Project[]>;
  /** Those in the folder, above it and in the usual places beside it. The nearest come first. */
  around(folder: string, tree: FileTree): Promise<readonly Project[]>;
  /** Those of the whole workspace, without what Git ignores. */
  all(tree: FileTree): Promise<Project[]>;
  /** Those in the folder and below it, without what Git ignores. */
  below(folder: string, tree: FileTree): Promise<readonly Project[]>;
  routesOf(project: Project, tree: FileTree): Promise<readonly Route[]>;
  tableOf(project: Project, tree: FileTree): Promise<RouteTable>;
  /** Nothing for a client that cannot be followed. */
  baseOfClient(path: string, client: string, tree: FileTree): Promise<SharedBase | undefined>;
  /** What a variable that a file's requests start with holds. Nothing where that cannot be followed. */
  baseInVariable(path: string, name: string, tree: FileTree): Promise<SharedBase | undefined>;
  /** `isInMarkdown` is for a document whose name does not tell. */
  pageOf(path: string, tree: FileTree, isInMarkdown?: boolean): Promise<Page>;
}

/** The base URL of a client that several modules use. */
export interface SharedBase {
  /** Absent where it is computed. */
  readonly url: string | undefined;
  /** What a computed one may be, with `HOLE` for what is not known. */
  readonly guesses?: readonly string[] | undefined;
  readonly source: Source;
}

/** All that resolving a link may use. */
export interface Context {
  readonly tree: FileTree;
  readonly projects: ProjectFinder;
  readonly speller: Speller;
  /** The result may be shared with other files of the folder, so of their `path` only the folder and extension count. */
  readonly facts: DocumentFacts;
  /** For a result that depends on the file's name. Asking keeps it from being shared. */
  ownPath(): string;
  /** The document is a template or a part of a page, and is not served where it lies. */
  readonly isTemplate: boolean;
  /** Where its links start, if they name files. */
  readonly base: Base;
}
