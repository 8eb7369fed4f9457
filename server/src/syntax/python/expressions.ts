// Python's expressions, from the parser's nodes.
import type { Span } from '../../text/span';
import { textOf } from '../escapes';
import type { Expression, Interpolation, Property, Text } from '../expression';
import type { ModuleBuilder } from '../module-builder';
import type { Binding } from '../scope';
import { childAfter, childNamed, commaSeparated, isToken, type TreeNode } from '../tree';

const OPENING = /^[a-z]*("""|'''|"|')/i;
const AFTER_VALUE = new Set(['FormatSelfDoc', 'FormatConversion', 'FormatSpec']);

export class ExpressionReader {
  constructor(private readonly builder: ModuleBuilder) {}

  read(node: TreeNode): Expression {
    if (childNamed(node, 'for')) return this.comprehension(node);
    return this.readKnown(node) ?? this.builder.other(node, this.operands(node.children));
  }

  /** One expression, or a tuple that has no brackets. */
  readList(nodes: readonly TreeNode[]): Expression | undefined {
    const [first, last] = [nodes[0], nodes.at(-1)];
    if (!first || !last) return undefined;
    return first === last ? this.read(first) : this.array({ start: first.start, end: last.end }, nodes);
  }

  /** Gives a value to a name, a field or a tuple of them. */
  assign(target: Expression, span: Span, operator: string, value?: Expression): void {
    const { builder } = this;
    if (target.kind === 'spread') this.assign(target.value, span, operator);
    else if (target.kind === 'array') {
      target.items.forEach((item, index) => {
        this.assign(
          item,
          span,
          operator,
          value && builder.implied('member', item, { object: value, name: `${index}` }),
        );
      });
    } else {
      if (target.kind === 'name' && !builder.scope.outerNames.has(target.name))
        builder.declare(target.name, target, 'variable');
      builder.assign(target, span, operator, value);
    }
  }

  /** Reads `for TARGETS in VALUES` from the nodes between the keywords. */
  loopHead(targets: readonly TreeNode[], values: readonly TreeNode[], span: Span): Expression[] {
    const [target, object] = [this.readList(targets), this.readList(values)];
    if (!target || !object) return [];
    this.assign(target, span, '=', this.builder.implied('member', object, { object }));
    return [target, object];
  }

  function(node: TreeNode, decorators: Expression[], readBody: () => void): Expression {
    const { builder } = this;
    const own = childAfter(node, 'def');
    // Defaults and types are worked out where the function is defined.
    const written = commaSeparated(childNamed(node, 'ParamList')?.children ?? []).flatMap((children) => {
      const parameter = { ...node, children };
      const [name, given] = [childNamed(parameter, 'VariableName'), childAfter(parameter, 'AssignOp')];
      if (!name) return [];
      const target = builder.implied('name', name, { name: builder.source(name) });
      const initial = given && this.read(given);
      if (given && initial) builder.assignment({ start: name.start, end: given.end }, '=', target, initial);
      return [{ target, initial, type: this.annotation(parameter) }];
    });
    return builder.function(node, own && builder.source(own), decorators, () => {
      const parameters = written.map(({ target, type, initial }): Binding => {
        const binding = builder.declare(target.name, target, 'parameter');
        builder.write(binding, target);
        return Object.assign(binding, { type, initial });
      });
      readBody();
      return parameters;
    });
  }

  annotation(node: TreeNode): Expression | undefined {
    const written = childNamed(node, 'TypeDef')?.children.at(-1);
    return written && this.read(written);
  }

  call(span: Span, callee: Expression, list: TreeNode): Expression {
    const args: Expression[] = childNamed(list, 'for') ? [this.comprehension(list)] : [];
    const keywords: Property[] = [];
    for (const run of args.length > 0 ? [] : commaSeparated(list.children)) {
      const [first, second, third] = run;
      if (!first) continue;
      const place = { start: first.start, end: run.at(-1)?.end ?? first.end };
      if (second?.name === 'AssignOp' && third)
        keywords.push({ ...place, name: this.builder.source(first), value: this.read(third) });
      else if (first.name === '**') keywords.push({ ...place, value: this.item(first, second) });
      else args.push(this.item(first, second));
    }
    const parts = [callee, ...args, ...keywords.map(({ value }) => value)];
    return this.builder.add('call', span, { callee, args, keywords, isNew: false }, parts);
  }

  private operands(nodes: readonly TreeNode[]): Expression[] {
    return nodes.filter((child) => !isToken(child)).map((child) => this.read(child));
  }

  private readKnown(node: TreeNode): Expression | undefined {
    const { builder } = this;
    const [first, second, third] = node.children;
    const last = node.children.at(-1);
    switch (node.name) {
      case 'VariableName':
        return builder.name(node);
      case 'None':
        return builder.add('null', node, {});
      case 'Number':
        return builder.add('number', node, { value: Number(builder.source(node).replaceAll('_', '')) });
      case 'Boolean':
        return builder.add('boolean', node, { value: builder.source(node) === 'True' });
      case 'String':
      case 'FormatString':
        return this.literal(node, [node]);
      case 'ContinuedString':
        return this.literal(node, node.children);
      case 'ArrayExpression':
      case 'TupleExpression':
      case 'SetExpression':
        return this.array(node, node.children);
      case 'DictionaryExpression':
        return this.dictionary(node);
      case 'CallExpression':
        return first && second && this.call(node, this.read(first), second);
      case 'MemberExpression':
        return first && last && this.member(node, this.read(first), last);
      case 'ParenthesizedExpression':
      case 'AwaitExpression':
        return second && !isToken(second) ? builder.wrapped(this.read(second), node) : undefined;
      case 'UnaryExpression': {
        const operand = second && this.read(second);
        return first && operand && builder.add('unary', node, { operator: builder.source(first), operand }, [operand]);
      }
      case 'BinaryExpression': {
        if (!first || !third || !last) return undefined;
        const operator = node.children.slice(1, -1).map((sign) => builder.source(sign));
        const [left, right] = [this.read(first), this.read(last)];
        return builder.add('binary', node, { operator: operator.join(' '), left, right }, [left, right]);
      }
      case 'ConditionalExpression': {
        if (!first || !third || !last || node.children.length < 5) return undefined;
        const [whenTrue, test, whenFalse] = [this.read(first), this.read(third), this.read(last)];
        return builder.add('conditional', node, { test, whenTrue, whenFalse }, [test, whenTrue, whenFalse]);
      }
      case 'NamedExpression': {
        if (!first || !third) return undefined;
        const [target, value] = [this.read(first), this.read(third)];
        this.assign(target, node, '=', value);
        return builder.assignment(node, '=', target, value);
      }
      case 'LambdaExpression':
        return last && this.function(node, [], () => builder.used(this.read(last), 'return'));
      default:
        return undefined;
    }
  }

  private literal(whole: TreeNode, literals: readonly TreeNode[]): Expression {
    const bodies = literals.map((node) => {
      const source = this.builder.source(node);
      const [opening = '', quote = ''] = OPENING.exec(source) ?? [];
      const isClosed = source.length >= opening.length + quote.length && source.endsWith(quote);
      return { ...node, start: node.start + opening.length, end: node.end - (isClosed ? quote.length : 0) };
    });
    const body = { start: bodies[0]?.start ?? whole.start, end: bodies.at(-1)?.end ?? whole.end };
    const pieces = bodies.flatMap((node) => this.pieces(node));
    return this.builder.literal(whole, body, pieces);
  }

  private pieces(body: TreeNode): (Text | Interpolation)[] {
    const { builder } = this;
    const pieces: (Text | Interpolation)[] = [];
    let { start } = body;
    let escapes: TreeNode[] = [];
    const addText = (end: number): void => {
      const text = textOf(builder.text, { start, end }, escapes, true);
      const value = body.name === 'FormatString' ? text.value.replace(/([{}])\1/g, '$1') : text.value;
      if (start < end) pieces.push({ ...text, value });
    };
    for (const child of body.children) {
      if (child.name === 'Escape') escapes.push(child);
      if (child.name !== 'FormatReplacement') continue;
      addText(child.start);
      const inner = child.children.filter(({ name }) => !AFTER_VALUE.has(name) && name !== '{' && name !== '}');
      const value = this.readList(inner) ?? builder.other(child);
      const format = builder.text.slice(value.outer.end, child.end - 1).trim();
      pieces.push({ kind: 'interpolation', start: child.start, end: child.end, value, format });
      [start, escapes] = [child.end, []];
    }
    addText(body.end);
    return pieces;
  }

  private item(first: TreeNode, second: TreeNode | undefined): Expression {
    if (!second || !first.name.startsWith('*')) return this.read(first);
    const value = this.read(second);
    return this.builder.add('spread', { start: first.start, end: second.end }, { value }, [value]);
  }

  private array(span: Span, nodes: readonly TreeNode[]): Expression {
    const items = commaSeparated(nodes).flatMap(([first, second]) => (first ? [this.item(first, second)] : []));
    return this.builder.add('array', span, { items }, items);
  }

  private dictionary(node: TreeNode): Expression {
    const properties = commaSeparated(node.children).flatMap(([first, second, third]): Property[] => {
      if (!first || !second) return [];
      if (!third) return [{ start: first.start, end: second.end, value: this.item(first, second) }];
      const key = this.read(first);
      const name = key.kind === 'string' || key.kind === 'number' ? String(key.value) : undefined;
      return [{ start: first.start, end: third.end, name, key, value: this.read(third) }];
    });
    const parts = properties.flatMap(({ key, value }) => [key, value]);
    return this.builder.add('object', node, { properties }, parts);
  }

  private member(node: TreeNode, object: Expression, last: TreeNode): Expression {
    const { builder } = this;
    if (last.name === 'PropertyName')
      return builder.add('member', node, { object, name: builder.source(last) }, [object]);
    const inner = (last.name === 'Subscript' ? last.children : node.children.slice(1)).slice(1, -1);
    return builder.indexed(node, object, this.readList(inner) ?? builder.other(last));
  }

  private comprehension(node: TreeNode): Expression {
    const clauses: TreeNode[][] = [[]];
    for (const child of node.children.slice(1, -1)) {
      if (child.name === 'for' || child.name === 'if') clauses.push([]);
      clauses.at(-1)?.push(child);
    }
    const parts = this.builder.inScope('block', () =>
      clauses.flatMap((clause) => {
        const keyword = clause.findIndex(({ name }) => name === 'in');
        if (keyword < 0) return this.operands(clause);
        return this.loopHead(clause.slice(1, keyword), clause.slice(keyword + 1), {
          start: node.start,
          end: node.start,
        });
      }),
    );
    return this.builder.other({ ...node, name: 'Comprehension' }, parts);
  }
}
