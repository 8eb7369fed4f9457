import type { DecodedText } from '../text/decoded-text';
import { byStart, outerFirst, type Span } from '../text/span';
import { trimmedRange } from '../uri/iri';
import type { Script } from './expressions/script';
import type { Language } from './language';
import { LIMITS, NOTICES } from './limits';
import { findMentions } from './mentions';
import type { Anchor, Labels, Literal, Occurrence, Place, Syntax } from './occurrence';
import { maskPlaceholders } from './placeholders';

/** All that one pass over a file finds. */
export interface Extraction {
  /** In source order. */
  readonly occurrences: readonly Occurrence[];
  /** Strings such as `'/loaves'` that are not known to be URLs, and so are no occurrences. */
  readonly possiblePaths: readonly Occurrence[];
  readonly anchors: readonly Anchor[];
  readonly labels?: Labels | undefined;
  /** The comments that name URLScope, and so may silence findings. */
  readonly directiveComments: readonly DecodedText[];
  /** Collected only on request. An outer literal comes before those inside it. */
  readonly literals: readonly Literal[];
  /** Collected with the literals: comments and regular expressions, in which nothing can be escaped. */
  readonly verbatim: readonly Span[];
  /** The pieces of code in the file. */
  readonly scripts: readonly Script[];
  /** The page's `<base href>`. */
  readonly base: Occurrence | undefined;
  /** What the page's `<meta>` declares, in lower case. */
  readonly charset: string | undefined;
  /** A template engine or a framework completes the file, so its place and its ids are not the final ones. */
  readonly isTemplate: boolean;
  /** The limits that the file went past. */
  readonly notices: readonly string[];
}

/** What the text around tells about everything inside it. */
export interface Scope {
  /** Where the outermost tag or literal starts in the file. */
  readonly hostStart?: number;
  /** Inside a program's string. Markup there is no document: it has no anchors, and its links start elsewhere. */
  readonly isInString?: boolean;
  /** Inside a setting's value that is read as code. What runs it is not known for sure. */
  readonly isInSetting?: boolean;
  readonly isInTemplateTag?: boolean;
  readonly isInTest?: boolean;
  readonly isAmongTests?: boolean;
  /** Inside an example, where every URL is only mentioned. */
  readonly isExample?: boolean;
  readonly isUnterminated?: boolean;
  readonly isSpellingSignificant?: boolean;
}

/** Gathers what the scanners of one file find, through every layer of nesting. */
export class Collector {
  base: Occurrence | undefined;
  charset: string | undefined;
  labels: Labels | undefined;
  /** A generator's dialect may read a URL in its own way, as one that starts with a tag. It answers nothing to drop it. */
  reread: ((written: DecodedText, place: Place) => readonly [DecodedText, Place] | undefined) | undefined;
  isTemplate = false;
  /** A compiler turns a resource's relative path into an import, and Vue 2's does not decode it first. */
  importsResources = false;
  readonly notices = new Set<string>();
  private readonly occurrences: Occurrence[] = [];
  private readonly possiblePaths: Occurrence[] = [];
  private readonly anchors: Anchor[] = [];
  private readonly directiveComments: DecodedText[] = [];
  private readonly literals: Literal[] = [];
  private readonly verbatimSpans: Span[] = [];
  private readonly scripts: Script[] = [];
  private currentScope: Scope = {};
  private depth = 0;

  constructor(
    private readonly languageById: (id: string) => Language | undefined,
    /** Every literal is wanted, so a scanner must not skip those that hold no URL. */
    readonly keepsLiterals: boolean,
  ) {}

  get scope(): Scope {
    return this.currentScope;
  }

  /** Whether the text is a part of a value that some program handles, so that nothing in it is used in place. */
  get isInValue(): boolean {
    return this.scope.isInString === true || this.scope.isInSetting === true;
  }

  /** Runs a scan with more known about its surroundings. The outermost `hostStart` stays. */
  within(scope: Scope, scan: () => void): void {
    const outer = this.currentScope;
    this.currentScope = {
      hostStart: outer.hostStart ?? scope.hostStart,
      isInString: outer.isInString || scope.isInString,
      isInSetting: outer.isInSetting || scope.isInSetting,
      isInTemplateTag: outer.isInTemplateTag || scope.isInTemplateTag,
      isInTest: outer.isInTest || scope.isInTest,
      isAmongTests: outer.isAmongTests || scope.isAmongTests,
      isExample: outer.isExample || scope.isExample,
      isUnterminated: outer.isUnterminated || scope.isUnterminated,
      isSpellingSignificant: outer.isSpellingSignificant || scope.isSpellingSignificant,
    };
    scan();
    this.currentScope = outer;
  }

  /** Scans text in another language: a script in a page, HTML in a string. */
  embed(languageId: string, text: DecodedText): void {
    if (this.depth >= LIMITS.nesting) {
      this.notices.add(NOTICES.nesting);
      return;
    }
    this.depth++;
    this.languageById(languageId)?.scan(text, this);
    this.depth--;
  }

  /** Adds text that is one URL. White space around it is left out, as browsers do. */
  url(written: DecodedText, place: Place, hostStart?: number): Occurrence | undefined {
    const read = this.reread ? this.reread(written, place) : ([written, place] as const);
    const occurrence = read && this.occurrenceOf(read[0], read[1], hostStart);
    if (occurrence) this.occurrences.push(occurrence);
    return occurrence;
  }

  possiblePath(written: DecodedText, place: Place, hostStart?: number): void {
    const path = this.scope.isExample || this.scope.isInTest ? undefined : this.occurrenceOf(written, place, hostStart);
    if (path) this.possiblePaths.push(path);
  }

  /** The occurrence that `url` would add. */
  occurrenceOf(written: DecodedText, place: Place, hostStart?: number): Occurrence | undefined {
    const [start, end] = trimmedRange(written.masked);
    if (start === end) return undefined;
    if (end - start > LIMITS.urlLength) {
      this.notices.add(NOTICES.urlLength);
      return undefined;
    }
    const { scope } = this;
    const literal = end - start === written.length ? written : written.slice(start, end);
    const isInDocument = place.isInDocument && !scope.isInString;
    const text = maskPlaceholders(literal, isInDocument ? place.syntax : 'string');
    const span = literal.toSource();
    return {
      span,
      text,
      literal,
      role: scope.isExample ? 'mention' : place.role,
      syntax: place.syntax,
      use: place.use,
      isInDocument,
      hasOpenStart: place.hasOpenStart === true,
      hasOpenEnd: place.hasOpenEnd === true,
      isUnterminated: place.isUnterminated === true || scope.isUnterminated === true,
      isSpellingSignificant: place.isSpellingSignificant === true || scope.isSpellingSignificant === true,
      isUsedInPlace: place.isUsedInPlace ?? (isInDocument && place.role === 'link'),
      isInTest: scope.isInTest === true,
      isAmongTests: scope.isAmongTests === true,
      isInTemplateTag: scope.isInTemplateTag === true,
      method: place.method,
      clientBase: place.clientBase,
      client: place.client,
      viaRouter: place.viaRouter,
      isDisabled: place.isDisabled,
      form: place.form,
      name: place.name,
      hostStart: scope.hostStart ?? hostStart ?? span.start,
    };
  }

  /** Adds each URL that running text mentions. `continues` says that unknown text is joined to its end. */
  prose(text: DecodedText, syntax: Syntax, continues = false): void {
    for (const { start, end, isCutShort } of findMentions(text.masked)) {
      const hasOpenEnd = isCutShort || (continues && end === text.length);
      this.url(text.slice(start, end), { role: 'mention', syntax, use: 'unknown', isInDocument: false, hasOpenEnd });
    }
  }

  /** A comment, with or without its delimiters. */
  comment(text: DecodedText, syntax: Syntax): void {
    if (!this.scope.isInString && !this.scope.isExample && text.value.includes('urlscope-ignore')) {
      this.directiveComments.push(text);
    }
    this.verbatim(text);
    this.prose(text, syntax);
  }

  anchor(anchor: Anchor): void {
    if (!this.scope.isInString && !this.scope.isExample) this.anchors.push(anchor);
  }

  literal(text: DecodedText, isQuoted: boolean, isFormat = false): void {
    if (this.keepsLiterals)
      this.literals.push({ text, isQuoted, isFormat, isInString: this.scope.isInString === true });
  }

  /** Keeps code for the rules that read how a URL is built. */
  script(script: Script): void {
    const { isInString, isExample, isInTest, isInTemplateTag } = this.scope;
    if (!(isInString || isExample || isInTest || isInTemplateTag)) this.scripts.push(script);
  }

  /** Text between delimiters that has no way to escape them. */
  verbatim(text: DecodedText): void {
    if (this.keepsLiterals && !this.scope.isInString) this.verbatimSpans.push(text.toSource());
  }

  finish(): Extraction {
    const { anchors, labels, directiveComments, base, charset, isTemplate } = this;
    const occurrences = this.occurrences.sort((a, b) => byStart(a.span, b.span));
    const literals = this.literals
      .map((literal) => ({ literal, span: literal.text.toSource() }))
      .sort((a, b) => outerFirst(a.span, b.span))
      .map(({ literal }) => literal);
    return {
      occurrences,
      possiblePaths: this.possiblePaths,
      anchors,
      labels,
      directiveComments,
      literals,
      scripts: this.scripts,
      verbatim: this.verbatimSpans,
      base,
      charset,
      isTemplate,
      notices: [...this.notices],
    };
  }
}
