// Follows the expressions of a script, through its names and its imports, to the values that they may have.
import type { FileTree } from '../../files/file-tree';
import { extensionOf } from '../../files/paths';
import type { Source } from '../../routes/route';
import { type Call, type Expression, lastName } from '../../syntax/expression';
import { dialectOf, ModuleSyntax } from '../../syntax/module';
import { constantText, definitionOf, qualifiedName } from '../../syntax/resolve';
import { type Binding, bindingOf, type Imported } from '../../syntax/scope';
import { LineIndex } from '../../text/line-index';
import { fileOfImport } from '../modules/imports';

/** A script or a JSON file. */
export class Script {
  readonly module: ModuleSyntax;
  private readonly lines: LineIndex;

  constructor(
    text: string,
    readonly path: string,
  ) {
    const code = extensionOf(path) === 'json' ? `export default ${text.replace('\uFEFF', '')}` : text;
    this.module = new ModuleSyntax(code, dialectOf(path) ?? 'typescript');
    this.lines = new LineIndex(code);
  }

  sourceAt(offset: number): Source {
    return { file: this.path, line: this.lines.lineAt(offset) + 1 };
  }
}

export const toScript = (text: string, path: string): Script => new Script(text, path);

export interface Value {
  /** None for a module that cannot be read. */
  readonly expression?: Expression;
  readonly script: Script;
}

const ADDS_ITEMS = ['push', 'unshift'];
const MAKES_ITEMS = ['map', 'flatMap'];
const KEEPS_ITEMS = ['filter', 'flat', 'slice', 'sort'];
const MOST_STEPS = 20_000;
const DEEPEST = 200;
const MOST_NESTING = 3;

/** The members of values, at a path of keys. */
type Pick = (values: readonly Value[], keys: readonly string[], nesting: number) => Promise<readonly Value[]>;

/** Follows expressions to the literals, and to the ends that cannot be followed. */
export class Search {
  readonly found: Value[] = [];
  private readonly seen = new Set<object>();
  private depth = 0;

  /** `nesting` counts the searches that wait for this one, for a member of something imported. */
  constructor(
    private readonly tree: FileTree,
    private readonly pick: Pick,
    private readonly nesting: number,
  ) {}

  async exported(script: Script, [name = 'default', ...keys]: readonly string[]): Promise<void> {
    const { exports, exportsAllOf, errors, gaveUp } = script.module;
    const exported = exports.get(name);
    if (keys.length > 0 && this.nesting > MOST_NESTING) return void this.found.push({ script });
    const inner = keys.length > 0 ? new Search(this.tree, this.pick, this.nesting + 1) : this;
    if (exported && 'kind' in exported) await inner.follow(exported, script);
    else if (exported) await inner.imported(exported, { script });
    else if (gaveUp || errors.length > 0 || exportsAllOf.length > 0) this.found.push({ script });
    else if (name !== 'default' && exports.has('default')) await this.exported(script, ['default', name, ...keys]);
    if (inner !== this) this.found.push(...(await this.pick(inner.found, keys, inner.nesting)));
  }

  async follow(expression: Expression, script: Script): Promise<void> {
    if (this.seen.has(expression) || expression.kind === 'null') return;
    this.seen.add(expression);
    const value = { expression, script };
    const isTooMuch = this.seen.size > MOST_STEPS || this.depth > DEEPEST;
    const parts = isTooMuch ? undefined : partsOf(expression);
    const isFaulty = ['object', 'array'].includes(expression.kind) && script.module.hasErrorIn(expression);
    if (isFaulty || isTooMuch) this.found.push({ script });
    if (expression.kind === 'object') this.found.push(value);
    this.depth++;
    if (parts) for (const part of parts) await this.follow(part, script);
    else if (!isTooMuch) await this.imported(isParameter(expression) ? undefined : qualifiedName(expression), value);
    this.depth--;
  }

  private async imported(name: Partial<Imported> | undefined, value: Value): Promise<void> {
    const { module, path = [] } = name ?? {};
    const file = module === undefined ? undefined : await fileOfImport(module, value.script.path, this.tree);
    const script = file === undefined ? undefined : await this.tree.digest(toScript, file);
    if (!script) return void this.found.push(value);
    if (name && this.seen.has(name)) return;
    this.seen.add(name ?? script);
    const names = path.filter((each) => each !== '()');
    if (names.length < 2 && value.expression?.kind === 'call' && path.at(-1) === '()')
      for (const argument of value.expression.args) await this.follow(argument, value.script);
    const { exports } = script.module;
    if (exports.has(names[0] ?? 'default') || exports.has('default')) await this.exported(script, names);
    else this.found.push(value);
  }
}

/** Nothing for an end. */
function partsOf(expression: Expression): readonly Expression[] | undefined {
  switch (expression.kind) {
    case 'array':
      return expression.items;
    case 'object':
      return expression.properties.flatMap(({ value }) => (value.kind === 'spread' ? [value] : []));
    case 'spread':
    case 'assignment':
      return [expression.value];
    case 'function':
      return expression.returns;
    case 'conditional':
      return [expression.whenTrue, expression.whenFalse];
    case 'binary':
      if (expression.operator === '&&') return [expression.right];
      return ['||', '??'].includes(expression.operator) ? [expression.left, expression.right] : undefined;
    case 'name':
      return valuesOfName(expression);
    case 'member':
      return definitionOf(expression) === expression ? undefined : [definitionOf(expression)];
    case 'call':
      return partsOfCall(expression);
    default:
      return undefined;
  }
}

function valuesOfName(name: Expression): Expression[] | undefined {
  const binding = bindingOf(name);
  if (!binding || binding.kind === 'import') return undefined;
  if (binding.kind === 'parameter') return listVisitedBy(binding);
  const added = binding.references.flatMap(({ parent: member }) => {
    const isAdding = member?.kind === 'member' && ADDS_ITEMS.includes(member.name ?? '');
    return isAdding && member.parent?.kind === 'call' ? member.parent.args : [];
  });
  return [...binding.writes.flatMap(({ value }) => value ?? []), ...added];
}

/** The list that is written out, whose items the parameter of `list.map(…)` gets. */
function listVisitedBy(parameter: Binding): Expression[] | undefined {
  const { parent, parameters } = parameter.scope.owner ?? {};
  const callee = parent?.kind === 'call' && parameters?.[0] === parameter ? parent.callee : undefined;
  const list =
    callee?.kind === 'member' && MAKES_ITEMS.includes(callee.name ?? '') ? definitionOf(callee.object) : undefined;
  return list?.kind === 'array' ? [list] : undefined;
}

function partsOfCall({ callee, args }: Call): readonly Expression[] | undefined {
  const own = definitionOf(callee);
  if (own.kind === 'function') return [own, ...args.filter((each) => !isText(each))];
  if (callee.kind !== 'member') return undefined;
  const method = callee.name ?? '';
  if (MAKES_ITEMS.includes(method)) return args.slice(0, 1);
  if (method === 'concat') return [callee.object, ...args];
  if (method === 'resolve' && lastName(callee.object) === 'Promise') return args;
  return KEEPS_ITEMS.includes(method) ? [callee.object] : undefined;
}

function isText(expression: Expression): boolean {
  return constantText(expression) !== undefined;
}

export function isParameter(expression: Expression | undefined): boolean {
  return expression !== undefined && bindingOf(expression)?.kind === 'parameter';
}
