// The way in: the expressions, bindings, imports and exports of a JavaScript, TypeScript or Python module.
import { firstIndexWhere } from '../text/search';
import type { Span } from '../text/span';
import type { Expression, ExpressionOf } from './expression';
import { readJavaScript } from './javascript/statements';
import { type Import, ModuleBuilder } from './module-builder';
import { readPython } from './python/statements';
import { contains, type Imported, type Loop, type Scope } from './scope';
import { type Dialect, parseTree } from './tree';

export type { Dialect, Import };

/** Longer code is nearly always generated, and would take seconds to parse. */
export const MAX_PARSED_LENGTH = 500_000;

const DIALECTS: Record<string, Dialect> = {
  js: 'javascript',
  mjs: 'javascript',
  cjs: 'javascript',
  jsx: 'javascript',
  ts: 'typescript',
  mts: 'typescript',
  cts: 'typescript',
  tsx: 'tsx',
  py: 'python',
  pyi: 'python',
  pyw: 'python',
};

export function dialectOf(path: string): Dialect | undefined {
  const extension = path.slice(path.lastIndexOf('.') + 1).toLowerCase();
  return Object.hasOwn(DIALECTS, extension) ? DIALECTS[extension] : undefined;
}

interface Parsed {
  readonly builder: ModuleBuilder;
  readonly errors: readonly Span[];
  readonly gaveUp?: 'too long' | 'too deep';
}

/** Nothing is parsed until it is asked for, and nothing throws. A module that was given up on has no expressions. */
export class ModuleSyntax {
  private result?: Parsed;

  /** `scripts` are the parts of `text` that hold the code, in order. All offsets are those of `text`. */
  constructor(
    readonly text: string,
    readonly dialect: Dialect,
    private readonly scripts: readonly Span[] = [{ start: text.startsWith('\uFEFF') ? 1 : 0, end: text.length }],
  ) {}

  get gaveUp(): Parsed['gaveUp'] {
    return this.parsed.gaveUp;
  }

  /** Where the parser skipped text or missed some. What lies around such a place is still read. */
  get errors(): readonly Span[] {
    return this.parsed.errors;
  }

  hasErrorIn(span: Span): boolean {
    const { errors } = this;
    const next = errors[firstIndexWhere(errors.length, (index) => (errors[index] as Span).start >= span.start)];
    return next !== undefined && next.start <= span.end;
  }

  get scope(): Scope {
    return this.parsed.builder.top;
  }

  /** Those of `import` statements. `qualifiedName` also follows `require`. */
  get imports(): readonly Import[] {
    return this.parsed.builder.imports;
  }

  /** By name. `export default` and `module.exports` are `default`. Python exports all names of its top level. */
  get exports(): ReadonlyMap<string, Expression | Imported> {
    return this.parsed.builder.exports;
  }

  /** The modules of `export * from` and `from … import *`. */
  get exportsAllOf(): readonly string[] {
    return this.parsed.builder.exportsAllOf;
  }

  get loops(): readonly Loop[] {
    return this.parsed.builder.loops;
  }

  /** Every expression of a kind, in the order of the text: `all('call')`. */
  all<Kind extends Expression['kind']>(kind: Kind): ExpressionOf<Kind>[] {
    return this.parsed.builder.expressions.filter((each): each is ExpressionOf<Kind> => each.kind === kind);
  }

  /** The innermost expression that holds the character at an offset. */
  expressionAt(offset: number): Expression | undefined {
    const { expressions } = this.parsed.builder;
    const after = firstIndexWhere(expressions.length, (index) => (expressions[index] as Span).start > offset);
    let expression = expressions[after - 1];
    while (expression && !contains(expression, { start: offset, end: offset + 1 }))
      expression = expression.parent ?? expression.scope.owner;
    return expression;
  }

  source({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  private get parsed(): Parsed {
    this.result ??= this.parse();
    return this.result;
  }

  private parse(): Parsed {
    const { text, scripts, dialect } = this;
    const offset = scripts[0]?.start ?? 0;
    let code = '';
    for (const { start, end } of scripts) code += '\n'.repeat(start - offset - code.length) + text.slice(start, end);
    if (code.length > MAX_PARSED_LENGTH) return { builder: new ModuleBuilder(text), errors: [], gaveUp: 'too long' };
    try {
      const builder = new ModuleBuilder(text);
      const { top, errors } = parseTree(code, dialect, offset);
      (dialect === 'python' ? readPython : readJavaScript)(top, builder);
      return { builder, errors };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return { builder: new ModuleBuilder(text), errors: [], gaveUp: 'too deep' };
    }
  }
}
