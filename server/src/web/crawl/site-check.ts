// Checks a site as `check --online` checks files. Each page is checked as it arrives, which records its links. Once
// those are verified, the pages that have something to report are checked again.
import { setImmediate } from 'node:timers/promises';
import type { Analysis } from '../../engine/analyze';
import { type CheckResult, check } from '../../engine/check';
import type { Config } from '../../engine/config';
import type { Target } from '../../rules/targets';
import { RequestFailure } from '../failure';
import { isFollowed } from '../link-address';
import type { Prober } from '../prober';
import { isFaulty, type RemoteLink, RemoteLinks } from '../remote-links';
import { verifyLinks } from '../verify';
import { packAnchors, type WebDocument } from '../web-page';
import { Crawler, type CrawlOptions, type Digest } from './crawler';
import type { Page } from './frontier';
import { readPage } from './read-page';
import { Spool, type Stored } from './spool';

export interface SiteCheckOptions extends CrawlOptions {
  readonly config: Config;
  /** Links that leave the scope are requested too, unless this is false. */
  readonly checksExternal?: boolean | undefined;
  /** It starts again for each stage: reading the pages, requesting their links, and reporting. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** The check of one page or style sheet. Only one with something to report comes with its analysis. */
export interface PageResult extends CheckResult {
  readonly url: string;
  /** How many URLs it holds. */
  readonly urls: number;
  readonly analysis?: Analysis;
}

export interface SiteResult {
  readonly pages: readonly Page[];
  readonly notices: readonly string[];
}

/** A document that has been put aside. */
interface Pending extends Omit<WebDocument, 'bytes'> {
  readonly bytes: Stored;
  readonly linkIds: Stored;
  readonly urls: number;
  readonly hasReport: boolean;
  readonly unchecked: readonly Target[];
}

interface PendingDigest extends Digest {
  readonly pending: Pending;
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
    const documents: Pending[] = [];
    for await (const { digest } of crawler.visit(start, onProgress)) documents.push(digest.pending);
    const notices = await verifyLinks(store.links.all, prober, {
      onProgress,
      async admit(url) {
        if (crawler.scope.includes(url)) await crawler.admit(url);
        else if (!checksExternal) throw new RequestFailure('external', 'it leaves the scope');
      },
    });
    for (const [index, document] of documents.entries()) {
      const result = store.resultOf(document);
      onResult(result);
      onProgress?.(index + 1, documents.length);
      // A page that was checked again took a while, and Ctrl+C or an editor may be waiting.
      if (result.analysis) await setImmediate();
    }
    return { pages: crawler.pages, notices: [...crawler.notices, ...notices] };
  } finally {
    store.close();
  }
}

class PendingPages {
  readonly links = new RemoteLinks();
  private readonly spool = new Spool();

  constructor(private readonly config: Config) {}

  add(document: WebDocument): PendingDigest {
    const ids: number[] = [];
    const followed = new Set<string>();
    const { analysis, anchors, targets } = readPage(document, this.links, this.config, (link, occurrence) => {
      ids.push(link.id);
      if (isFollowed(occurrence)) followed.add(link.url);
    });
    const { problems, unchecked, notices } = check(analysis, this.config, targets);
    const pending = {
      ...document,
      bytes: this.spool.add(document.bytes),
      linkIds: this.spool.add(Buffer.from(Uint32Array.from(ids).buffer)),
      urls: analysis.occurrences.length,
      hasReport: problems.length > 0 || notices.length > 0,
      unchecked,
    };
    return { kind: document.kind, followed: [...followed], anchors: packAnchors(anchors), pending };
  }

  resultOf(pending: Pending): PageResult {
    const { url, urls } = pending;
    const ids = new Uint32Array(Uint8Array.from(this.spool.read(pending.linkIds)).buffer);
    const targets = Array.from(ids, (id) => (this.links.all[id] as RemoteLink).target as Target);
    if (!pending.hasReport && !targets.some(isFaulty)) {
      const unchecked = [...pending.unchecked, ...targets.filter((target) => target.unchecked !== undefined)];
      return { url, urls, problems: [], unchecked, notices: [] };
    }
    const document = { ...pending, bytes: this.spool.read(pending.bytes) };
    const page = readPage(document, this.links, this.config);
    return { ...check(page.analysis, this.config, page.targets), url, urls, analysis: page.analysis };
  }

  close(): void {
    this.spool.close();
  }
}
