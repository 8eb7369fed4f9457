import { groupBy } from '../text/collections';

/**
 * Works on a few items of each origin at a time. A slow host then holds up no other, and a long list takes no more
 * memory than a short one. Each URL is in the form that `URL.href` gives.
 */
export async function forEachByOrigin<Item>(
  items: Iterable<Item>,
  urlOf: (item: Item) => string,
  concurrency: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const byOrigin = groupBy(items, (item) => originOf(urlOf(item)));
  const workers = [...byOrigin.values()].flatMap((ofOrigin) => {
    const waiting = ofOrigin.values();
    // Twice as many as may be under way, since some are waiting to try again.
    return Array.from({ length: Math.min(ofOrigin.length, 2 * concurrency) }, async () => {
      for (const item of waiting) await work(item);
    });
  });
  await Promise.all(workers);
}

export function originOf(href: string): string {
  return href.slice(0, href.indexOf('/', 'https://'.length));
}
