// Checks a site as `check --online` checks files. Each page is checked as it arrives, which records its links. Once
// those are verified, the pages that have something to report are checked again.
import { setImmediate } from 'node:timers/promises';
import type { Config } from '../../engine/config';
import { outOfScopeFailure } from '../failure';
import type { Prober } from '../prober';
import { verifyLinks } from '../verify';
import { Crawler, type CrawlOptions } from './crawler';
import type { Page } from './frontier';
import { type PageResult, PendingPages } from './pending-pages';

export interface SiteCheckOptions extends CrawlOptions {
  readonly config: Config;
  /** Links that leave the scope are requested too, unless this is false. */
  readonly checksExternal?: boolean | undefined;
  /** It starts again for each stage: reading the pages, requesting their links, and reporting. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

export interface SiteResult {
  readonly pages: readonly Page[];
  readonly notices: readonly string[];
}

/** Hands over the results one at a time, in the order of discovery, since all together might not fit in memory. */
export async function checkSite(
  start: URL,
  prober: Prober,
  options: SiteCheckOptions,
  onResult: (result: PageResult) => void,
): Promise<SiteResult> {
  const { config, onProgress, checksExternal = true } = options;
  const store = new PendingPages(config);
  const crawler = new Crawler(prober, options, (document) => store.add(document));
  try {
    const urls: string[] = [];
    for await (const { page } of crawler.visit(start, onProgress)) urls.push(page.url);
    const notices = await verifyLinks(store.links.all, prober, {
      onProgress,
      anchorsAt: (url) => store.anchorsAt(url),
      async admit(url) {
        if (crawler.scope.includes(url)) await crawler.admit(url);
        else if (!checksExternal) throw outOfScopeFailure();
      },
    });
    for (const [index, url] of urls.entries()) {
      const result = store.resultOf(url);
      onResult(result);
      onProgress?.(index + 1, urls.length);
      // A page that was checked again took a while, and Ctrl+C or an editor may be waiting.
      if (result.analysis) await setImmediate();
    }
    return { pages: crawler.pages, notices: [...crawler.notices, ...notices] };
  } finally {
    store.close();
  }
}
