// The addresses that a host answers by a rule and not with a file.

/** The sources in a `_redirects` file, as Netlify and Cloudflare Pages read it. */
export class Redirects {
  private readonly exact = new Set<string>();
  private readonly patterns: string[][] = [];

  constructor(text: string) {
    for (const line of text.split('\n')) {
      const [from = '', to, status = ''] = line.trim().split(/\s+/);
      // A rule that answers 404 leads to the error page.
      if (!from.startsWith('/') || to === undefined || status.startsWith('404')) continue;
      const source = from.replace(/^\/|\/$/g, '');
      if (/(?:^|\/):|\*$/.test(source)) this.patterns.push(source.split('/'));
      else this.exact.add(source);
    }
  }

  /** `path` starts from the site's root, and has no `/` at either end. */
  covers(path: string): boolean {
    const names = path.split('/');
    return this.exact.has(path) || this.patterns.some((pattern) => matches(pattern, names));
  }
}

function matches(pattern: readonly string[], names: readonly string[]): boolean {
  for (const [index, segment] of pattern.entries()) {
    const name = names[index];
    if (segment.endsWith('*')) return (name ?? '').startsWith(segment.slice(0, -1));
    if (name === undefined || !(segment.startsWith(':') || segment === name)) return false;
  }
  return pattern.length === names.length;
}
