import { linkTo, showPath } from './link-paths';
import { defineRule } from './rule';

export const wrongCase = defineRule({
  name: 'wrong-case',
  severity: 'error',
  explanation: `A link differs from its file's name in upper and lower case.

It works on Windows and macOS, and breaks on most servers and on GitHub. Names are compared as they are stored, so the
result is the same on every system.`,
  example: { wrong: '<a href="About.html">', right: '<a href="about.html">' },
  fix: "For review: write the file's own name. Renaming the file may be the better cure.",
  checkTarget(target, url, report) {
    const missingFile = target.kind === 'file' ? target.missingFile : undefined;
    if (missingFile?.cause !== 'case') return;
    const fix = linkTo(missingFile.nearest, url);
    const name = url.path.text === '' ? "The page's base" : showPath(url);
    const advice = fix ? `: write ${fix.shown}` : '';
    report(url.path.span, `${name} has the wrong letter case, so most servers will not find it${advice}.`, fix);
  },
});
