import type { Occurrence } from '../../extract/occurrence';
import { firstIndexWhere } from '../../text/search';
import { byStart, overlaps, type Span } from '../../text/span';
import { MASK, passwordSpans } from '../../uri/password';

/** More than a user name and a password take, so that one is recognized where a span cuts through it. */
const MARGIN = 450;

/** Knows where the passwords of a file stand, so that any part of it can be shown without them. */
export class Secrets {
  private knownInUrls: Span[] | undefined;

  constructor(
    private readonly text: string,
    private readonly occurrences: readonly Occurrence[],
  ) {}

  /** A part of one line, with a mask for each password that reaches into it. */
  show(span: Span): string {
    let shown = '';
    let copied = span.start;
    for (const { start, end } of this.within(span)) {
      if (start >= copied) shown += this.text.slice(copied, start) + MASK;
      else if (shown === '') shown = MASK;
      copied = Math.max(copied, end);
    }
    return shown + this.text.slice(copied, span.end);
  }

  /** The passwords that reach into a span, in order. They may overlap. */
  within(span: Span): Span[] {
    const from = Math.max(0, span.start - MARGIN);
    // The `#` keeps the whole stretch from being read as one URL.
    const asWritten = passwordSpans(`#${this.text.slice(from, span.end + MARGIN)}`);
    const spans = asWritten.map(({ start, end }) => ({ start: from + start - 1, end: from + end - 1 }));
    const { inUrls } = this;
    const first = firstIndexWhere(inUrls.length, (index) => (inUrls[index] as Span).end > span.start);
    const last = firstIndexWhere(inUrls.length, (index) => (inUrls[index] as Span).start >= span.end);
    return [...spans.filter((each) => overlaps(each, span)), ...inUrls.slice(first, last)].sort(byStart);
  }

  /** Found in the values, since an escape such as `&#64;` can hide a password from a search of the source. */
  private get inUrls(): Span[] {
    this.knownInUrls ??= this.occurrences
      .flatMap(({ text }) => passwordSpans(text.value).map(({ start, end }) => text.toSource(start, end)))
      .sort(byStart);
    return this.knownInUrls;
  }
}
