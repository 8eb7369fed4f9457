import type { DecodedText } from '../text/decoded-text';
import type { Span } from '../text/span';

/**
 * How sure it is that the text is meant as a URL.
 * - `link`: a URL is expected there: `href`, `url()`, an argument of `fetch`, the value of a `url` key.
 * - `string`: a plain string that starts with a scheme.
 * - `identifier`: a name that only looks like an address, such as an XML namespace.
 * - `mention`: in prose or a comment. It gets no syntax findings.
 */
export type Role = 'link' | 'string' | 'identifier' | 'mention';

/** The syntax that holds the URL most closely. */
export type Syntax = 'html' | 'xml' | 'markdown' | 'css' | 'code' | 'data' | 'text';

/**
 * What the URL is for.
 * - `page`: a reader goes there. `resource`: it is loaded into the page.
 * - `form`: data is sent there. `origin`: only a connection is opened. `base`: other URLs are resolved against it.
 * - `request`: a program asks for it. `module`: a bundler or a preprocessor resolves it.
 * - `parsed`: a program takes it apart or resolves it, as `new URL` does.
 */
export type Use = 'page' | 'resource' | 'form' | 'origin' | 'base' | 'request' | 'parsed' | 'module' | 'unknown';

/** What the code shows about how a URL is asked for. Each is absent where it is unknown. */
export interface Access {
  /** A framework's own kind of link, such as `relref`, as its dialect names it. */
  readonly form?: string | undefined;
  /** In upper case. A default counts, such as the GET of a `fetch` with no options. */
  readonly method?: string | undefined;
  /** The `baseURL` that the client puts before a path. Where that is no literal, the URL has an open start. */
  readonly clientBase?: string | undefined;
  /** The module of a wrapper, a client or a component, and its names: `@/http#api.get`, or `#load` without an import. */
  readonly client?: string | undefined;
  /** True where a framework's router takes it and adds its base path, and false where the browser gets it as it is. */
  readonly viaRouter?: boolean | undefined;
  /** Perhaps nobody is sent there: its entry is disabled or may be in no menu, or a script takes the click. */
  readonly isDisabled?: boolean | undefined;
  /** The variable, key or attribute that it is given to. */
  readonly name?: string | undefined;
}

/** The `client` of the browser's own `fetch`, which nothing gives a base. */
export const PLAIN_FETCH = 'fetch';

/** What an extractor knows about the place of a URL. */
export interface Place extends Access {
  readonly role: Role;
  readonly syntax: Syntax;
  readonly use: Use;
  /** It stands in a document, not in a program's string, so a relative URL starts from this file. */
  readonly isInDocument: boolean;
  /** Unknown text is concatenated before it, or after it. */
  readonly hasOpenStart?: boolean;
  readonly hasOpenEnd?: boolean;
  /** Its closing quote is missing. */
  readonly isUnterminated?: boolean;
  /** It is followed from where it is written, and no program gets to handle it first. A link of a document is. */
  readonly isUsedInPlace?: boolean;
  /** Its reader may depend on its exact spelling, although it is used in place. */
  readonly isSpellingSignificant?: boolean;
}

/** A URL as the running program or the browser sees it. */
export interface Occurrence extends Required<Omit<Place, keyof Access>>, Access {
  /** Where it stands in the file. */
  readonly span: Span;
  /** Its holes are what the language interpolates, and placeholders such as `{id}`. */
  readonly text: DecodedText;
  /** The same text, whose only holes are what the language really interpolates. */
  readonly literal: DecodedText;
  readonly isInTest: boolean;
  /** In a folder of tests or of their data. */
  readonly isAmongTests?: boolean;
  /** In a tag of a template engine, or in code that such an engine writes. */
  readonly isInTemplateTag: boolean;
  /** Where the outermost tag or literal around it starts: a comment can stand before that. */
  readonly hostStart: number;
}

/** Whether the whole URL is known, so that it can be looked up or requested. */
export function isComplete(occurrence: Occurrence): boolean {
  return !(occurrence.text.hasHoles || occurrence.hasOpenStart || occurrence.hasOpenEnd || occurrence.isUnterminated);
}

/** A place that a fragment can point to. */
export interface Anchor {
  /** `id` also stands for `{#id}` after a Markdown heading, and `name` for `<a name>`. */
  readonly kind: 'id' | 'name' | 'heading';
  /** The id, or the heading's words without their markup. Which slug a heading gets depends on the site. */
  readonly name: string;
  /** The id or the heading as written. */
  readonly text: DecodedText;
  /** A heading whose `{#id}` follows it as an anchor of its own. */
  readonly hasOwnId?: boolean;
  /** Of a Markdown heading: 1 to 6. */
  readonly level?: number;
  /** The attribute list that follows a heading or gives an id, as written: `{#id}`, `{: id="a" }`. */
  readonly attributes?: string;
}

/** The labels of a Markdown document's references, such as `shifts` in `[rota][shifts]`. */
export interface Labels {
  /** As their definitions spell them. */
  readonly defined: readonly string[];
  /** Each label that is used and not defined. These are no URLs, so they are not among the occurrences. */
  readonly missing: readonly Occurrence[];
  /** The document includes another, which may define more. */
  readonly hasIncludes: boolean;
}

/** A string literal or an attribute's value, whether or not it holds a URL. */
export interface Literal {
  readonly text: DecodedText;
  readonly isQuoted: boolean;
  /** It is known to be a format, whose fields are holes in `text`. */
  readonly isFormat: boolean;
  /** It stands in the value of another string, as an attribute does in a program's HTML. */
  readonly isInString: boolean;
}
