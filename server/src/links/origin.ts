// What a document contributes to the meaning of its links.
import type { Analysis } from '../engine/analyze';
import { isComplete, type Occurrence, type Syntax, type Use } from '../extract/occurrence';
import { detach } from '../text/detach';
import type { SiteSetting } from './sites';

/** A version of a file, and the sites that its config names. */
export interface LinkDocument {
  readonly path: string;
  readonly analysis: Analysis;
  readonly sites: readonly SiteSetting[];
}

/** Plain data that holds no part of the document's text. */
export interface Origin {
  readonly path: string;
  readonly sites: readonly SiteSetting[];
  readonly isMarkdown: boolean;
  readonly isTemplate: boolean;
  readonly hasFrontMatter: boolean;
  readonly isWholePage: boolean;
  /** The `<base href>`. `null` if it has a hole. */
  readonly base: string | null | undefined;
}

export interface Link {
  readonly url: string;
  readonly use: Use;
  readonly syntax: Syntax;
}

export function originOf({ path, analysis, sites }: LinkDocument): Origin {
  const { language, isTemplate, base, text } = analysis;
  return {
    path,
    sites,
    isMarkdown: language.id === 'markdown' || language.id === 'mdx',
    isTemplate,
    hasFrontMatter: /^\uFEFF?(?:---|\+\+\+)[ \t]*[\r\n]/.test(text),
    isWholePage: /<(?:!doctype|html)/i.test(text.slice(0, 1000)),
    base: base && (isComplete(base) ? detach(base.text.value) : null),
  };
}

/** The link, if the occurrence is one that can lead to a file. */
export function linkOf(occurrence: Occurrence): Link | undefined {
  const { role, use, syntax, isInDocument, text } = occurrence;
  if (role === 'mention' || role === 'identifier' || use === 'origin' || !isComplete(occurrence)) return undefined;
  // Such as `<meta property="og:image">` and the entries of a sitemap.
  const isAbsoluteInMarkup = !isInDocument && (syntax === 'html' || syntax === 'xml') && /^https?:/i.test(text.value);
  return isInDocument || isAbsoluteInMarkup ? { url: text.value, use, syntax } : undefined;
}
