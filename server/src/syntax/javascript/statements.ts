// JavaScript's and TypeScript's statements: their blocks and scopes, and what a module imports and exports.
import type { Expression, Use } from '../expression';
import type { ModuleBuilder } from '../module-builder';
import { type Binding, bindingOf } from '../scope';
import { childAfter, childNamed, commaSeparated, isToken, type TreeNode } from '../tree';
import { DeclarationReader } from './declarations';

const USES: Record<string, Use> = {
  ExpressionStatement: 'statement',
  ReturnStatement: 'return',
  ThrowStatement: 'throw',
  IfStatement: 'condition',
  WhileStatement: 'condition',
  DoStatement: 'condition',
  SwitchStatement: 'condition',
  CaseLabel: 'condition',
};
const LOOPS = new Set(['ForStatement', 'WhileStatement', 'DoStatement']);
/** Each of their statements may be skipped. */
const BRANCHING = new Set(['IfStatement', 'TryStatement']);
const HOLDS_STATEMENTS = /(?:Statement|Declaration|Clause|Label|Spec|Block|SwitchBody|Script|⚠)$/;

export function readJavaScript(top: TreeNode, builder: ModuleBuilder): void {
  new StatementReader(builder).read(top);
  builder.finish();
  for (const expression of builder.expressions) readCommonJs(expression, builder);
}

export function moduleName(specifier: string): string {
  return specifier.replace(/^node:/, '');
}

class StatementReader {
  private readonly declarations: DeclarationReader;

  constructor(private readonly builder: ModuleBuilder) {
    this.declarations = new DeclarationReader(builder, (node) => this.read(node));
  }

  /** Answers with the names that the statement declares. */
  read(node: TreeNode, use: Use = 'other'): Binding[] {
    const { builder, declarations } = this;
    switch (node.name) {
      case 'VariableDeclaration':
        return declarations.variables(node);
      case 'FunctionDeclaration':
        return this.define(node, declarations.function(node));
      case 'ClassDeclaration':
        return this.define(node, declarations.class(node));
      case 'EnumDeclaration':
        return this.define(node, declarations.enum(node));
      case 'TypeAliasDeclaration':
      case 'InterfaceDeclaration':
        this.defineType(node);
        break;
      // `declare const fetch` describes a global, and hides none.
      case 'AmbientDeclaration':
        break;
      case 'ImportDeclaration':
        this.import(node);
        break;
      case 'ExportDeclaration':
        this.export(node);
        break;
      case 'ForInSpec':
      case 'ForOfSpec':
        this.loopHead(node);
        break;
      case 'SwitchBody':
        builder.inScope('block', () => this.cases(node));
        break;
      case 'Block':
      case 'CatchClause':
      case 'ForStatement':
        builder.inScope('block', () => this.parts(node));
        break;
      case 'VariableDefinition':
      case 'ObjectPattern':
        return declarations.declare(node, node, undefined, 'variable');
      default:
        if (HOLDS_STATEMENTS.test(node.name)) this.parts(node);
        else if (!isToken(node)) builder.used(declarations.expressions.read(node), use);
    }
    return [];
  }

  private parts(node: TreeNode): void {
    const readAll = (): void => {
      for (const child of node.children) {
        const read = (): unknown => this.read(child, USES[node.name]);
        if (BRANCHING.has(node.name) && HOLDS_STATEMENTS.test(child.name)) this.builder.inBlock(child, false, read);
        else read();
      }
    };
    if (LOOPS.has(node.name)) this.builder.inBlock(node, true, readAll);
    else readAll();
  }

  private cases(node: TreeNode): void {
    const runs: TreeNode[][] = [];
    for (const child of node.children) {
      if (child.name.endsWith('Label')) runs.push([]);
      runs.at(-1)?.push(child);
    }
    for (const children of runs) {
      const run = { name: 'Case', start: children[0]?.start ?? 0, end: children.at(-1)?.end ?? 0, children };
      this.builder.inBlock(run, false, () => this.parts(run));
    }
  }

  private loopHead(node: TreeNode): void {
    const { builder, declarations } = this;
    const written = childAfter(node, 'of') ?? childAfter(node, 'in');
    if (!written) return;
    const object = declarations.expressions.read(written);
    builder.used(object, 'other');
    const isOf = node.name === 'ForOfSpec';
    if (isOf) builder.loopOver(object);
    const item = isOf ? builder.implied('member', written, { object }) : builder.implied('other', written, NO_VALUE);
    const name = node.children[1];
    if (name?.name === 'VariableName') builder.assign(builder.name(name), node, '=', item);
    else declarations.variables(node, item);
  }

  private define(node: TreeNode, value: Expression): Binding[] {
    const name = childNamed(node, 'VariableDefinition') ?? childNamed(node, 'TypeDefinition');
    this.builder.used(value, 'statement');
    // A function can be called above its definition.
    const hoisted = { start: node.start, end: node.start };
    return name ? this.declarations.declare(name, hoisted, value, 'variable') : [];
  }

  /** A type has no value, so it never takes the place of a variable of its name. */
  private defineType(node: TreeNode): void {
    const name = childNamed(node, 'TypeDefinition');
    const written = childAfter(node, 'Equals') ?? childNamed(node, 'ObjectType');
    if (!name || !written) return;
    this.builder.declare(`type ${this.builder.source(name)}`, name, 'variable').type = this.declarations.type(written);
  }

  private specifier(node: TreeNode): string | undefined {
    const written = childNamed(node, 'String');
    return written && moduleName(this.builder.source(written).slice(1, -1));
  }

  /** The first and last name of each entry of `{ a, b as c }`. */
  private entries(group: TreeNode | undefined): [TreeNode, TreeNode][] {
    return commaSeparated(group?.children ?? []).flatMap((run) => {
      const [first, last] = [run.find(({ name }) => name !== 'type'), run.at(-1)];
      return first && last ? [[first, last]] : [];
    });
  }

  private pathOf(name: TreeNode): string[] {
    return name.name === 'default' ? [] : [this.builder.source(name)];
  }

  private import(node: TreeNode): void {
    const module = this.specifier(node);
    if (module === undefined) return;
    const whole = node.children.filter(({ name }) => name === 'VariableDefinition');
    const entries = this.entries(childNamed(node, 'ImportGroup'));
    for (const local of whole) this.builder.import(node, { module, path: [] }, local);
    for (const [name, local] of entries) this.builder.import(node, { module, path: this.pathOf(name) }, local);
    if (whole.length + entries.length === 0) this.builder.import(node, { module, path: [] });
  }

  private export(node: TreeNode): void {
    const { builder } = this;
    const module = childNamed(node, 'from') && this.specifier(node);
    const reference = (binding: Binding): Expression => builder.atEnd(binding.name);
    for (const [local, name] of this.entries(childNamed(node, 'ExportGroup'))) {
      const own = builder.atEnd(builder.source(local));
      builder.exports.set(builder.source(name), module ? { module, path: this.pathOf(local) } : own);
    }
    if (module && childNamed(node, 'Star')) {
      const name = childAfter(node, 'as');
      if (name) builder.exports.set(builder.source(name), { module, path: [] });
      else builder.exportsAllOf.push(module);
    }
    const main = childAfter(node, 'default') ?? childAfter(node, 'Equals');
    const declaration = node.children.find(({ name }) => name.endsWith('Declaration'));
    if (main && declaration?.name === 'FunctionDeclaration' && !childNamed(declaration, 'VariableDefinition')) {
      builder.exports.set('default', this.declarations.function(declaration));
    } else if (declaration) {
      for (const binding of this.read(declaration))
        builder.exports.set(main ? 'default' : binding.name, reference(binding));
    } else if (main) {
      const value = this.declarations.expressions.read(main);
      builder.used(value, 'export');
      builder.exports.set('default', value);
    }
  }
}

const NO_VALUE = { form: 'Key', parts: [] };

function readCommonJs(expression: Expression, builder: ModuleBuilder): void {
  const isGlobal = (candidate: Expression, name: string): boolean =>
    candidate.kind === 'name' && candidate.name === name && !bindingOf(candidate);
  const isExports = (candidate: Expression): boolean =>
    candidate.kind === 'member'
      ? candidate.name === 'exports' && isGlobal(candidate.object, 'module')
      : isGlobal(candidate, 'exports');
  if (expression.kind !== 'assignment') return;
  const { target } = expression;
  let { value } = expression;
  while (value.kind === 'assignment') value = value.value;
  if (target.kind !== 'member') return;
  if (isExports(target)) builder.exports.set('default', value);
  else if (target.name !== undefined && isExports(target.object)) builder.exports.set(target.name, value);
}
