// Plants faults in the corpus's real URLs, one kind at a time, and reports the share that is found in each language.
// URLSCOPE_MISSES=FILE lists each miss there, and URLSCOPE_CORPUS=FOLDER measures on other code.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { CORPUS, ROOT } from '../measure.mjs';
import { FAULTS } from '../recall/faults.mjs';
import { findSites, languageOfFile } from '../recall/sites.mjs';

const { checkText } = createRequire(import.meta.url)(path.join(ROOT, 'dist/index.js'));

// So that one generated file does not outweigh the rest of its language.
const MOST_SITES_A_FILE = 20;
const MOST_FILES_A_LANGUAGE = 200;
const LARGEST_FILE = 1_000_000;

export default function recall() {
  const misses = [];
  const rows = [...filesByLanguage()].map(([language, all]) => {
    const files = spreadEvenly(all, MOST_FILES_A_LANGUAGE);
    const results = files.flatMap(({ file, sites }) => {
      const text = fs.readFileSync(file, 'utf8');
      return FAULTS.flatMap((fault) => plantAndCheck(file, text, sites, fault, language));
    });
    const missed = results.filter(({ isFound }) => !isFound);
    misses.push(...missed.map(({ description }) => `${language.name}\t${description}\n`));
    const found = results.length - missed.length;
    const urls = files.reduce((sum, { sites }) => sum + sites.length, 0);
    const detail = `${found} of ${results.length} faults, in ${urls} URLs of ${files.length} files`;
    return { work: language.name, value: (100 * found) / results.length, unit: '%', atLeast: 98, detail };
  });
  if (rows.length === 0) throw new Error(`no URLs in ${CORPUS}`);
  if (process.env.URLSCOPE_MISSES) fs.writeFileSync(process.env.URLSCOPE_MISSES, misses.join(''));
  return rows.sort((a, b) => a.work.localeCompare(b.work));
}

function filesByLanguage() {
  const byLanguage = new Map();
  const entries = fs.readdirSync(fs.realpathSync(CORPUS), { recursive: true, withFileTypes: true });
  for (const file of entries
    .flatMap((entry) => (entry.isFile() ? [path.join(entry.parentPath, entry.name)] : []))
    .sort()) {
    const language = languageOfFile(file);
    if (!language || fs.statSync(file).size > LARGEST_FILE) continue;
    const sites = spreadEvenly(findSites(fs.readFileSync(file, 'utf8'), language), MOST_SITES_A_FILE);
    if (sites.length === 0) continue;
    if (!byLanguage.has(language)) byLanguage.set(language, []);
    byLanguage.get(language).push({ file, sites });
  }
  return byLanguage;
}

function spreadEvenly(items, most) {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.floor((index * items.length) / most)]);
}

/** A fault is found if its own rule reports the changed part of its URL. */
function plantAndCheck(filename, original, sites, { name, rule, plant }, language) {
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
  return planted.map(({ start, end }) => {
    if (reported.some((offset) => start <= offset && offset < end)) return { isFound: true };
    const line = lineStarts.findLastIndex((lineStart) => lineStart <= start) + 1;
    const excerpt = text.slice(Math.max(0, start - 50), end + 60).replace(/\s+/g, ' ');
    return { isFound: false, description: `${name}\t${filename}:${line}\t${excerpt}` };
  });
}
