/** Why the target of a local link cannot be known. */
export type UncheckedReason = 'no-root' | 'outside' | 'template' | 'route' | 'built' | 'bundler' | 'no-index';

/** What the links are, and how to get them checked. Each follows a count: "12 …". */
export const UNCHECKED_ADVICE: Readonly<Record<UncheckedReason, string>> = {
  'no-root': 'starting with "/": name the root of the site with --root, or with "sites" in .urlscope.json',
  outside: 'leading out of the site or the checked folders: check from a folder above, or add the other site',
  template: 'in templates or programs: check the pages that they produce',
  route: 'to routes of an application or a documentation site: check the built site, or crawl it',
  built: 'to files or anchors that a build step or a script makes: check the built site',
  bundler: 'to paths that a bundler resolves: check the built site',
  'no-index': 'to folders without an index page, which only some servers list: add one, or crawl the site',
};
