// A string as the program will have it: text, with the constants filled in, and a hole for each other value.
import { type Expression, lastName } from '../../syntax/expression';
import { contains, type Write } from '../../syntax/scope';
import { HOLE } from '../../text/decoded-text';
import type { Span } from '../../text/span';
import { type Content, contentOf } from './contents';
import { type Insertion, operand, type Part, partsOf } from './formats';
import { meaningOf } from './names';
import { chainOf, type Values } from './values';

interface Placed {
  /** Where it starts in `masked`. */
  readonly offset: number;
  /** The part of the expression that brings it: the text itself, or the name of a constant. */
  readonly place: Span;
  /** It is written in the expression, and does not come through a name. */
  readonly isOwn: boolean;
}

export interface TextPiece extends Placed {
  readonly kind: 'text';
  readonly value: string;
  /** Where it is written, unless that is in another module. */
  readonly written?: Span | undefined;
  /** The name that it comes through. */
  readonly via?: string | undefined;
}

export interface Hole extends Placed {
  readonly kind: 'hole';
  readonly insertion: Insertion;
  /** Its expression as it is written. */
  readonly name: string;
  readonly span: Span;
  readonly content: Content;
  /** The text that it has unless a setting says otherwise. */
  readonly fallback?: string | undefined;
}

export type Piece = TextPiece | Hole;

export interface Assembled {
  readonly pieces: readonly Piece[];
  /** The text, with one `HOLE` for each hole. */
  readonly masked: string;
}

const IN_VALUE = /[?&][^?&=/]*=[^&#]*$/;
const NUMBER_FORMAT = /[dxXofeg]$/;
const READS_SETTING = /(?:^|\.)(?:environ\.get|getenv|ENV\.fetch|env|config)$/;
/** Constants that each use the one before twice would otherwise take for ever. */
const MOST_STEPS = 500;
const MOST_DEPTH = 20;

/** With `followsNames` off, every name is a hole. */
export function assemble(root: Expression, values: Values, followsNames = true): Assembled {
  const assembler = new Assembler(values, followsNames);
  const isAppended = root.kind === 'assignment' && root.operator === '+=';
  for (const part of isAppended ? [root.target, root.value] : [root]) assembler.add(operand(part), undefined, 0);
  return { pieces: assembler.pieces, masked: assembler.masked };
}

/** The name in the root expression through which parts are being read. */
type Via = { readonly place: Span; readonly name: string } | undefined;

class Assembler {
  readonly pieces: Piece[] = [];
  masked = '';
  private stepsLeft = MOST_STEPS;

  constructor(
    private readonly values: Values,
    private readonly followsNames: boolean,
  ) {}

  add(part: Part, via: Via, depth: number): void {
    if (part.kind === 'text') this.addText(part.value, part, via, part);
    else if (!this.expand(part, via, depth)) this.addHole(part, via);
  }

  private expand(insertion: Insertion, via: Via, depth: number): boolean {
    const { value, format } = insertion;
    if (!value || !/^[vd]?$/.test(format) || depth > MOST_DEPTH || this.stepsLeft-- <= 0) return false;
    const parts = partsOf(value, this.values);
    // `page + 1` is a sum.
    if (parts && !(parts.length === 1 && parts[0]?.kind === 'insertion' && parts[0].value === value)) {
      for (const part of parts) this.add(part, via, depth + 1);
      return true;
    }
    if (!this.followsNames) return false;
    const through = via ?? { place: insertion, name: this.values.source(value) };
    if (value.kind === 'number') this.addText(String(value.value), insertion, through, undefined);
    else return this.follow(value, through, depth + 1);
    return true;
  }

  private follow(name: Expression, via: NonNullable<Via>, depth: number): boolean {
    const imported = this.values.importedText(name);
    if (imported !== undefined) {
      this.addText(imported, via.place, via, undefined);
      return true;
    }
    const definition = this.values.definition(name);
    // What starts out empty is filled by a caller or by markup.
    if (definition && isBlank(definition) && (name.kind === 'member' || /[=/:]$/.test(this.masked.slice(-1))))
      return false;
    // A template of the server fills it in.
    if (definition?.kind === 'string' && definition.value.includes(HOLE)) return false;
    // The value of a parameter is judged as a whole, under its own name.
    if (IN_VALUE.test(this.masked.slice(-500))) {
      const isText = definition?.kind === 'number' || (definition?.kind === 'string' && !/[&#]/.test(definition.value));
      if (!isText) return false;
    }
    if (definition) return this.expand(operand(definition), via, depth);
    const [first, ...later] = this.values.writes(name);
    if (first?.operator !== '=' || !first.value || later.length === 0) return false;
    if (later.some(({ operator, end }) => operator !== '+=' || end > name.start)) return false;
    this.add(operand(first.value), via, depth);
    for (const write of later) this.addAppended(write, name, via, depth);
    return true;
  }

  private addAppended({ value, block, start, end }: Write, use: Span, via: Via, depth: number): void {
    if (value && contains(block, use)) this.add(operand(value), via, depth);
    else this.addHole({ kind: 'insertion', start, end, value: undefined, format: '', by: 'operator' }, via);
  }

  private addText(value: string, place: Span, via: Via, written: Span | undefined): void {
    if (value === '') return;
    const offset = this.masked.length;
    this.pieces.push({ kind: 'text', value, offset, place: via?.place ?? place, isOwn: !via, written, via: via?.name });
    this.masked += value;
  }

  private addHole(insertion: Insertion, via: Via): void {
    const { values } = this;
    const { value, format, by } = insertion;
    const span = value?.outer ?? insertion;
    const field = by === 'field' ? /\w+/.exec(values.source(insertion).replace(/^%\w$/, ''))?.[0] : undefined;
    let content: Content | undefined;
    this.pieces.push({
      kind: 'hole',
      insertion,
      name: value ? values.source(value) : (field ?? '…'),
      span,
      offset: this.masked.length,
      place: via?.place ?? insertion,
      isOwn: !via,
      fallback: value && fallbackOf(values.definition(value) ?? value, values),
      get content(): Content {
        if (NUMBER_FORMAT.test(format)) return { holds: 'plain' };
        content ??= value ? contentOf(value, values) : contentOfField(field, insertion, values);
        return content;
      },
    });
    this.masked += HOLE;
  }
}

function isBlank(value: Expression): boolean {
  return value.kind === 'string' && value.value === '';
}

/** In Rust, `{query}` takes the variable of that name. Elsewhere nothing is known of a field without an argument. */
function contentOfField(field: string | undefined, { start }: Span, values: Values): Content {
  const isCaptured = field !== undefined && values.script.language === 'rust' && meaningOf(field) !== 'encoded';
  const name = isCaptured ? values.script.expressionFrom?.(start + 1) : undefined;
  return name && lastName(name) === field ? contentOf(name, values) : { holds: 'encoded' };
}

function fallbackOf(value: Expression, values: Values): string | undefined {
  let fallback: Expression | undefined;
  if (value.kind === 'binary' && ['||', '??', 'or', '?:'].includes(value.operator)) fallback = value.right;
  if (value.kind === 'call' && READS_SETTING.test(chainOf(value.callee))) fallback = value.args[1];
  const text = fallback && (values.definition(fallback) ?? fallback);
  return text?.kind === 'string' && text.value.includes('/') ? text.value : undefined;
}
