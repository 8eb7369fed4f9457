// From the tokens of a program to its URLs.

import type { Expression } from '../../syntax/expression';
import { Lexer } from '../../syntax/lexer/lexer';
import { valueOfLiterals } from '../../syntax/lexer/literal-value';
import { findHalfTyped } from '../../syntax/lexer/literals';
import { BRACED_FIELD } from '../../syntax/lexer/quoting';
import { TokenSyntax } from '../../syntax/lexer/statements';
import type { LiteralToken, Token } from '../../syntax/lexer/token';
import { ModuleSyntax } from '../../syntax/module';
import type { DecodedText } from '../../text/decoded-text';
import { endOfLine, matchesAt, skip } from '../../text/search';
import { byStart, spansOfMatches } from '../../text/span';
import type { Collector } from '../collector';
import type { Script } from '../expressions/script';
import { NOTICES } from '../limits';
import { withoutSpaces } from '../markup/url-attributes';
import { decodeFormat } from '../strings/formats';
import { notePossiblePath } from '../strings/possible-paths';
import { scanString } from '../strings/scan-string';
import { mayBeUrl } from './candidates';
import type { Grammar, LexedCode, Purpose, PurposeReader } from './grammar';
import { scanJsxAttribute } from './jsx-attribute';
import { purposesInExpressions } from './literal-purposes';
import { purposeOf } from './purpose';

export type { Grammar };

const GOES_ON = /\s{0,80}\+/y;
const WORTH_READING = /:\/\/|mailto:|urlscope-ignore/i;

interface ScanOptions {
  readonly module?: ModuleSyntax | undefined;
  /** The literals that the caller has added as links already. */
  readonly taken?: ReadonlySet<Token>;
}

export function scanCode(code: DecodedText, grammar: Grammar, collector: Collector): void {
  const lexer = new Lexer(code.masked, grammar.table);
  lexer.run();
  scanTokens(code, lexer, grammar, collector, {
    module: grammar.dialect && new ModuleSyntax(code.masked, grammar.dialect),
  });
}

/** For code that stands between other text, and has been lexed piece by piece. */
export function scanTokens(
  code: DecodedText,
  lexer: Lexer,
  grammar: Grammar,
  collector: Collector,
  { module, taken }: ScanOptions = {},
): void {
  const { masked } = code;
  const tokens = lexer.tokens.sort(byStart);
  if (lexer.isTooDeep) collector.notices.add(NOTICES.interpolationDepth);
  const lexed = { code, grammar, lexer, module, tokenSyntax: new TokenSyntax(code, tokens, grammar.notation) };
  const literals = new LiteralScanner(lexed, collector);
  tokens.forEach((token, index) => {
    const { kind, start, end } = token;
    if (kind === 'attribute') {
      scanJsxAttribute(token, lexed, collector);
    } else if (kind === 'literal') {
      if (!taken?.has(token)) literals.scan(token, index);
    } else if (kind === 'comment' || kind === 'text') {
      const isComment = kind === 'comment';
      if (!(isComment && collector.keepsLiterals) && !WORTH_READING.test(masked.slice(start, end))) return;
      if (isComment) collector.comment(code.slice(start, end), 'code');
      else collector.prose(code.slice(start, end), 'code');
    } else if (kind === 'opaque' && collector.keepsLiterals && end - start > 2) {
      // What is shorter is an escape, and has no inside.
      collector.verbatim(code.slice(start, end));
    }
  });
  if (grammar.syntax !== 'data') collector.script(scriptOf(lexed));
}

function scriptOf(lexed: LexedCode): Script & { purposeOf(value: Expression): Purpose } {
  const { code, lexer, grammar, module, tokenSyntax } = lexed;
  return {
    code,
    tokens: lexer.tokens,
    language: grammar.language,
    module,
    expressionOf: (literal) => tokenSyntax.expressionOf(literal),
    expressionFrom: (start) => tokenSyntax.expressionFrom(start),
    purposeOf: (value) => (grammar.calls ? purposeOf(value, lexed, grammar.calls) : {}),
  };
}

class LiteralScanner {
  private readonly purposeOf: PurposeReader;
  private readonly isHalfTyped: (literal: LiteralToken) => boolean;
  /** The literals that the language has joined to an earlier one. */
  private readonly joined = new Set<Token>();

  constructor(
    private readonly lexed: LexedCode,
    private readonly collector: Collector,
  ) {
    const { grammar, code, lexer } = lexed;
    this.purposeOf = grammar.calls
      ? purposesInExpressions(lexed, grammar.calls)
      : (grammar.purposes?.(lexed) ?? (() => ({})));
    this.isHalfTyped = findHalfTyped(code.masked, lexer.tokens);
  }

  scan(first: LiteralToken, index: number): void {
    const { collector, lexed } = this;
    if (first.quoting.holds === 'pattern') {
      if (collector.keepsLiterals) collector.verbatim(lexed.code.slice(first.start, first.end));
      return;
    }
    if (this.joined.size > 0 && this.joined.has(first)) return;
    const pieces = this.piecesFrom(index);
    const isCandidate = mayBeUrl(first, pieces.at(-1) as LiteralToken, lexed);
    // A later piece of a concatenation, as in `origin + '/loaves'`.
    if (!isCandidate && lexed.grammar.dialect && lexed.code.masked[first.body.start] === '/')
      notePossiblePath(
        valueOfLiterals(lexed.code, pieces),
        { hasOpenEnd: matchesAt(GOES_ON, lexed.code.masked, first.end) },
        collector,
      );
    if (!isCandidate && !collector.keepsLiterals) return;
    const purpose = this.purposeOf(first, index);
    if (collector.keepsLiterals) {
      for (const piece of pieces) {
        const value = decodeFormat(valueOfLiterals(lexed.code, [piece]), purpose.format);
        const isFormat = purpose.format !== undefined || piece.quoting.interpolations?.[0] === BRACED_FIELD;
        collector.literal(value, typeof piece.quoting.close === 'string', isFormat);
      }
    }
    if (isCandidate) this.scanValue(pieces, purpose);
  }

  private piecesFrom(first: number): LiteralToken[] {
    const { code, grammar, lexer } = this.lexed;
    const pieces = [lexer.tokens[first] as LiteralToken];
    for (let index = first + 1; grammar.joins && index < lexer.tokens.length; index++) {
      const [last, next] = [pieces.at(-1) as LiteralToken, lexer.tokens[index] as Token];
      if (next.kind === 'comment' || next.start < last.end) continue;
      if (next.kind !== 'literal' || last.isUnterminated) break;
      if (skip(grammar.joins, code.masked, last.end) !== next.start) break;
      pieces.push(next);
      this.joined.add(next);
    }
    return pieces;
  }

  private scanValue(pieces: readonly LiteralToken[], purpose: Purpose): void {
    const { collector } = this;
    const { code, grammar } = this.lexed;
    const { quoting, start } = pieces[0] as LiteralToken;
    const syntax = grammar.syntax ?? 'code';
    const whole = valueOfLiterals(code, pieces);
    if (quoting.holds === 'command' || purpose.isProse) {
      collector.prose(whole, syntax);
      return;
    }
    const isUnterminated = pieces.some(this.isHalfTyped);
    const value = isUnterminated ? whole.slice(0, endOfLine(whole.masked, 0)) : whole;
    const context = { ...purpose, syntax, isUnterminated, hostStart: code.offsetInSource(start) } as const;
    if (quoting.holds !== 'words') {
      scanString(value, context, collector);
      if (grammar.dialect) notePossiblePath(value, context, collector);
      return;
    }
    for (const word of spansOfMatches(value.masked, /\S+/g)) {
      scanString(value.slice(word.start, word.end, withoutSpaces), context, collector);
    }
  }
}
