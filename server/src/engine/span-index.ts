import { firstIndexWhere } from '../text/search';
import type { Span } from '../text/span';
import { outerFirst } from '../text/span';

/** Finds the items at a place without looking at them all. They may nest, and an outer one comes first. */
export class SpanIndex<Item extends { readonly span: Span }> {
  private readonly items: Item[];
  /** For each item, the furthest end so far. */
  private readonly reaches: number[] = [];

  constructor(items: readonly Item[]) {
    this.items = items.toSorted((a, b) => outerFirst(a.span, b.span));
    for (const { span } of this.items) this.reaches.push(Math.max(span.end, this.reaches.at(-1) ?? 0));
  }

  /** Those that overlap the span or border on it. */
  touching({ start, end }: Span): Item[] {
    const { items, reaches } = this;
    const first = firstIndexWhere(items.length, (index) => (reaches[index] as number) >= start);
    const after = firstIndexWhere(items.length, (index) => (items[index] as Item).span.start > end);
    return items.slice(first, after).filter(({ span }) => span.end >= start);
  }

  /** The innermost one. */
  at(offset: number): Item | undefined {
    return this.touching({ start: offset, end: offset }).at(-1);
  }
}
