import { linkTo, showPath } from './link-paths';
import { defineRule } from './rule';

export const missingFile = defineRule({
  name: 'missing-file',
  severity: 'error',
  explanation: `A link leads to a local file that does not exist.

The file is looked up as a browser and a static server would: from the page or its \`<base>\`, without the query, with
percent-escapes decoded, and through index pages and clean URLs. In the sources of a documentation site it is looked up
among the pages that the generator would build, and in an application among its public files. A link whose target cannot
be known is not reported. It is counted as unchecked.`,
  example: { wrong: '<a href="abuot.html">', right: '<a href="about.html">' },
  fix: 'For review: link to the file with the nearest name.',
  checkTarget(target, url, report) {
    const missing = target.kind === 'file' && target.missingFile;
    if (!missing || missing.cause === 'case') return;
    const { cause, nearest } = missing;
    // With no path of its own, the link has that of the page's base.
    const name = url.path.text === '' ? 'The page that this link leads to' : showPath(url);
    const fix = linkTo(nearest, url);
    if (cause === 'dangling') {
      report(url.path.span, `${name} is a symbolic link to a file that does not exist.`);
    } else if (cause === 'base-path') {
      const advice = fix ? `: write ${fix.shown}` : '';
      report(url.path.span, `${name} lacks the path that the site is published under${advice}.`, fix);
    } else if (cause === 'unpublished') {
      const advice = fix ? `Did you mean ${fix.shown}?` : 'Publish it, or link to its full URL.';
      report(url.path.span, `${name} exists, but the site does not have it at this address. ${advice}`, fix);
    } else if (cause === 'unicode') {
      const advice = fix ? `: write ${fix.shown}, or rename the file` : '';
      const message = `${name} and the file's name look the same but differ in Unicode normal form (NFC and NFD)`;
      report(url.path.span, `${message}, so most servers will not find it${advice}.`, fix);
    } else {
      report(url.path.span, `${name} does not exist.${fix ? ` Did you mean ${fix.shown}?` : ''}`, fix);
    }
  },
});
