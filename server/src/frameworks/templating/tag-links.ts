// Links that are written with a template's tags: `{% link a.md %}` names a source, and `{{ base }}/a/` a route.
import type { Collector } from '../../extract/collector';
import type { Language } from '../../extract/language';
import type { Place, Use } from '../../extract/occurrence';
import { getOrAdd } from '../../text/collections';
import { type DecodedText, HOLE } from '../../text/decoded-text';
import { anyOf, firstIndexWhere, matchAt } from '../../text/search';
import type { Span } from '../../text/span';
import { decodeMatches, TextBuilder } from '../../text/text-builder';
import { percentEncode, unquote } from '../../uri/percent';

/** A tag that is a link wherever it stands. */
export interface TagLink {
  readonly tag: Span;
  readonly name: Span;
  readonly form: string;
  readonly use: Use;
  /** The tag prints the target's address, so a fragment may follow it. */
  readonly printsAddress?: boolean;
}

/** What the tags at the start of a URL do. */
export interface UrlStart {
  readonly form: string;
  /** Where the tags end. */
  readonly end: number;
  /** The path that they hold, if it does not follow them. */
  readonly path?: Span | undefined;
  /** The tags encode that path, so it is written as the file is named. */
  readonly isFileName?: boolean;
}

export interface TagSyntax {
  /** `hidden` are the blocks that show code or print nothing. Both lists are in order. */
  read(text: string): { readonly links: readonly TagLink[]; readonly hidden: readonly Span[] };
  startOf(url: string): UrlStart | undefined;
  /** It matches a tag that prints the address which the generator itself gave a page. Such a link cannot be wrong. */
  readonly ownAddress?: RegExp;
  /** For a URL without tags, whose meaning depends on the text before it. */
  formOf?(url: string, before: () => string): string | undefined;
}

const FRAGMENT_AFTER_TAG = /\/?(#[^\s"'`<>(){}[\]]+)(?=[\s"')>]|$)/y;
const NOT_IN_URLS = /[ "%<>[\\\]^`{|}]/g;
const ENDS_TAG_OR_LINK = /["'`<>{}\r\n]|%\}/;
const COMPUTED_DEFINITION = /^[ \t]*\[[^\]\n]{0,100}\{\{[^\]\n]{1,200}\]:/m;
/** `?v={{ time }}` after a style sheet's name, or `{{ if a }}?{{ time }}{{ end }}`, only keeps it out of caches. */
const VERSION_QUERY = anyOf([
  /\?[^#]*$/,
  /\{[{%]-?\s*(?:if|with)\b[^{}]{1,200}[%}]\}\?(?![^#]*\belse\b)[^#]*\bend(?:if)?\s*-?[%}]\}$/,
]);
const dialects = new WeakMap<TagSyntax, WeakMap<Language, Language>>();

/** The language as it is read after the template engine. It is the same object each time. */
export function withTags(language: Language, syntax: TagSyntax): Language {
  const scan = (text: DecodedText, collector: Collector): void => {
    const { links, hidden } = syntax.read(text.value);
    for (const link of links) addTagLink(text, link, collector);
    for (const { start, end } of hidden)
      if (language.id === 'markdown') collector.prose(text.slice(start, end), 'markdown');
    collector.reread = (written, place) => {
      if (!written.hasHoles) {
        const form = syntax.formOf?.(written.value, () => textBefore(written, text));
        return [written, form ? { ...place, form } : place];
      }
      const span = text.fromSource(written.toSource());
      const link = links[firstIndexWhere(links.length, (index) => (links[index] as TagLink).tag.end > span.start)];
      if ((link && link.tag.start < span.end) || syntax.ownAddress?.test(written.value)) return undefined;
      return afterTags(text, written, place, syntax) ?? [written, place];
    };
    language.scan(text.withHoles(hidden), collector);
    collector.reread = undefined;
    if (collector.labels && COMPUTED_DEFINITION.test(text.value))
      collector.labels = { ...collector.labels, missing: [] };
  };
  const known = getOrAdd(dialects, syntax, () => new WeakMap());
  return getOrAdd(known, language, () => ({ ...language, scan }));
}

function textBefore(url: DecodedText, text: DecodedText): string {
  const { start } = text.fromSource(url.toSource());
  return text.value.slice(Math.max(0, start - 100), start);
}

function addTagLink(text: DecodedText, { tag, name, form, use, printsAddress }: TagLink, collector: Collector): void {
  const builder = new TextBuilder(text, name.start);
  const after = printsAddress ? matchAt(FRAGMENT_AFTER_TAG, text.value, tag.end) : null;
  const end = after ? tag.end + after[0].length : name.end;
  // A resource's name is a URL already.
  const isFileName = use !== 'resource';
  builder.decode(name.start, name.end, isFileName ? NOT_IN_URLS : / /g, ([character]) => percentEncode(character));
  if (after) builder.replace(name.end, end - (after[1] as string).length);
  const url = builder.build(end, (written) => withinTag(isFileName ? unquote(written) : written));
  collector.within({ hostStart: text.offsetInSource(tag.start) }, () => {
    collector.url(url, { role: 'link', syntax: 'html', use, isInDocument: true, isSpellingSignificant: true, form });
  });
}

function withinTag(text: string): string | undefined {
  return ENDS_TAG_OR_LINK.test(text) ? undefined : text;
}

/** The URL without the tags at its start, if all the rest is known. Else its form still tells how it starts. */
function afterTags(
  text: DecodedText,
  written: DecodedText,
  place: Place,
  syntax: TagSyntax,
): [DecodedText, Place] | undefined {
  const { start, end } = text.fromSource(written.toSource());
  const url = text.value.slice(start, end);
  const tags = place.role === 'link' && url === written.value ? syntax.startOf(url) : undefined;
  if (!tags) return undefined;
  const formed = { ...place, form: tags.form };
  const hole = written.masked.indexOf(HOLE, tags.end);
  const query = hole >= 0 && place.use === 'resource' ? VERSION_QUERY.exec(url.slice(tags.end)) : null;
  const length = query ? tags.end + query.index : url.length;
  if (hole >= 0 && hole < length) return [written, formed];
  const builder = new TextBuilder(text, start + (tags.path?.start ?? tags.end));
  if (tags.path) {
    builder.decode(start + tags.path.start, start + tags.path.end, / /g, () => '%20');
    builder.replace(start + tags.path.end, start + tags.end);
  }
  const rest = decodeMatches(
    builder.build(start + length),
    /&amp;/g,
    () => '&',
    (each) => (tags.isFileName ? withinTag(unquote(each)) : /[\s()]/.test(each) ? undefined : withinTag(each)),
  );
  return /^(?:[?#]|$)/.test(rest.value) ? [written, formed] : [rest, formed];
}
