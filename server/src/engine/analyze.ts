import { extract } from '../extract/extract';
import type { Language } from '../extract/language';
import type { Extraction, Occurrence } from '../extract/occurrence';
import { type DocumentKind, languageOf } from '../extract/registry';
import { DecodedText } from '../text/decoded-text';
import { LineIndex } from '../text/line-index';
import { touches } from '../text/span';

export interface AnalyzeOptions extends DocumentKind {
  /** Also collect every string literal, whether or not it holds a URL. */
  readonly keepLiterals?: boolean | undefined;
  /** The encoding that the text was decoded from, where that is known to differ from what it declares. */
  readonly charset?: string | undefined;
}

/** One version of a document, read once. Checks, hovers and fixes all start from it. */
export interface Analysis extends Extraction {
  readonly text: string;
  /** The same text, as the layer that all occurrences are decoded from. */
  readonly source: DecodedText;
  readonly language: Language;
  readonly lines: LineIndex;
  readonly options: AnalyzeOptions;
}

const TEST_FILE =
  /(?:[._-](?:test|spec)s?\.\w+|(?:^|[/\\])test_[^/\\]*\.(?:py|rb)|[a-z]Tests?\.(?:java|kt|cs|swift|php)|\.t)$/;

export function analyze(text: string, options: AnalyzeOptions = {}): Analysis {
  const source = new DecodedText(text);
  const language = languageOf(options, text);
  const isTest = TEST_FILE.test(options.filename ?? '') && !/\.(?:html?|md)$/.test(options.filename ?? '');
  const extraction = extract(source, language, { keepLiterals: options.keepLiterals, isTest });
  const charset = options.charset ?? extraction.charset;
  return { ...extraction, charset, text, source, language, lines: new LineIndex(text), options };
}

/** The innermost URL at an offset. */
export function occurrenceAt({ occurrences }: Analysis, offset: number): Occurrence | undefined {
  return occurrences.findLast(({ span }) => touches(span, offset));
}
