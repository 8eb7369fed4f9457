// The tags with which the templates of Flask, FastAPI and Django name a static file.
import type { Language } from '../../extract/language';
import { html } from '../../extract/languages/html';
import { jinja } from '../../extract/languages/templates';
import { languageOf } from '../../extract/registry';
import type { Page } from '../../links/project';
import { getOrAdd } from '../../text/collections';
import { anyOf } from '../../text/search';
import { type TagSyntax, withTags } from './tag-links';

export const STATIC_LINK = 'static';

const START = anyOf(
  [
    /^\{\{-?\s*(?:[\w.]+ or )?url_for\(\s*["']static["']\s*,\s*(?:filename|path)\s*=\s*["']([^"'{}%]*)["']\s*[,)][^{}|]*\}\}/,
    /^\{%-?\s*static\s+["']([^"'{}%]*)["']\s*-?%\}/,
  ],
  'd',
);

const STATIC_TAGS: TagSyntax = {
  read: () => ({ links: [], hidden: [] }),
  startOf(url) {
    const match = START.exec(url);
    const [start, end] = match?.indices?.[1] ?? match?.indices?.[2] ?? [];
    if (!match || start === undefined || end === undefined) return undefined;
    return { form: STATIC_LINK, end: match[0].length, path: { start, end }, isFileName: true };
  },
};

const TEMPLATE_LANGUAGES: readonly Language[] = [html, jinja];

const pages = new WeakMap<readonly string[], Map<Language, Page>>();

/** It is the same object for the same list. Nothing for another kind of file, and where there is no folder. */
export function withStaticTags(path: string, folders: readonly string[]): Page | undefined {
  const [root, ...overlays] = folders;
  const language = languageOf({ filename: path });
  if (root === undefined || !TEMPLATE_LANGUAGES.includes(language)) return undefined;
  const known = getOrAdd(pages, folders, () => new Map());
  return getOrAdd(known, language, () => ({
    language: withTags(language, STATIC_TAGS),
    sitesOfForms: { [STATIC_LINK]: { root, overlays, prefix: '/' } },
  }));
}
