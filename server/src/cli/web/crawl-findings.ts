import { increment } from '../../text/collections';
import { maskPassword } from '../../uri/password';
import { checkSite, type SiteCheckOptions } from '../../web/crawl/site-check';
import type { Prober } from '../../web/prober';
import { htmlReport } from '../../web/report/html-report';
import { adviceFor } from '../../web/unchecked';
import { print } from '../output';
import { withProgress } from '../progress';
import { conclude, printReport } from '../report/print-report';
import { type Entry, type Notice, type Report, toEntries } from '../report/report';
import { summaryOf } from '../report/summary';
import { pageRecord } from './crawl-survey';
import type { CrawlFlags } from './run-crawl';

/** Checks the site, and gives a function that prints the report. */
export async function crawlFindings(
  start: URL,
  prober: Prober,
  options: SiteCheckOptions,
  flags: CrawlFlags,
): Promise<() => Promise<void>> {
  const format = flags.format === 'html' ? 'json' : flags.format;
  const entries: Entry[] = [];
  const notices: Notice[] = [];
  const unchecked = new Map<string, number>();
  const causesShown = flags.group ? new Set<string>() : undefined;
  let [files, urls] = [0, 0];
  const site = await withProgress({ label: 'Crawling', unit: 'URLs' }, ({ update }) =>
    checkSite(start, prober, { ...options, checksExternal: flags.external, onProgress: update }, (result) => {
      const file = maskPassword(result.url);
      files++;
      urls += result.urls;
      for (const entry of result.analysis ? toEntries(result.analysis, result.problems, file, format, causesShown) : [])
        entries.push(entry);
      for (const message of result.notices) notices.push({ file, message });
      for (const target of result.unchecked) increment(unchecked, adviceFor(target.unchecked as string) as string);
    }),
  );
  notices.push(...site.notices.map((message) => ({ file: maskPassword(start.href), message })));
  const unit = files === site.pages.length ? 'page' : 'file';
  const pages = flags.format === 'json' ? site.pages.map(pageRecord) : undefined;
  const report: Report = { files, unit, urls, unchecked, entries, notices, pages };
  if (flags.format !== 'html') return () => printReport(report, { ...flags, format });

  const shown = entries.filter(({ finding }) => finding.severity !== 'hint' || flags.failOn === 'hint');
  const stopped = prober.client.isClosed ? ['The crawl was stopped before its end.'] : [];
  const summary = [...summaryOf({ ...report, entries: shown }).map((line) => line.trim()), ...site.notices, ...stopped];
  return () => {
    conclude(report, { ...flags, format });
    return print([htmlReport({ pages: site.pages, entries: shown, summary })]);
  };
}
