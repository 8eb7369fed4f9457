// Which anchor a fragment points to.
import { getOrAdd } from '../text/collections';
import { unquote } from '../uri/percent';
import { Speller } from './nearest';
import type { SlugStyle } from './slugs';

/** The top of the page, the usual ways to lead nowhere, routes, a script's parameters and ranges of lines. */
const NEEDS_NO_ANCHOR = /^(?:(?:|top|0|_|none|nogo)$|[/!?]|[\w.[\]-]+=|L?\d+(?:C\d+)?-L?\d+(?:C\d+)?$)/i;
/** What renderers and code hosts add to a Markdown page: lines, footnotes and the page itself. */
const ADDED_TO_MARKDOWN = /^(?:L\d+$|(?:user-content-)?fn(?:ref)?\d*[-:]|readme(?:-ov-file)?$|__codelineno-|__tabbed_)/;

/** The part of a fragment that names an anchor: all but a text directive. */
export function anchorPartOf(fragment: string): string {
  const directive = fragment.indexOf(':~:');
  return directive < 0 ? fragment : fragment.slice(0, directive);
}

/** Whether the fragment leads nowhere unless the page has an anchor for it. */
export function needsAnchor(fragment: string, markdown?: SlugStyle): boolean {
  const name = unquote(anchorPartOf(fragment));
  return !NEEDS_NO_ANCHOR.test(name) && !(markdown && ADDED_TO_MARKDOWN.test(name));
}

const looseNames = new WeakMap<ReadonlySet<string>, Map<string, string>>();

/** What all slugs of a heading have in common: its letters, without accents or a leading number. */
function loosen(name: string): string {
  const letters = name.normalize('NFKD').replace(/[^\p{L}\p{N}]/gu, '');
  return letters.toLowerCase().replace(/^\d+(?=\D)/, '');
}

function matchLoosely(name: string, names: ReadonlySet<string>): string | undefined {
  const loose = getOrAdd(looseNames, names, () => new Map(Array.from(names, (each) => [loosen(each), each])));
  return loose.get(loosen(name));
}

/** The name that the fragment selects. `markdown` is the page's style of slugs, and absent for HTML. */
export function matchAnchor(fragment: string, names: ReadonlySet<string>, markdown?: SlugStyle): string | undefined {
  const written = anchorPartOf(fragment);
  if (names.has(written)) return written;
  const name = unquote(written);
  if (names.has(name)) return name;
  if (markdown === 'unknown') return matchLoosely(name, names);
  if (markdown !== 'github') return undefined;
  // GitHub puts a prefix before each id, and it and VS Code's preview forgive capitals.
  const bare = name.replace(/^user-content-/, '');
  return [bare, bare.toLowerCase(), `user-content-${name}`].find((each) => names.has(each));
}

export function nearestAnchor(fragment: string, names: ReadonlySet<string>, speller: Speller): string | undefined {
  const name = unquote(anchorPartOf(fragment));
  const similar = speller.nearest(name, names) ?? (loosen(name) === '' ? undefined : matchLoosely(name, names));
  // Words were added to the heading.
  return similar ?? speller.take(names, 1, (each) => each.startsWith(`${name}-`))[0];
}

/** Present if an HTML page with these anchors has none for the fragment. */
export function missingFragment(
  fragment: string,
  names: ReadonlySet<string>,
  speller = new Speller(),
): { nearest: string | undefined } | undefined {
  if (!needsAnchor(fragment) || matchAnchor(fragment, names) !== undefined) return undefined;
  return { nearest: nearestAnchor(fragment, names, speller) };
}
