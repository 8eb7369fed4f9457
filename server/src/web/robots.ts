// What a site's robots.txt lets a crawler request, by RFC 9309.

import robotsParser from 'robots-parser';
import { type HttpClient, PRODUCT_TOKEN } from './client';
import { type FailureKind, isSuccess, keepFailure, RequestFailure, statusLine } from './failure';
import { WEB_LIMITS } from './limits';
import { followRedirects, hopOf } from './redirects';
import { normalFormOf } from './request-url';
import type { Response } from './response';

type Rules = ReturnType<typeof robotsParser>;

// The RFC lets a crawler stop reading here.
const MOST_BYTES = 512 * 1024;
const FAULTS_OF_THE_FILE = new Set<FailureKind>(['reset', 'timeout', 'unusable']);

export class Robots {
  private readonly rules = new Map<string, Promise<Rules | RequestFailure | undefined>>();

  constructor(private readonly client: HttpClient) {}

  /** Throws a `RequestFailure` unless the URL may be requested. */
  async admit(url: URL): Promise<void> {
    if (!this.rules.has(url.origin)) this.rules.set(url.origin, this.load(new URL('/robots.txt', url)));
    const rules = await this.rules.get(url.origin);
    if (rules instanceof RequestFailure) throw rules;
    // `/%70rivate` is `/private`.
    if (rules && [url.href, normalFormOf(url.href)].some((form) => rules.isDisallowed(form, PRODUCT_TOKEN))) {
      throw new RequestFailure('robots', 'robots.txt forbids it');
    }
  }

  private async load(file: URL): Promise<Rules | RequestFailure | undefined> {
    const chain = await followRedirects(file.href, (url, headers) =>
      this.client.send({ url, method: 'GET', headers }, async (response) => ({
        ...hopOf(response),
        text: isSuccess(response.status) ? await startOfBody(response) : '',
      })),
    ).catch(keepFailure);
    if (chain instanceof RequestFailure) {
      if (!FAULTS_OF_THE_FILE.has(chain.kind)) return chain.kind === 'redirect-loop' ? undefined : chain;
      return new RequestFailure(chain.kind, `robots.txt cannot be read, as ${chain.message}`);
    }
    const { status, text } = chain.reply;
    if (status >= 500 || status === 429) {
      return new RequestFailure('robots', `robots.txt answers ${statusLine(status)}, which forbids every page`);
    }
    if (text === '') return undefined;
    const rules = robotsParser(file.href, text);
    const delay = Math.min(rules.getCrawlDelay(PRODUCT_TOKEN) ?? 0, WEB_LIMITS.waitSeconds);
    if (delay > 0) this.client.paceOf(file).keepInterval(delay * 1000);
    return rules;
  }
}

async function startOfBody(response: Response): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of response.chunks({ maxBytes: Number.POSITIVE_INFINITY, isTimed: true })) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes >= MOST_BYTES) break;
  }
  return Buffer.concat(chunks).toString();
}
