import type { CancellationToken } from 'vscode-languageserver';
import { causeOfFinding, toFinding } from '../../engine/problem';
import { counted } from '../../text/counted';
import { maskPassword } from '../../uri/password';
import { checkSite } from '../../web/crawl/site-check';
import { htmlReport, type SiteEntry } from '../../web/report/html-report';
import { readUrlArgument } from '../../web/request-url';
import type { CrawlParams } from '../protocol';
import type { Server } from '../server';
import { UncheckedTally } from './summary';
import { withProber } from './with-prober';

/** A crawled page is no file, so it gets the config that an untitled one would. */
const NO_FILE = 'untitled:crawl';

/** Gives the HTML report. */
export async function crawl(server: Server, params: CrawlParams, token: CancellationToken): Promise<string> {
  const start = readUrlArgument(params.url);
  const { config } = await server.configs.of(NO_FILE);
  const entries: SiteEntry[] = [];
  const tally = new UncheckedTally();
  const { maxPages } = params;
  const site = await withProber(server, { ...params, namedOrigins: [start.origin] }, token, (prober, onProgress) =>
    checkSite(start, prober, { config, maxPages, onProgress }, ({ url, analysis, problems, unchecked }) => {
      tally.add(unchecked);
      for (const problem of problems) {
        if (!analysis || problem.severity === 'hint') continue;
        const finding = toFinding(analysis, problem, maskPassword(url));
        // A copy, since a slice of a string holds on to the whole page.
        entries.push(structuredClone({ finding, cause: causeOfFinding(finding, problem.target) }));
      }
    }),
  );
  const summary = [
    `Crawled ${counted(site.pages.length, 'page')}: ${counted(entries.length, 'finding')}.`,
    ...tally.sentences,
    ...site.notices,
  ];
  if (site.pages.length === maxPages) summary.push('That is as many pages as urlscope.online.maxPages allows.');
  if (token.isCancellationRequested) summary.push('The crawl was stopped before its end.');
  return htmlReport({ pages: site.pages, entries, summary });
}
