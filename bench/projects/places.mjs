// Where a fault can be planted. This shares no code with URLScope, so a link that it overlooks counts as a miss.
import { placesInApplication, repeatsInApplication } from './application-places.mjs';

/** What makes a name wrong. No real name has it. */
export const MARK = 'zqx';

const IS_MARKDOWN = /\.(?:md|mdx|markdown)$/;
const IS_APPLICATION = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|html|ejs|hbs|pug|j2|jinja2?|py)$/;
/** Tests hold wrong links on purpose, and the links of what is built or vendored are not the project's. */
const LEFT_OUT = [
  /(?:^|\/)(?:\.[^/]+|__\w+__|tests?|e2e|cypress|fixtures?|testdata|vendor|dist)\//,
  /(?:^|\/)(?:_?build|coverage)\/.*\.(?:js|html)$/,
  /\.(?:test|spec|stories|min)\./,
  /(?:^|\/)(?:conftest|tests?|test_\w+)\.py$/,
];

const MARKDOWN_LINKS = [
  /\]\(<?([^\s()<>]+)/dg, // [text](link)
  /^ {0,3}\[[^\]^][^\]\n]*\]: +<?([^\s<>]+)/dgm, // [label]: link
  /<[A-Za-z][^<>]*?\s(?:href|src|to)="([^"]+)"/dg,
  /\{\{[<%] *(?:rel)?ref +"([^"]+)"/dg,
  /\{%-? *(?:link|post_url) +([^\s%]+)/dg,
  /\]\(\{\{ *["']([^"']+)["'] *\| *relative_url/dg,
  /\]\(\{\{ *site\.baseurl *\}\}([^\s()]+)/dg,
];
const NOT_PROSE = [
  /^---\r?\n[\s\S]*?\n---/g, // Front matter.
  /^[ \t>]*(?:[-*] +|\d+\. +)?(`{3,}|~{3,})[^`\n]*\n[\s\S]*?^[ \t>]*\1[`~]*[ \t]*\r?$/gm,
  /<!--[\s\S]*?-->|\{\/\*[\s\S]*?\*\/\}/g,
  /\{%-? *(highlight|comment)\b[\s\S]*?\{%-? *end\1/g,
  /(`+)(?:[^`\n]|\n(?!\s*\n))+?\1/g,
];
/** In these, a fragment is up to the viewer. */
const IS_NO_PAGE = /\.(?:png|jpe?g|gif|svg|webp|pdf|mp4|[jt]sx?|py|rs|go|json|ya?ml)#/;
const IS_REMOTE = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

function blanked(text, patterns) {
  return patterns.reduce((rest, pattern) => rest.replace(pattern, (part) => part.replace(/[^\n]/g, ' ')), text);
}

function* linksIn(text, patterns) {
  for (const pattern of patterns) {
    for (const match of text.matchAll(pattern)) {
      if (!IS_REMOTE.test(match[1])) yield { url: match[1], start: match.indices[1][0] };
    }
  }
}

function* placesInMarkdown(text) {
  for (const { url, start } of linksIn(blanked(text, NOT_PROSE), MARKDOWN_LINKS)) {
    if (/[{}$]/.test(url)) continue;
    const name = /[\p{L}\p{N}](?=(?:\.\w+)?\/?$)/du.exec(url.replace(/[?#].*/, ''));
    if (name) yield { kind: 'page', url, offset: start + name.index };
    if (/#[\p{L}\p{N}_]/u.test(url) && !IS_NO_PAGE.test(url))
      yield { kind: 'fragment', url, offset: start + url.indexOf('#') + 1 };
  }
}

export function mayHavePlaces(file) {
  return (IS_MARKDOWN.test(file) || IS_APPLICATION.test(file)) && !LEFT_OUT.some((pattern) => pattern.test(file));
}

/** `{ kind, url, offset, line }` for each place where `MARK` breaks a link. `known` are the paths of the project's links. */
export function placesIn(file, text, known = new Set()) {
  const places = IS_MARKDOWN.test(file)
    ? [...placesInMarkdown(text)]
    : [...placesInApplication(text, blanked), ...repeatsInApplication(text, blanked, known)];
  let [line, counted] = [1, 0];
  return places
    .sort((a, b) => a.offset - b.offset)
    .map((place) => {
      line += text.slice(counted, place.offset).split('\n').length - 1;
      counted = place.offset;
      return { ...place, line };
    });
}
