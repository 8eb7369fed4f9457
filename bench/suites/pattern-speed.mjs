// `pattern make` and `pattern match` as whole processes, against one that only runs `new URL` on each line.
import { CLI, race, ratioRow } from '../measure.mjs';
import { generateLabelled, inScratchFolder, outputOf, runNode } from '../sites/labelled.mjs';

const PEER = `for (const line of require('fs').readFileSync(process.argv[1], 'utf8').split('\\n')) if (line) new URL(line);`;
// Of the first five seeds, this one has the most distinct URLs, which is what `make` spends its time on.
const SEED = 3;

export default function patternSpeed() {
  return inScratchFolder(async (write) => {
    const urls = (await generateLabelled(SEED, 1_000_000)).map(([, url]) => url);
    const [small, large] = [write('small.txt', urls.slice(0, 100_000)), write('large.txt', urls)];
    const patterns = write('patterns.jsonl', [await outputOf(CLI, 'pattern', 'make', '-f', small)]);
    const run = (...args) => runNode(args, { stdio: 'ignore' });
    const peer = () => run('-e', PEER, small);

    const rows = [];
    for (const [name, atMost, ...flags] of [
      ['make', 6],
      ['match', 3, '-p', patterns],
    ]) {
      const ours = (file) => () => run(CLI, 'pattern', name, ...flags, '-f', file);
      rows.push(
        ratioRow(`${name}, 100,000 URLs`, 'new URL', await race([ours(small), peer]), atMost),
        { work: `${name}, peak memory`, value: (await ours(small)()).megabytes, unit: ' MB', atMost: 200 },
        ratioRow(
          `${name}, a million URLs`,
          '100,000',
          await race([ours(large), ours(small)], { rounds: 3, warmUps: 0 }),
          12,
        ),
      );
    }
    return rows;
  });
}
