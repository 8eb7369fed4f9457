// Python's statements: their blocks and scopes, and what a module imports.
import type { Expression, Use } from '../expression';
import type { ModuleBuilder } from '../module-builder';
import { childAfter, childNamed, commaSeparated, isToken, type TreeNode } from '../tree';
import { ExpressionReader } from './expressions';

const USES: Record<string, Use> = {
  ExpressionStatement: 'statement',
  RaiseStatement: 'throw',
  IfStatement: 'condition',
  WhileStatement: 'condition',
  AssertStatement: 'condition',
  MatchStatement: 'condition',
  LiteralPattern: 'condition',
};
const HOLDS_STATEMENTS = /(?:Statement|StatementGroup|Body|Clause|Pattern|Guard|Script|⚠)$/;

export function readPython(top: TreeNode, builder: ModuleBuilder): void {
  new StatementReader(builder).read(top);
  builder.finish();
  for (const name of builder.top.bindings.keys()) builder.exports.set(name, builder.atEnd(name));
}

class StatementReader {
  private readonly expressions: ExpressionReader;

  constructor(private readonly builder: ModuleBuilder) {
    this.expressions = new ExpressionReader(builder);
  }

  read(node: TreeNode, use: Use = 'other'): void {
    const { builder, expressions } = this;
    switch (node.name) {
      case 'AssignStatement':
      case 'UpdateStatement':
        this.assignment(node);
        break;
      case 'ReturnStatement': {
        const value = expressions.readList(node.children.slice(1));
        if (value) builder.used(value, 'return');
        break;
      }
      case 'FunctionDefinition':
      case 'ClassDefinition':
        this.define(node, []);
        break;
      case 'DecoratedStatement': {
        const decorators = node.children.slice(0, -1).flatMap((child) => this.decorator(child) ?? []);
        this.define(node.children.at(-1) ?? node, decorators);
        break;
      }
      case 'ImportStatement':
        this.import(node);
        break;
      case 'ScopeStatement':
        for (const name of node.children.slice(1)) builder.scope.outerNames.add(builder.source(name));
        break;
      case 'ForStatement':
        this.loop(node);
        break;
      case 'WhileStatement':
        builder.inBlock(node, true, () => this.parts(node));
        break;
      case 'CapturePattern':
        expressions.assign(builder.name(node), node, '=');
        break;
      default:
        if (HOLDS_STATEMENTS.test(node.name)) this.parts(node);
        else if (!isToken(node)) builder.used(expressions.read(node), use);
    }
  }

  private parts(node: TreeNode): void {
    const { builder, expressions } = this;
    const isWith = node.name === 'WithStatement';
    let entered: Expression | undefined;
    node.children.forEach((child, index) => {
      if (node.children[index - 1]?.name === 'as') expressions.assign(expressions.read(child), child, '=', entered);
      else if (child.name === 'Body' && !isWith) builder.inBlock(child, false, () => this.parts(child));
      else if (isWith && node.children[index + 1]?.name === 'as') entered = expressions.read(child);
      else this.read(child, USES[node.name]);
    });
  }

  private loop(node: TreeNode): void {
    const { children } = node;
    const [start, middle, end] = ['for', 'in', 'Body'].map((word) => children.findIndex(({ name }) => name === word));
    const body = children[end ?? -1];
    if (!body || start === undefined || middle === undefined || middle < 0) return;
    this.builder.inBlock(node, true, () => {
      const head = { start: node.start, end: body.start };
      const [, list] = this.expressions.loopHead(
        children.slice(start + 1, middle),
        children.slice(middle + 1, end),
        head,
      );
      if (list) this.builder.loopOver(list);
      this.parts({ ...node, children: children.slice(end) });
    });
  }

  private assignment(node: TreeNode): void {
    const { builder, expressions } = this;
    const sides: TreeNode[][] = [[]];
    let operator = '=';
    for (const child of node.children) {
      if (child.name === 'UpdateOp') operator = builder.source(child);
      if (child.name === 'AssignOp' || child.name === 'UpdateOp') sides.push([]);
      else if (child.name !== 'TypeDef') sides.at(-1)?.push(child);
    }
    const value = sides.length > 1 ? expressions.readList(sides.pop() ?? []) : undefined;
    const type = expressions.annotation(node);
    let whole = value;
    for (const side of sides.toReversed()) {
      const target = expressions.readList(side);
      if (!target) continue;
      if (value) expressions.assign(target, node, operator, value);
      if (type && target.kind === 'name') builder.declare(target.name, target, 'variable').type = type;
      whole &&= builder.assignment({ start: target.outer.start, end: whole.outer.end }, operator, target, whole);
    }
    if (whole) builder.used(whole, 'statement');
  }

  private define(node: TreeNode, decorators: Expression[]): void {
    const { builder, expressions } = this;
    const [name, body, bases] = [
      childNamed(node, 'VariableName'),
      childNamed(node, 'Body'),
      childNamed(node, 'ArgList'),
    ];
    const readBody = (): void => body && this.parts(body);
    if (!name) return;
    const isClass = node.name === 'ClassDefinition';
    if (isClass) builder.inScope('class', readBody);
    const value = isClass
      ? builder.other(node, [...decorators, ...(bases ? [expressions.read(bases)] : [])])
      : expressions.function(node, decorators, readBody);
    builder.used(value, 'statement');
    expressions.assign(builder.implied('name', name, { name: builder.source(name) }), node, '=', value);
  }

  private decorator(node: TreeNode): Expression | undefined {
    const { builder } = this;
    let callee: Expression | undefined;
    for (const part of node.children.filter(({ name }) => name === 'VariableName')) {
      const span = { start: callee?.start ?? part.start, end: part.end };
      const name = builder.source(part);
      callee = callee ? builder.add('member', span, { object: callee, name }, [callee]) : builder.name(part);
    }
    const list = childNamed(node, 'ArgList');
    return callee && list ? this.expressions.call({ start: callee.start, end: list.end }, callee, list) : callee;
  }

  private import(node: TreeNode): void {
    const { builder } = this;
    const joined = (nodes: readonly TreeNode[]): string => nodes.map((part) => builder.source(part)).join('');
    const keyword = node.children.findIndex(({ name }) => name === 'import');
    const from = joined(node.children.slice(1, Math.max(1, keyword)));
    const statement = { start: node.start, end: node.start + builder.source(node).trimEnd().length };
    for (const children of commaSeparated(node.children.slice(keyword + 1))) {
      const alias = childAfter({ ...node, children }, 'as');
      const name = joined(alias ? children.slice(0, -2) : children);
      const local = alias ?? children[0];
      if (!local || keyword < 0) continue;
      if (from) builder.import(statement, { module: from, path: name === '*' ? [] : [name] }, local);
      // `import os.path` binds `os`.
      else
        builder.import(statement, { module: name, path: [] }, local, {
          module: alias ? name : joined([local]),
          path: [],
        });
      if (name === '*') builder.exportsAllOf.push(from);
    }
  }
}
