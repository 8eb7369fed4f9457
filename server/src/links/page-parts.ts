import type { Origin } from './origin';
import { extensionOf, relativePath } from './paths';

const TEMPLATE_FOLDER = /(?:^|\/)(?:templates?|_?layouts|_?includes|_?partials|overrides)\//i;
const TEMPLATE_FILE = /\.(?:component|tmpl|tpl|template|inc|partial)\.html$/i;
const PASTED_MARKDOWN =
  /(?:^|\/)(?:issue_template|pull_request_template|merge_request_templates|_?includes|_?snippets)[./]/i;

/** Whether a document's name or place shows that its text ends up somewhere else. */
export function isPartOfPage(origin: Origin, top: string, isInNamedSite: boolean): boolean {
  const { path, isMarkdown, hasFrontMatter, isWholePage } = origin;
  const place = relativePath(top, path);
  if (isMarkdown) return PASTED_MARKDOWN.test(place);
  if (extensionOf(path) === 'css') return false;
  // A built site may well have pages about templates.
  const isPlacedAsOne = TEMPLATE_FOLDER.test(place) && !(isWholePage && isInNamedSite);
  return hasFrontMatter || isPlacedAsOne || TEMPLATE_FILE.test(place);
}
