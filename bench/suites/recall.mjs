// Plants faults in the corpus's real URLs, one kind at a time, and reports the share that is found in each language.
// URLSCOPE_MISSES=FILE lists each miss there.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { CORPUS, ROOT } from '../measure.mjs';
import { FAULTS } from '../recall/faults.mjs';
import { findSites, languageOfFile } from '../recall/sites.mjs';

const { checkText } = createRequire(import.meta.url)(path.join(ROOT, 'dist/index.js'));

// So that one generated file does not outweigh the rest of its language.
const MOST_SITES_A_FILE = 20;

export default function recall() {
  const tallies = new Map();
  const misses = [];
  for (const { file, text, language } of corpusFiles()) {
    const sites = spreadEvenly(findSites(text, language), MOST_SITES_A_FILE);
    if (sites.length === 0) continue;
    const tally = tallies.get(language.name) ?? { files: 0, urls: 0, planted: 0, found: 0 };
    tallies.set(language.name, tally);
    tally.files++;
    tally.urls += sites.length;
    for (const fault of FAULTS) {
      for (const { isFound, line, excerpt } of plantAndCheck(file, text, sites, fault, language)) {
        tally.planted++;
        if (isFound) tally.found++;
        else misses.push([language.name, fault.name, `${file}:${line}`, excerpt].join('\t'));
      }
    }
  }
  if (tallies.size === 0) throw new Error(`no URLs in ${CORPUS}`);
  if (process.env.URLSCOPE_MISSES) fs.writeFileSync(process.env.URLSCOPE_MISSES, `${misses.join('\n')}\n`);
  return [...tallies.keys()].sort().map((name) => {
    const { files, urls, planted, found } = tallies.get(name);
    const detail = `${found} of ${planted} faults, in ${urls} URLs of ${files} files`;
    return { work: name, value: (100 * found) / planted, unit: '%', atLeast: 98, detail };
  });
}

function* corpusFiles() {
  for (const entry of fs.readdirSync(fs.realpathSync(CORPUS), { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    const language = entry.isFile() && languageOfFile(file);
    if (language) yield { file, text: fs.readFileSync(file, 'utf8'), language };
  }
}

function spreadEvenly(items, most) {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.floor((index * items.length) / most)]);
}

/** A fault is found if its own rule reports the changed part of its URL. */
function plantAndCheck(filename, original, sites, { rule, plant }, language) {
  let text = '';
  let copied = 0;
  const planted = [];
  for (const site of sites) {
    const edit = plant(site, language);
    if (!edit) continue;
    const start = text.length + site.start - copied;
    text += original.slice(copied, edit.start) + edit.text;
    copied = edit.end;
    planted.push({ start, end: text.length + Math.max(0, site.pathStart - edit.end) });
  }
  if (planted.length === 0) return [];
  text += original.slice(copied);
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const reported = checkText(text, { filename })
    .filter((finding) => finding.rule === rule)
    .map(({ line, column }) => lineStarts[line - 1] + column - 1);
  return planted.map(({ start, end }) => ({
    isFound: reported.some((offset) => start <= offset && offset < end),
    line: lineStarts.findLastIndex((lineStart) => lineStart <= start) + 1,
    excerpt: text.slice(Math.max(0, start - 50), end + 60).replace(/\s+/g, ' '),
  }));
}
