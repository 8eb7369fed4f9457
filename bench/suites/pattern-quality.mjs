// How well `pattern make` finds known routes in 100,000 URLs, by the shared scorer. All routes are model-labelled.
import fs from 'node:fs';
import path from 'node:path';
import { CLI } from '../measure.mjs';
import { drawUrls } from '../sites/generate.mjs';
import { generateLabelled, inScratchFolder, outputOf, SCORER } from '../sites/labelled.mjs';

const COUNT = 100_000;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function score(labelled) {
  return inScratchFolder(async (write) => {
    const urls = write(
      'urls.txt',
      labelled.map(([, url]) => url),
    );
    const patterns = write('patterns.jsonl', [await outputOf(CLI, 'pattern', 'make', '-f', urls)]);
    const labels = write(
      'labelled.tsv',
      labelled.map((pair) => pair.join('\t')),
    );
    return JSON.parse(await outputOf(SCORER, labels, patterns));
  });
}

async function scoreSites(name) {
  const folder = path.join(import.meta.dirname, '../sites', name);
  const scores = [];
  for (const site of fs.readdirSync(folder)) {
    for (const seed of [1, 2]) scores.push(await score(drawUrls(path.join(folder, site), seed, COUNT)));
  }
  return scores;
}

function rows(name, scores, atLeast) {
  const f1 = scores.map(({ macroF1 }) => macroF1);
  const perRoute = scores.map(({ patterns, templates }) => patterns / templates);
  return [
    { work: `macro F1, ${name}`, value: mean(f1), atLeast, detail: f1.map((each) => each.toFixed(3)).join(' ') },
    {
      work: `patterns for a route, ${name}`,
      value: mean(perRoute),
      atMost: 1.5,
      detail: `at most ${Math.max(...perRoute).toFixed(2)}`,
    },
  ];
}

export default async function patternQuality() {
  const generated = [];
  for (const seed of [1, 2, 3, 4, 5]) generated.push(await score(await generateLabelled(seed, COUNT)));
  return [
    ...rows('five seeds of the generator', generated, 0.95),
    ...rows('sites used for tuning', await scoreSites('tuned'), 0.95),
    ...rows('held-out sites', await scoreSites('held-out'), 0.9),
  ];
}
