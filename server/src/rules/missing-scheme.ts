import { defineRule, replaceWith } from './rule';

// Only endings that are no common file type: `.md`, `.py`, `.sh`, `.rs` and `.pl` are countries too.
const DOMAINS = 'com|net|edu|gov|io|info|biz|eu|co\\.uk|org\\.uk|ac\\.uk|gov\\.uk';
// These also end the names of files and folders (`notes.org`, `index.de`, `Mail.app`), so a path must follow.
const DOMAINS_BEFORE_PATH = 'dev|de|fr|nl|jp|cn|ru|br|ch|au|ca|uk|gg|ly|me|tv|co|be';
const LABELS = String.raw`(?:[a-z\d][a-z\d-]{0,62}\.){1,8}`;
const END = String.raw`(?::\d+)?(?=$|[/?#])`;
const STARTS_WITH_HOST = new RegExp(
  [
    String.raw`^www\d?\.(?!(?:html?|md|php|png|svg|js|css|txt|pdf)(?:$|[?#]))${LABELS}(?!html?\b|md\b|png\b)[a-z]{2,20}${END}`,
    `^${LABELS}(?:${DOMAINS}|org)${END}`,
    String.raw`^${LABELS}(?:${DOMAINS_BEFORE_PATH})(?=/\w)`,
    String.raw`^(?:localhost|${LABELS}[a-z]{2,20}(?=:\d{2,5}/)|\d{1,3}(?:\.\d{1,3}){3}):\d{2,5}(?=$|[/?#])`,
  ].join('|'),
  'i',
);
const EMAIL = new RegExp(
  String.raw`^[\w.+-]{1,64}@(?![\d.]+x?\.)${LABELS}(?!(?:png|jpe?g|gif|svg|webp|avif|html?|md|js|css|json|txt|pdf)\b)[a-z]{2,20}(?=$|\?)`,
  'i',
);
// Documents that link to their neighbours in Org mode, or to an Info manual.
const FILE_OF_DOCUMENT = /^(?:readme|index|changelog|news|notes|todo|contributing|license)\.(?:org|info)\b/i;

export const missingScheme = defineRule({
  name: 'missing-scheme',
  severity: 'warning',
  explanation: `A link that starts with a host name or is an email address needs a scheme, or it is read as a file beside the page.

If a file or folder does have such a name, start the link with \`./\`.`,
  example: { wrong: '<a href="www.example.org">', right: '<a href="https://www.example.org">' },
  fix: 'For review: puts `https://` or `mailto:` in front, or `http://` before a port.',
  reference: '[RFC 3986, section 4.5](https://www.rfc-editor.org/rfc/rfc3986#section-4.5)',
  stops: 'all',
  check(url, report) {
    const { masked } = url;
    if (!url.isParsedAsUrl || url.occurrence.use === 'module' || FILE_OF_DOCUMENT.test(masked)) return;
    const host = STARTS_WITH_HOST.exec(masked)?.[0];
    const found = host ?? EMAIL.exec(masked)?.[0];
    if (found === undefined) return;
    const scheme = host === undefined ? 'mailto:' : /:(?!443$)\d+$/.test(host) ? 'http://' : 'https://';
    const reading = url.scheme ? `"${url.show(url.scheme.span)}" is read as one` : 'this is read as the name of a file';
    report(
      { start: 0, end: found.length },
      `Without a scheme, ${reading}: start it with "${scheme}".`,
      replaceWith({ start: 0, end: 0 }, scheme, `Start with "${scheme}"`),
    );
  },
});
