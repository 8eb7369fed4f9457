// The ids that Markdown renderers give to headings.
import { slug as githubSlug } from 'github-slugger';
import { increment } from '../text/collections';

/** `unknown` is for a renderer or a setting whose rules are not known here. Its slugs are taken to be near GitHub's. */
export type SlugStyle = 'github' | 'docusaurus' | 'mkdocs' | 'hugo' | 'unknown';

export interface Heading {
  readonly name: string;
  readonly hasOwnId?: boolean | undefined;
}

function mkdocsSlug(heading: string): string {
  const ascii = heading.normalize('NFKD').replace(/[^\w\t\n\v\f\r -]/g, '');
  return ascii
    .trim()
    .toLowerCase()
    .replace(/[-\s]+/g, '-');
}

function hugoSlug(heading: string): string {
  const kept = heading.trim().replace(/[^\p{L}\p{Nd}_ -]/gu, '');
  return kept.toLowerCase().replaceAll(' ', '-') || 'heading';
}

const OWN_SLUGS: Partial<Record<SlugStyle, (heading: string) => string>> = { mkdocs: mkdocsSlug, hugo: hugoSlug };

/**
 * The slug of each heading of a page, in order, with duplicates numbered. A heading with an id of its own has none,
 * except on GitHub, which does not know `{#id}`.
 */
export function slugsOf(headings: readonly Heading[], style: SlugStyle): (string | undefined)[] {
  const slugOf = OWN_SLUGS[style] ?? githubSlug;
  const separator = style === 'mkdocs' ? '_' : '-';
  const duplicates = new Map<string, number>(style === 'mkdocs' ? [['', 0]] : []);
  return headings.map(({ name, hasOwnId }) => {
    if (hasOwnId && style !== 'github' && style !== 'unknown') return undefined;
    const plain = slugOf(name);
    let slug = plain;
    while (duplicates.has(slug)) slug = plain + separator + increment(duplicates, plain);
    duplicates.set(slug, 0);
    return slug;
  });
}
