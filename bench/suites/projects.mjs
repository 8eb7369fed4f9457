// How well the links of real projects are checked, with no configuration: npm run bench -- projects DIR…
// `DIR:docs` measures one folder of a checkout. PLANTS sets how many faults of each kind are planted, and SEED which.
// A fault is three letters put into a name. With FAULT=swap, two letters of the name change places.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CLI, runProcess } from '../measure.mjs';
import { nameAt, namesOfProject } from '../projects/own-names.mjs';
import { MARK, mayHavePlaces, placesIn } from '../projects/places.mjs';

const PLANTS = Number(process.env.PLANTS ?? 60);
const SEED = process.env.SEED ?? '1';
const SWAPS = process.env.FAULT === 'swap';
const MOST_LISTED = Number(process.env.LISTED ?? 40);
const LINK_RULES = ['missing-file', 'wrong-case', 'missing-fragment', 'missing-route', 'wrong-method'];
/** A fault in any string may change a route, which would disturb the links to it. */
const KINDS_PLANTED_TOGETHER = [['page', 'fragment', 'route', 'request', 'file'], ['string']];
const KINDS_WITH_OWN_NAMES = ['route', 'request', 'file'];
const HINT = 'route-typo';

export default async function* projects(checkouts) {
  if (checkouts.length === 0) throw new Error('name the checkouts: npm run bench -- projects DIR…');
  for (const checkout of checkouts) {
    const [, folder, part = '.'] = /^(.{2,}?)(?::([^:]+))?$/.exec(checkout);
    yield* await measure(path.resolve(process.env.INIT_CWD ?? '.', folder), part);
  }
}

async function measure(folder, part) {
  const name = path.join(path.basename(folder), part);
  const original = await check(folder, part);
  const findings = original.findings.filter(({ rule }) => [...LINK_RULES, 'undefined-reference', HINT].includes(rule));
  const rows = [followedRow(name, original, findings)];
  for (const kinds of KINDS_PLANTED_TOGETHER)
    rows.push(...caughtRows(name, ...(await checkPlanted(folder, part, kinds, findings))));
  return rows;
}

async function checkPlanted(folder, part, kinds, findings) {
  const copy = fs.mkdtempSync(path.join(os.tmpdir(), 'urlscope-planted-'));
  try {
    const files = copyTree(folder, copy).filter((file) => part === '.' || file.startsWith(`${part}/`));
    const plants = choosePlants(copy, files, new Set(findings.map(placeOf))).filter(({ kind }) => kinds.includes(kind));
    plant(copy, plants);
    return [plants, plants.length > 0 ? await check(copy, part) : { findings: [] }];
  } finally {
    fs.rmSync(copy, { recursive: true });
  }
}

async function check(folder, part) {
  const args = [CLI, 'check', '--show-unchecked', '--format', 'json', '--fail-on', 'never', part];
  const { stdout, status } = await runProcess(process.execPath, args, { cwd: folder });
  if (status !== 0) throw new Error(`the check of ${folder} ended with ${status}`);
  return JSON.parse(stdout);
}

const placeOf = ({ file, line }) => `${file}:${line}`;

/** Answers the files. Those that stay as they are become hard links, where the two folders allow that. */
function copyTree(from, to, below = '') {
  return fs.readdirSync(path.join(from, below), { withFileTypes: true }).flatMap((entry) => {
    const file = path.posix.join(below, entry.name);
    const [source, target] = [path.join(from, file), path.join(to, file)];
    if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source), target);
    else if (entry.isDirectory()) {
      fs.mkdirSync(target);
      if (entry.name === '.git') copyIndex(source, target);
      else if (entry.name !== 'node_modules') return copyTree(from, to, file);
    } else if (fs.statSync(source).dev === fs.statSync(to).dev) fs.linkSync(source, target);
    else fs.copyFileSync(source, target);
    return entry.isFile() ? [file] : [];
  });
}

/** Just enough of a repository for Git to say which files it tracks, since those are checked although it ignores them. */
function copyIndex(from, to) {
  for (const name of ['objects', 'refs']) fs.mkdirSync(path.join(to, name));
  fs.writeFileSync(path.join(to, 'HEAD'), 'ref: refs/heads/main\n');
  if (fs.existsSync(path.join(from, 'index'))) fs.copyFileSync(path.join(from, 'index'), path.join(to, 'index'));
}

/** At most one in a line, and none in a line that has a finding already. */
function choosePlants(copy, files, taken) {
  const rankOf = (place) => createHash('sha1').update(`${SEED} ${place.file} ${place.offset}`).digest('hex');
  const texts = files.filter(mayHavePlaces).map((file) => [file, fs.readFileSync(path.join(copy, file), 'utf8')]);
  const known = new Set(texts.flatMap(([file, text]) => placesIn(file, text).map(({ url }) => url)));
  const names = namesOfProject(
    files,
    texts.map(([, text]) => text),
  );
  const places = texts
    .flatMap(([file, text]) => {
      return placesIn(file, text, known).flatMap((place) => {
        const fault = faultAt(text, place.offset);
        return fault ? [{ ...place, ...fault, file, isOwn: names.has(nameAt(text, place.offset)) }] : [];
      });
    })
    .map((place) => ({ ...place, rank: rankOf(place) }))
    .sort((a, b) => a.rank.localeCompare(b.rank));
  const counts = { page: 0, fragment: 0, route: 0, request: 0, file: 0, string: 0 };
  return places.filter((place) => {
    if (counts[place.kind] >= PLANTS || taken.has(placeOf(place))) return false;
    counts[place.kind]++;
    return taken.add(placeOf(place));
  });
}

/** What is written there, and how many characters it replaces. Nothing where no two letters can be swapped. */
function faultAt(text, offset) {
  if (!SWAPS) return { written: MARK, replaced: 0 };
  const [, first, second] = /^([a-z])(?!\1)([a-z])/.exec(text.slice(offset, offset + 2)) ?? [];
  return first && { written: second + first, replaced: 2 };
}

function plant(copy, plants) {
  for (const { file, offset, written, replaced } of plants.toSorted((a, b) => b.offset - a.offset)) {
    const target = path.join(copy, file);
    const text = fs.readFileSync(target, 'utf8');
    // Writing through a hard link would change the original.
    fs.rmSync(target);
    fs.writeFileSync(target, text.slice(0, offset) + written + text.slice(offset + replaced));
  }
}

function listed(title, lines) {
  const more = lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more (set LISTED)`] : [];
  return [...lines.slice(0, MOST_LISTED), ...more].map((line) => `\n         ${title} ${line}`).join('');
}

function followedRow(name, { followed, unchecked, uncheckedLinks = [] }, findings) {
  const causes = new Map();
  for (const link of uncheckedLinks) causes.set(causeOf(link), [...(causes.get(causeOf(link)) ?? []), link]);
  const commonest = [...causes].sort(([, a], [, b]) => b.length - a.length).slice(0, 8);
  const detail = [
    `${followed} of ${followed + unchecked}, with ${findings.length} findings to label`,
    listed(
      'unchecked',
      commonest.map(([cause, [link, ...rest]]) => `${rest.length + 1}: ${cause}, as ${placeOf(link)} ${link.url}`),
    ),
    listed(
      'finding',
      findings.map((finding) => `${placeOf(finding)} ${finding.rule} ${finding.url ?? finding.message}`),
    ),
  ].join('');
  const value = (100 * followed) / (followed + unchecked);
  return { work: `${name}, local links followed`, value, unit: '%', atLeast: 90, detail };
}

const causeOf = ({ reason }) => reason.replace(/^it is among the links ([^:]*).*|\([^()]*\)$/, '$1').trim();

function caughtRows(name, plants, { findings, uncheckedLinks = [] }) {
  const reported = new Set(findings.filter(({ rule }) => LINK_RULES.includes(rule)).map(placeOf));
  const hinted = new Set(findings.filter(({ rule }) => rule === HINT).map(placeOf));
  const faults = new Map(plants.map((each) => [placeOf(each), each.written]));
  const isPlanted = (link) => faults.has(placeOf(link)) && link.url.includes(faults.get(placeOf(link)));
  const unchecked = new Map(uncheckedLinks.filter(isPlanted).map((link) => [placeOf(link), link]));
  const whyMissed = (place) => (unchecked.has(place) ? causeOf(unchecked.get(place)) : 'passed, or not seen');
  return [...new Set(plants.map(({ kind }) => kind))].sort().map((kind) => {
    const all = plants.filter((each) => each.kind === kind);
    const missed = all.filter((each) => !reported.has(placeOf(each)));
    const lines = missed.map((each) => `${placeOf(each)} ${each.url}: ${whyMissed(placeOf(each))}`).sort();
    const caught = all.length - missed.length;
    const hints = missed.filter((each) => hinted.has(placeOf(each))).length;
    const own = KINDS_WITH_OWN_NAMES.includes(kind) ? all.filter(({ isOwn }) => isOwn) : [];
    const ownCaught = own.filter((each) => !missed.includes(each)).length;
    const detail = [
      `${caught} of ${all.length}`,
      hints > 0 ? `, and a hint for ${hints} more` : '',
      own.length > 0 ? `; ${ownCaught} of the ${own.length} whose name the project has` : '',
      listed('missed', lines),
    ].join('');
    return {
      work: `${name}, planted ${kind}s caught`,
      value: (100 * caught) / all.length,
      unit: '%',
      atLeast: 95,
      detail,
    };
  });
}
