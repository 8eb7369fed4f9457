import { type InputFlags, pathsOrDefault } from '../input/flags';
import { analyzeInput, misreadNotices, readInput } from '../input/input';
import { Inputs } from '../input/inputs';
import { print } from '../output';
import { printNotices } from '../report/print-report';
import type { NetworkFlags } from '../web/options';
import { Listing, type ListingFlags } from './listing';

export interface ExtractFlags extends InputFlags, ListingFlags, NetworkFlags {}

const ON_THE_WEB = /^https?:\/\//i;

export async function runExtract(givenPaths: string[], flags: ExtractFlags): Promise<void> {
  const paths = pathsOrDefault(givenPaths, flags);
  const urls = paths.filter((each) => ON_THE_WEB.test(each));
  const inputs = await Inputs.of(
    paths.filter((each) => !ON_THE_WEB.test(each)),
    flags,
  );
  const listing = new Listing(flags);
  await print([listing.start()]);
  await print(listFiles(inputs, listing, flags));
  if (urls.length > 0) await (await import('../web/list-pages')).listPages(urls, listing, flags);
  printNotices(inputs.notices);
  await print([listing.end()]);
}

function* listFiles(inputs: Inputs, listing: Listing, flags: ExtractFlags): Generator<string> {
  for (const input of inputs.files) {
    const source = readInput(input, inputs.notices);
    if (!source) continue;
    const analysis = analyzeInput(input, source.text, { keepLiterals: flags.strings });
    const messages = [...analysis.notices, ...misreadNotices(analysis)];
    inputs.notices.push(...messages.map((message) => ({ file: input.name, message })));
    yield* listing.add(input.name, analysis);
  }
}
