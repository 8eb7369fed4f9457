// A text search also finds the paths of other people's servers. This tells them from the project's own by their names
// alone. It shares no code with URLScope, so a route that URLScope cannot read still counts.

const BELOW_ROUTES = /(?:^|\/)(?:app|pages|routes|server\/api)\/(.*)\.(?:[jt]sx?|vue|svelte|astro|mdx?)$/;
const DECLARES =
  /(?:\b(?:app|\w*[rR]outer)\.\w+\(|^\s*@[\w.]+\(|prefix\s*=|\bpath\s*[=:]|\broute\()\s*\{?\s*["'`]([^"'`\n]*)/gm;

/** The names of its files, and the names in the paths that it declares by a folder or in code. */
export function namesOfProject(files, texts) {
  const paths = [
    ...files.map((file) => BELOW_ROUTES.exec(file)?.[1] ?? ''),
    ...texts.flatMap((text) => Array.from(text.matchAll(DECLARES), ([, path]) => path)),
  ];
  return new Set([...files.map((file) => file.split('/').at(-1)), ...paths.flatMap((path) => path.split(/[^\w-]+/))]);
}

/** The whole name that an offset lies in. */
export function nameAt(text, offset) {
  return /[\w.-]*$/.exec(text.slice(Math.max(0, offset - 200), offset))[0] + /^[\w.-]*/.exec(text.slice(offset))[0];
}
