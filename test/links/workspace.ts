import { analyze } from '../../server/src/engine/analyze';
import { check } from '../../server/src/engine/check';
import { LocalLinks } from '../../server/src/links/local-links';
import { sitesOf } from '../../server/src/links/sites';
import { applyEdits } from '../../server/src/text/span';
import { MemoryFiles } from './memory-files';

export const ROOT = '/work';
const LINK_RULES = ['missing-file', 'wrong-case', 'missing-fragment'];

/** A workspace in memory. Names are relative to it, and `sites` are as in a config file. */
export function workspaceOf(entries, sites = []) {
  const absolute = (name) => (name.startsWith('/') ? name : `${ROOT}/${name}`);
  const files = new MemoryFiles(Object.fromEntries(Object.entries(entries).map(([name, e]) => [absolute(name), e])));
  const documentOf = (name) => {
    const path = absolute(name);
    const analysis = analyze(files.read(path).text, { filename: path });
    return { path, analysis, sites: sitesOf({ directory: ROOT, sites }) };
  };
  return { files, links: new LocalLinks(files, [ROOT]), documentOf };
}

export function linkProblems(document, targets) {
  const { problems, unchecked, notices } = check(document.analysis, undefined, targets);
  if (notices.length > 0) throw new Error(notices.join('\n'));
  return { problems: problems.filter(({ rule }) => LINK_RULES.includes(rule)), unchecked };
}

/** Checks the first file. */
export function checkFirst(entries, sites) {
  const { links, documentOf } = workspaceOf(entries, sites);
  const document = documentOf(Object.keys(entries)[0]);
  return { ...linkProblems(document, links.targetsOf(document)), text: document.analysis.text };
}

/** `rule url` for each finding in the first file, then `unchecked reason` for each link that is counted so. */
export function verdicts(entries, sites) {
  const { problems, unchecked } = checkFirst(entries, sites);
  return [
    ...problems.map(({ rule, occurrence }) => `${rule} ${occurrence.text.value}`),
    ...unchecked.map((target) => `unchecked ${target.unchecked}`),
  ];
}

/** The first file with its suggestions taken. */
export function suggested(entries, sites) {
  const { problems, text } = checkFirst(entries, sites);
  return applyEdits(
    text,
    problems.flatMap(({ fix }) => fix?.edits ?? []),
  );
}

export const hrefs = (...urls) => urls.map((url) => `<a href="${url}">x</a>`).join('\n');
export const images = (...urls) => urls.map((url) => `<img src="${url}">`).join('\n');
export const markdownLinks = (...urls) => urls.map((url) => `[x](${url})`).join('\n');
