// What the readers of both languages share: making expressions, and keeping track of scopes, blocks and writes.
import { getOrAdd } from '../text/collections';
import { outerFirst, type Span } from '../text/span';
import type { Expression, ExpressionOf, FunctionLiteral, Member, Name, Placed, Text, Use } from './expression';
import {
  type Binding,
  type Block,
  bindingOf,
  type Imported,
  isField,
  type Loop,
  loopsAround,
  Scope,
  type Write,
} from './scope';

/** One name that an import statement binds, or a statement that binds none. The span is the statement's. */
export interface Import extends Imported, Span {
  /** `*` where Python imports every name. */
  readonly local?: string;
  readonly isTopLevel: boolean;
}

type Fields<Kind extends Expression['kind']> = Omit<ExpressionOf<Kind>, keyof Placed | 'kind'>;
type Parts = readonly (Expression | undefined)[];
type Unfinished = { -readonly [Key in keyof Placed]: Placed[Key] };

export class ModuleBuilder {
  readonly expressions: Expression[] = [];
  readonly imports: Import[] = [];
  readonly exports = new Map<string, Expression | Imported>();
  /** The modules of `export * from`. */
  readonly exportsAllOf: string[] = [];
  readonly loops: Loop[] = [];
  readonly top = new Scope('module');
  scope = this.top;
  private block: Block;
  private returns: Expression[] = [];
  private readonly assigned: [target: Expression, write: Write][] = [];

  constructor(readonly text: string) {
    this.block = { start: 0, end: text.length, isLoop: false };
  }

  source({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** An expression of the text, and the parent of its `parts`. */
  add<Kind extends Expression['kind']>(kind: Kind, span: Span, fields: Fields<Kind>, parts: Parts = []) {
    const expression = this.implied(kind, span, fields);
    for (const part of parts) if (part) (part as Unfinished).parent = expression;
    this.expressions.push(expression);
    return expression;
  }

  /** An expression that the text only implies, as `const { a } = b` implies `b.a`. */
  implied<Kind extends Expression['kind']>(kind: Kind, { start, end }: Span, fields: Fields<Kind>) {
    const placed = { kind, start, end, outer: { start, end }, parent: undefined, use: undefined, scope: this.scope };
    return Object.assign(placed, fields) as unknown as ExpressionOf<Kind>;
  }

  name(span: Span): Name {
    return this.add('name', span, { name: this.source(span) });
  }

  /** A name as it stands once the whole module has run, which is how other modules see it. */
  atEnd(name: string): Name {
    return this.implied('name', { start: this.text.length, end: this.text.length }, { name });
  }

  other(span: Span & { name: string }, parts: readonly Expression[] = []): Expression {
    return this.add('other', span, { form: span.name, parts }, parts);
  }

  indexed(span: Span, object: Expression, index: Expression): Member {
    const name = index.kind === 'string' || index.kind === 'number' ? String(index.value) : undefined;
    return this.add('member', span, { object, name, index }, [object, index]);
  }

  assignment(span: Span, operator: string, target: Expression, value: Expression): Expression {
    return this.add('assignment', span, { operator, target, value }, [target, value]);
  }

  /** A string if all pieces are text, and else a template. */
  literal(span: Span, body: Span, pieces: ExpressionOf<'template'>['pieces'], tag?: Expression): Expression {
    const values = pieces.flatMap((piece) => (piece.kind === 'text' ? [] : [piece.value]));
    if (tag || values.length > 0) return this.add('template', span, { pieces, tag }, [tag, ...values]);
    return this.add('string', span, { value: pieces.map((piece) => (piece as Text).value).join(''), body });
  }

  wrapped(expression: Expression, { start, end }: Span): Expression {
    (expression as Unfinished).outer = { start, end };
    return expression;
  }

  used(expression: Expression, use: Use): void {
    (expression as Unfinished).use = use;
    if (use === 'return') this.returns.push(expression);
  }

  inScope<Result>(kind: Scope['kind'], read: () => Result): Result {
    const outer = this.scope;
    this.scope = new Scope(kind, outer);
    const result = read();
    this.scope = outer;
    return result;
  }

  inBlock<Result>({ start, end }: Span, isLoop: boolean, read: () => Result): Result {
    const parent = this.block;
    this.block = { start, end, parent, isLoop };
    const result = read();
    this.block = parent;
    return result;
  }

  /** Notes that the current block runs once for each item of the list. */
  loopOver(list: Expression): void {
    const { start, end } = this.block;
    this.loops.push({ start, end, list, outer: loopsAround(this.loops, this.block)[0] });
  }

  /** `read` declares the parameters, reads the body, and answers with the parameters. */
  function(span: Span, name: string | undefined, decorators: Expression[], read: () => Binding[]): FunctionLiteral {
    const [outerReturns, returns] = [this.returns, []];
    this.returns = returns;
    const [scope, parameters] = this.inScope('function', () => [this.scope, this.inBlock(span, false, read)] as const);
    this.returns = outerReturns;
    scope.function = this.add('function', span, { name, parameters, returns, decorators }, decorators);
    return scope.function;
  }

  declare(name: string, { start, end }: Span, kind: Binding['kind'], scope = this.scope): Binding {
    const create = (): Binding => ({ name, start, end, kind, scope, writes: [], references: [] });
    if (name === '') return create();
    return getOrAdd(kind === 'field' ? scope.fields : scope.bindings, name, create);
  }

  write(binding: Binding, span: Span, value?: Expression): void {
    binding.writes.push(this.writeAt(span, '=', value));
  }

  /** A write to a name that may be declared further down, or to a field. */
  assign(target: Expression, span: Span, operator: string, value?: Expression): void {
    this.assigned.push([target, this.writeAt(span, operator, value)]);
  }

  import(statement: Span, imported: Imported, local?: Span, bound: Imported = imported): void {
    const { start, end } = statement;
    const name = local && this.source(local);
    this.imports.push({ ...imported, start, end, local: name, isTopLevel: this.block.parent === undefined });
    if (!local || !name || name === '*') return;
    this.declare(name, local, 'import').writes.push({ ...this.writeAt(statement, '='), imported: bound });
  }

  /** Joins names to their declarations, now that all are known. */
  finish(): void {
    const changed = new Set<Binding>();
    for (const [target, write] of this.assigned) {
      const type = target.scope.enclosingClass;
      const binding =
        bindingOf(target) ?? (type && isField(target) ? this.declare(target.name, target, 'field', type) : undefined);
      if (!binding) continue;
      binding.writes.push(write);
      changed.add(binding);
    }
    for (const { writes } of changed) writes.sort((a, b) => a.end - b.end);
    // Parts were added before their parents, and must follow them where both have one span.
    this.expressions.reverse().sort(outerFirst);
    for (const expression of this.expressions) bindingOf(expression)?.references.push(expression as Name | Member);
  }

  private writeAt({ start, end }: Span, operator: string, value?: Expression): Write {
    return { start, end, operator, value, block: this.block, scope: this.scope };
  }
}
