// One view of expressions for JavaScript, TypeScript and Python. Parentheses, casts and `await` leave no node.
import type { Span } from '../text/span';
import type { Binding, Scope } from './scope';

export type Expression =
  | StringLiteral
  | Template
  | NumberLiteral
  | BooleanLiteral
  | NullLiteral
  | ArrayLiteral
  | ObjectLiteral
  | Call
  | Member
  | Name
  | FunctionLiteral
  | Element
  | Binary
  | Unary
  | Conditional
  | Assignment
  | Spread
  | Other;

export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

/** What a statement does with an expression. A `condition` is tested or compared, as by `if` and `case`. */
export type Use = 'statement' | 'return' | 'throw' | 'condition' | 'export' | 'other';

export interface Placed extends Span {
  /** With the parentheses, casts and `await` around it. */
  readonly outer: Span;
  /** The expression that this is a part of. The statements of a function are no parts of it: see `scope.owner`. */
  readonly parent?: Expression;
  /** Only an expression that has no parent has one. */
  readonly use?: Use;
  readonly scope: Scope;
}

/** Literal text. The span leaves out the quotes, and the value has its escapes resolved. */
export interface Text extends Span {
  readonly kind: 'text';
  readonly value: string;
}

/** Also a template without interpolations, neighbours that Python joins, and the text of JSX, whose entities stay. */
export interface StringLiteral extends Placed {
  readonly kind: 'string';
  readonly value: string;
  /** Between the first quote and the last. */
  readonly body: Span;
}

export interface Interpolation extends Span {
  readonly kind: 'interpolation';
  readonly value: Expression;
  /** What follows the value in a Python field, such as `!r` or `:03d`. */
  readonly format: string;
}

/** A template or an f-string that has interpolations, or any template that has a tag. */
export interface Template extends Placed {
  readonly kind: 'template';
  readonly pieces: readonly (Text | Interpolation)[];
  readonly tag?: Expression;
}

export interface NumberLiteral extends Placed {
  readonly kind: 'number';
  readonly value: number;
}

export interface BooleanLiteral extends Placed {
  readonly kind: 'boolean';
  readonly value: boolean;
}

/** `null`, `undefined` or `None`. */
export interface NullLiteral extends Placed {
  readonly kind: 'null';
}

/** Also a tuple or a set. */
export interface ArrayLiteral extends Placed {
  readonly kind: 'array';
  readonly items: readonly Expression[];
}

/** A property, a keyword argument or a JSX attribute. A spread, or a key that is computed, has no `name`. */
export interface Property extends Span {
  readonly name?: string;
  /** The key, where it is written as an expression. */
  readonly key?: Expression;
  readonly value: Expression;
}

/** Also a dict. */
export interface ObjectLiteral extends Placed {
  readonly kind: 'object';
  readonly properties: readonly Property[];
}

/** `import('a')` is a call of the global name `import`. */
export interface Call extends Placed {
  readonly kind: 'call';
  readonly callee: Expression;
  readonly args: readonly Expression[];
  readonly keywords: readonly Property[];
  readonly isNew: boolean;
}

/** `a.b`, `a['b']` and `a[0]` have a `name`. What is in brackets is the `index`. */
export interface Member extends Placed {
  readonly kind: 'member';
  readonly object: Expression;
  readonly name?: string;
  readonly index?: Expression;
}

/** Also `this`, `super` and `import.meta`. */
export interface Name extends Placed {
  readonly kind: 'name';
  readonly name: string;
}

export interface FunctionLiteral extends Placed {
  readonly kind: 'function';
  readonly name?: string;
  /** In order. A parameter that is destructured has the name `''`. */
  readonly parameters: readonly Binding[];
  readonly returns: readonly Expression[];
  readonly decorators: readonly Expression[];
}

/** A JSX element. An attribute without a value has the value `true`. */
export interface Element extends Placed {
  readonly kind: 'element';
  /** As written, and empty for a fragment. */
  readonly name: string;
  /** The name as an expression, unless it is that of an HTML element. */
  readonly component?: Expression;
  readonly attributes: readonly Property[];
  readonly children: readonly Expression[];
}

export interface Binary extends Placed {
  readonly kind: 'binary';
  /** As written: `+`, `||`, `or`, `not in`. */
  readonly operator: string;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Unary extends Placed {
  readonly kind: 'unary';
  readonly operator: string;
  readonly operand: Expression;
}

export interface Conditional extends Placed {
  readonly kind: 'conditional';
  readonly test: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

/** Also a declaration, a field of a class or a parameter that is given a value. */
export interface Assignment extends Placed {
  readonly kind: 'assignment';
  /** `=`, `+=` and so on. */
  readonly operator: string;
  readonly target: Expression;
  readonly value: Expression;
}

export interface Spread extends Placed {
  readonly kind: 'spread';
  readonly value: Expression;
}

/** A class, a regular expression, a comprehension, a pattern, or code that is not finished. */
export interface Other extends Placed {
  readonly kind: 'other';
  /** The parser's name for it, such as `RegExp`. */
  readonly form: string;
  readonly parts: readonly Expression[];
}

/** The value of the last property, keyword argument or attribute of this name. */
export function named(properties: readonly Property[], name: string): Expression | undefined {
  return properties.findLast((property) => property.name === name)?.value;
}

/** The argument that is given at this position, or by this keyword. */
export function argumentOf(call: Call, position: number, keyword?: string): Expression | undefined {
  const isShifted = call.args.slice(0, position + 1).some(({ kind }) => kind === 'spread');
  return (isShifted ? undefined : call.args[position]) ?? (keyword ? named(call.keywords, keyword) : undefined);
}

/** The last name of `a` or `a.b`. */
export function lastName(expression: Expression): string | undefined {
  return expression.kind === 'name' || expression.kind === 'member' ? expression.name : undefined;
}

/** The call in which an expression is what is called. */
export function callOf(callee: Expression): Call | undefined {
  return callee.parent?.kind === 'call' && callee.parent.callee === callee ? callee.parent : undefined;
}
