import type { DecodedText } from '../text/decoded-text';
import { applyEdits, type Span } from '../text/span';

/** Text with holes, and whether unknown text is joined to it. */
export interface PartlyKnown {
  readonly text: DecodedText;
  readonly hasOpenStart?: boolean;
  readonly hasOpenEnd?: boolean;
}

/**
 * Text with a made-up word in each hole. The words are valid in every component and no encoding changes them, so
 * functions that know nothing of holes can work on the text.
 */
export class StandIns {
  readonly text: string;
  /** An open start or end counts as an empty hole. */
  readonly holes: readonly Span[];
  private readonly word: RegExp;

  constructor(private readonly source: PartlyKnown) {
    const { value, length, holes } = source.text;
    this.holes = [
      ...(source.hasOpenStart ? [{ start: 0, end: 0 }] : []),
      ...holes,
      ...(source.hasOpenEnd ? [{ start: length, end: length }] : []),
    ];
    const mark = unusedMark(value);
    this.word = new RegExp(`${mark}(\\d+)z`, 'g');
    this.text = applyEdits(
      value,
      this.holes.map((hole, index) => ({ ...hole, text: `${mark}${index}z` })),
    );
  }

  /** Where the first stand-in ends, if the text starts with one. */
  leadingLength(text: string): number {
    return text.search(this.word) === 0 ? (text.match(this.word)?.[0].length ?? 0) : 0;
  }

  occurIn(text: string): boolean {
    return this.holes.length > 0 && text.search(this.word) >= 0;
  }

  /** Puts `show(the hole as written)` in the place of each stand-in. */
  restore(text: string, show: (written: string) => string): string {
    return text.replace(this.word, (word, index: string) => {
      const hole = this.holes[Number(index)];
      return hole ? show(this.source.text.value.slice(hole.start, hole.end)) : word;
    });
  }

  /** The text around the stand-ins, if they are all still there and in order. */
  split(text: string): string[] | undefined {
    if (this.holes.length === 0) return [text];
    const parts = text.split(this.word);
    const indexes = parts.filter((_, at) => at % 2 === 1);
    const isIntact = indexes.length === this.holes.length && indexes.every((index, at) => Number(index) === at);
    return isIntact ? parts.filter((_, at) => at % 2 === 0) : undefined;
  }
}

function unusedMark(text: string): string {
  const taken = new Set(text.toLowerCase().match(/zq\d+j/g));
  let number = 0;
  while (taken.has(`zq${number}j`)) number++;
  return `zq${number}j`;
}
