// The expression around a literal, from tokens and brackets alone. Only its own statement is read.
import type { DecodedText } from '../../text/decoded-text';
import type { Expression } from '../expression';
import { ModuleBuilder } from '../module-builder';
import { ExpressionReader, type Reading } from './expressions';
import { CLOSER_OF, RANK } from './operators';
import type { LiteralToken, Token } from './token';
import { type Notation, opensArgument } from './words';

/** An open bracket, or the file itself. */
interface Frame {
  readonly opener: string;
  /** The nearest frame that holds statements: the file, or braces that are no argument. */
  readonly block: { start: number };
  readonly isBlock: boolean;
}

const [LINE_FEED, SPACE, LETTER_A, LETTER_Z] = [10, 32, 97, 122];
// A line's end beside one of these ends no statement.
const GOES_ON_AFTER = '=+,.\\%|&?<>';
const GOES_ON_BEFORE = '+.?:|&';

/** Names are as they are written: nothing is known of their bindings. */
export class TokenSyntax {
  private readonly reading: Reading;
  private frames: Frame[] = [];
  private position: number;
  private nextToken = 0;
  /** The last character of code, and the line end that has followed it, or -1. */
  private previous = ';';
  private lineEnd = -1;

  /** The tokens are in the order of their starts. */
  constructor(code: DecodedText, tokens: readonly Token[], notation: Notation) {
    // Not infinity, which would make V8 hold all offsets that come from it as floats.
    this.position = code.length + 1;
    const builder = new ModuleBuilder(code.masked);
    this.reading = { code, tokens, notation, builder, literals: new Map(), blockEnds: new Map() };
  }

  /** Quickest when it is asked in the order of the text. */
  expressionOf(literal: LiteralToken): Expression | undefined {
    const { literals, code } = this.reading;
    if (!literals.has(literal.start)) {
      const { block } = this.frameAt(literal.start);
      if (block.start <= literal.start) {
        const reader = new ExpressionReader(this.reading, { start: block.start, end: code.length });
        block.start = reader.readPast(literal.start);
      }
    }
    return literals.get(literal.start);
  }

  /** The one expression that starts at an offset, without what stands around it. */
  expressionFrom(start: number): Expression | undefined {
    const within = { start, end: this.reading.code.length };
    return new ExpressionReader({ ...this.reading, literals: new Map() }, within).read(RANK.choice);
  }

  private frameAt(offset: number): Frame {
    if (offset < this.position) {
      this.frames = [{ opener: '', block: { start: 0 }, isBlock: true }];
      this.position = this.nextToken = 0;
    }
    const { tokens } = this.reading;
    for (let token = tokens[this.nextToken]; token && token.start <= offset; token = tokens[++this.nextToken]) {
      this.passCode(token.start);
      if (token.kind === 'comment' || token.kind === 'heredoc') {
        // A literal in an interpolation is read with the literal around it.
        if (token.end > offset) break;
        this.position = Math.max(this.position, token.after ?? token.end);
      } else {
        this.passCharacter('"', token.start);
        if (token.end > offset) break;
        this.position = Math.max(this.position, token.end);
      }
    }
    return this.frames.at(-1) as Frame;
  }

  private passCode(end: number): void {
    const code = this.reading.code.masked;
    let at = this.position;
    for (; at < end; at++) {
      const unit = code.charCodeAt(at);
      if (unit === LINE_FEED) this.lineEnd = at;
      else if (unit >= LETTER_A && unit <= LETTER_Z && this.lineEnd < 0) this.previous = 'a';
      else if (unit > SPACE) this.passCharacter(code[at] as string, at);
    }
    this.position = at;
  }

  private passCharacter(character: string, at: number): void {
    const { frames } = this;
    const frame = frames[frames.length - 1] as Frame;
    const isInBraces = frame.opener === '{';
    if (this.lineEnd >= 0 && this.reading.notation.endsAtLineEnd) {
      const goesOn = GOES_ON_AFTER.includes(this.previous) || GOES_ON_BEFORE.includes(character);
      if (!goesOn && !(this.previous === ':' && isInBraces)) endStatement(frame, this.lineEnd);
    }
    this.lineEnd = -1;
    this.previous = character;
    switch (character) {
      case '(':
      case '[':
      case '{': {
        const isBlock = character === '{' && !(frame.opener === '(' && opensArgument(this.reading.code.masked, at));
        frames.push({ opener: character, block: isBlock ? { start: at + 1 } : frame.block, isBlock });
        break;
      }
      case ')':
      case ']':
        if (CLOSER_OF[frame.opener] === character) frames.pop();
        break;
      case '}':
        // It also closes what half-typed code has left open in the braces.
        while (frames.length > 1 && frames.pop()?.opener !== '{');
        break;
      case ';':
      case ',':
        if (character === ';' || isInBraces) endStatement(frame, at);
    }
  }
}

function endStatement({ isBlock, block }: Frame, at: number): void {
  if (isBlock && at >= block.start) block.start = at + 1;
}
