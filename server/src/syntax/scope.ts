// Which declaration a name means, and which of the values that it was given can reach a place.
import { firstIndexWhere } from '../text/search';
import type { Span } from '../text/span';
import type { Expression, FunctionLiteral, Member, Name } from './expression';

/** A module, and the names that lead from it to a value. JavaScript's default export is the module itself. */
export interface Imported {
  /** As written, without `node:`. Python's relative modules keep their dots. */
  readonly module: string;
  readonly path: readonly string[];
}

/** Statements that run together or not at all: a branch, the body of a loop or of a function. */
export interface Block extends Span {
  readonly parent?: Block;
  readonly isLoop: boolean;
}

/** A statement that runs once for each item of a list. */
export interface Loop extends Span {
  readonly list: Expression;
  readonly outer: Loop | undefined;
}

/** The innermost come first. `loops` are in the order of the text. */
export function loopsAround(loops: readonly Loop[], place: Span): Loop[] {
  const around: Loop[] = [];
  const next = firstIndexWhere(loops.length, (index) => (loops[index] as Loop).start > place.start);
  for (let loop = loops[next - 1]; loop; loop = loop.outer) if (contains(loop, place)) around.push(loop);
  return around;
}

/** One place where a binding is given a value. The new value holds from `end` on. */
export interface Write extends Span {
  /** `=`, `+=` and so on. */
  readonly operator: string;
  /**
   * None for a parameter or an import. Destructuring gives a member of the whole value, and the variable of a loop
   * a member without a name.
   */
  readonly value?: Expression;
  readonly imported?: Imported;
  readonly block: Block;
  readonly scope: Scope;
}

/** The span is that of the name where it is first declared. */
export interface Binding extends Span {
  readonly name: string;
  /** A `field` is `this.name` or `self.name`. */
  readonly kind: 'variable' | 'parameter' | 'import' | 'field';
  readonly scope: Scope;
  /** The declared type. A union of TypeScript is a chain of `|`, as in Python. */
  type?: Expression;
  /** Of a parameter: its default. */
  initial?: Expression;
  /** Of a name in a pattern: the keys that lead to it. That of a rest, or a computed one, is absent. */
  keys?: readonly (string | undefined)[];
  /** In the order of the text. */
  readonly writes: Write[];
  /** The places that read or assign it. */
  readonly references: (Name | Member)[];
}

export class Scope {
  readonly bindings = new Map<string, Binding>();
  /** Those of a class. */
  readonly fields = new Map<string, Binding>();
  /** Python's `global` and `nonlocal`. */
  readonly outerNames = new Set<string>();
  /** The function whose body this scope is, or lies in. */
  get owner(): FunctionLiteral | undefined {
    return this.home.function;
  }
  function?: FunctionLiteral;
  /** The nearest scope that is not a block. */
  readonly home: Scope;

  constructor(
    readonly kind: 'module' | 'function' | 'class' | 'block',
    readonly parent?: Scope,
  ) {
    this.home = kind === 'block' && parent ? parent.home : this;
  }

  lookUp(name: string): Binding | undefined {
    for (let scope: Scope | undefined = this; scope; scope = scope.parent) {
      // The methods of a Python class do not see the names of its body.
      const binding = scope.kind === 'class' && scope !== this.home ? undefined : scope.bindings.get(name);
      if (binding) return binding;
    }
    return undefined;
  }

  get enclosingClass(): Scope | undefined {
    return this.kind === 'class' ? this : this.parent?.enclosingClass;
  }
}

/** Whether this is `this.name` or `self.name`. */
export function isField(expression: Expression): expression is Member & { name: string } {
  if (expression.kind !== 'member' || expression.name === undefined) return false;
  return expression.object.kind === 'name' && ['this', 'self', 'cls'].includes(expression.object.name);
}

/** What a name or a field means. A global has no binding. */
export function bindingOf(expression: Expression): Binding | undefined {
  if (expression.kind === 'name') return expression.scope.lookUp(expression.name);
  if (!isField(expression)) return undefined;
  const type = expression.scope.enclosingClass;
  return type?.fields.get(expression.name) ?? type?.bindings.get(expression.name);
}

/** On each side of a place. Of a variable that is written more often, no more could be told. */
const MOST_WRITES = 30;

/** The writes whose value a binding may have at a place, in the order of the text. */
export function writesReaching(binding: Binding, place: Span & { readonly scope: Scope }): Write[] {
  if (binding.writes.length < 2) return binding.writes;
  const next = firstIndexWhere(binding.writes.length, (index) => (binding.writes[index] as Write).end > place.start);
  const writes = binding.writes.slice(Math.max(0, next - MOST_WRITES), next + MOST_WRITES);
  const isHere = (write: Write): boolean => write.scope.home === place.scope.home;
  const isBefore = (write: Write): boolean => write.end <= place.start;
  const certain = writes.findLast((write) => isHere(write) && isBefore(write) && contains(write.block, place));
  return writes.filter((write) => {
    // Another function may run at any time, but hardly between a write and a use that follows it.
    if (!isHere(write)) return !certain || (binding.scope.home === place.scope.home && binding.kind !== 'field');
    if (isBefore(write)) return !certain || write.end >= certain.end;
    return comesRound(write, place, certain);
  });
}

/** Whether a loop brings a later write back to a place. */
function comesRound(write: Write, place: Span, certain: Write | undefined): boolean {
  for (let block: Block | undefined = write.block; block; block = block.parent) {
    if (block.isLoop && contains(block, place)) return !certain || !contains(block, certain);
  }
  return false;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
