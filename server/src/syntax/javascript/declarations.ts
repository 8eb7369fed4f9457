// What declares names in JavaScript and TypeScript: variables, patterns, functions, classes and types.
import type { Span } from '../../text/span';
import type { Expression, Property } from '../expression';
import type { ModuleBuilder } from '../module-builder';
import type { Binding, Scope } from '../scope';
import { childAfter, childNamed, commaSeparated, isToken, type TreeNode } from '../tree';
import { readElement } from './elements';
import { type Declarations, ExpressionReader } from './expressions';

const PATTERNS = new Set(['VariableDefinition', 'ObjectPattern', 'ArrayPattern']);

type Keys = NonNullable<Binding['keys']>;
/** Is told each name of a pattern, and the value that it gets. */
type Bind = (name: TreeNode, value: Expression | undefined, keys: Keys) => void;

export class DeclarationReader implements Declarations {
  readonly expressions: ExpressionReader;

  constructor(
    private readonly builder: ModuleBuilder,
    private readonly readStatement: (node: TreeNode) => void,
  ) {
    this.expressions = new ExpressionReader(builder, this);
  }

  /** `const a = 1, { b } = c`. In the head of a loop, the names get `item`. */
  variables(node: TreeNode, item?: Expression): Binding[] {
    const { builder } = this;
    const scope = childNamed(node, 'var') ? builder.scope.home : builder.scope;
    return commaSeparated(node.children).flatMap((children) => {
      const declarator = { ...node, children };
      const pattern = children.find(({ name }) => PATTERNS.has(name));
      if (!pattern) return [];
      const value = item ?? this.initialValue(declarator, pattern);
      const span = { start: pattern.start, end: value?.outer.end ?? pattern.end };
      const declared = this.declare(pattern, span, value, 'variable', scope);
      if (declared[0] && pattern.name === 'VariableDefinition') declared[0].type = this.annotation(declarator);
      return declared;
    });
  }

  declare(
    pattern: TreeNode,
    span: Span,
    whole: Expression | undefined,
    kind: Binding['kind'],
    scope?: Scope,
  ): Binding[] {
    const declared: Binding[] = [];
    this.destructure(pattern, whole, (name, value, keys) => {
      const binding = this.builder.declare(this.builder.source(name), name, kind, scope);
      if (keys.length > 0) binding.keys = keys;
      if (whole || kind === 'parameter') this.builder.write(binding, span, value);
      declared.push(binding);
    });
    return declared;
  }

  assign(pattern: TreeNode, whole: TreeNode, value: Expression): Expression {
    this.destructure(pattern, value, (name, part) => this.builder.assign(this.builder.name(name), whole, '=', part));
    return this.builder.other(pattern);
  }

  function(node: TreeNode, givenName?: string): Expression {
    const { builder } = this;
    const own = childNamed(node, 'VariableDefinition');
    return builder.function(node, own ? builder.source(own) : givenName, this.decorators(node), () => {
      if (own && node.name === 'FunctionExpression') this.declare(own, own, undefined, 'variable');
      const list = childNamed(node, 'ParamList');
      const parameters = commaSeparated(list?.children ?? []).flatMap((children) =>
        this.parameter({ ...node, children }),
      );
      const body = childAfter(node, 'Arrow') ?? childNamed(node, 'Block');
      if (body?.name === 'Block') for (const statement of body.children) this.readStatement(statement);
      else if (body) builder.used(this.expressions.read(body), 'return');
      return parameters;
    });
  }

  class(node: TreeNode): Expression {
    const { builder } = this;
    const base = childAfter(node, 'extends');
    const parts = [...this.decorators(node), ...(base ? [this.expressions.read(base)] : [])];
    builder.inScope('class', () => {
      for (const item of childNamed(node, 'ClassBody')?.children ?? []) this.classItem(item);
    });
    return builder.other(node, parts);
  }

  element(node: TreeNode): Expression {
    return readElement(node, this.builder, this.expressions);
  }

  /** An enum is an object of its members. */
  enum(node: TreeNode): Expression {
    const { builder } = this;
    const members = commaSeparated(childNamed(node, 'EnumBody')?.children ?? []);
    const properties = members.flatMap(([name, , written], index): Property[] => {
      if (!name) return [];
      const value = written ? this.expressions.read(written) : builder.implied('number', name, { value: index });
      return [{ start: name.start, end: value.end, name: builder.source(name), value }];
    });
    const values = properties.map(({ value }) => value);
    return builder.add('object', node, { properties }, values);
  }

  /** Names are implied, so that types are no references. Literals are real, so that each has a parent. */
  type(node: TreeNode): Expression {
    const { builder } = this;
    const [first, ...others] = node.children.filter((child) => !isToken(child));
    if (node.name === 'TypeName') return builder.implied('name', node, { name: builder.source(node) });
    if (first && node.name === 'LiteralType') return this.expressions.read(first);
    if (first && (node.name === 'ParameterizedType' || node.name === 'ParenthesizedType')) return this.type(first);
    if (first && others[0]?.name === 'TypeName' && node.name === 'IndexedType')
      return builder.implied('member', node, { object: this.type(first), name: builder.source(others[0]) });
    if (node.name === 'NullType') return builder.implied('null', node, {});
    if (node.name === 'ObjectType') return builder.implied('object', node, { properties: this.propertyTypes(node) });
    if (!first || node.name !== 'UnionType') return builder.implied('other', node, { form: node.name, parts: [] });
    return others.reduce((left, other) => {
      const right = this.type(other);
      return builder.add('binary', node, { operator: '|', left, right }, [left, right]);
    }, this.type(first));
  }

  private propertyTypes(node: TreeNode): Property[] {
    return node.children.flatMap((child) => {
      const [name, value] = [childNamed(child, 'PropertyDefinition'), this.annotation(child)];
      return name && value ? [{ start: child.start, end: child.end, name: this.builder.source(name), value }] : [];
    });
  }

  private annotation(node: TreeNode): Expression | undefined {
    const written = childNamed(node, 'TypeAnnotation')?.children[1];
    return written && this.type(written);
  }

  private decorators(node: TreeNode): Expression[] {
    const written = node.children.flatMap(({ name, children }) => (name === 'Decorator' ? children.slice(1, 2) : []));
    return written.map((child) => this.expressions.read(child));
  }

  /** Reads what follows `=`, as an assignment to `left`. */
  private initialValue(node: TreeNode, left: TreeNode): Expression | undefined {
    const written = childAfter(node, 'Equals');
    if (!written) return undefined;
    const { builder } = this;
    const value = this.expressions.read(written);
    const isName = left.name.endsWith('Definition');
    const target = isName ? builder.implied('name', left, { name: builder.source(left) }) : builder.other(left);
    builder.used(builder.assignment({ start: left.start, end: written.end }, '=', target, value), 'statement');
    return value;
  }

  private parameter(node: TreeNode): Binding[] {
    const { builder } = this;
    const pattern = node.children.find(({ name }) => PATTERNS.has(name));
    if (!pattern) return [];
    const initial = this.initialValue(node, pattern);
    const type = this.annotation(node);
    const declared = this.declare(pattern, pattern, undefined, 'parameter');
    const isPlain = pattern.name === 'VariableDefinition';
    for (const binding of declared) {
      binding.type = isPlain ? type : type && builder.implied('member', binding, { object: type, name: binding.name });
    }
    const owner =
      (childNamed(node, 'Privacy') ?? childNamed(node, 'readonly')) ? builder.scope.enclosingClass : undefined;
    if (owner) builder.declare(builder.source(pattern), pattern, 'field', owner).type = type;
    const parameters = isPlain ? declared : [builder.declare('', pattern, 'parameter')];
    return parameters.map((parameter) => Object.assign(parameter, { initial }));
  }

  private classItem(node: TreeNode): void {
    const { builder } = this;
    if (node.name === 'StaticBlock') this.function(node);
    if (node.name !== 'MethodDeclaration' && node.name !== 'PropertyDeclaration') return;
    const { name = '' } = this.expressions.key(node);
    const left = node.children.find((child) => child.name.endsWith('PropertyDefinition')) ?? node;
    const field = builder.declare(name, left, 'field');
    const isMethod = node.name === 'MethodDeclaration';
    const value = isMethod ? this.function(node, name) : this.initialValue(node, left);
    if (!isMethod) field.type = this.annotation(node);
    if (value) builder.write(field, node, childNamed(node, 'get') ? undefined : value);
  }

  private destructure(pattern: TreeNode, whole: Expression | undefined, bind: Bind, keys: Keys = []): void {
    if (!pattern.name.endsWith('Pattern')) {
      bind(pattern, whole, keys);
      return;
    }
    const { builder } = this;
    commaSeparated(pattern.children).forEach((run, index) => {
      const isProperty = run[0]?.name === 'PatternProperty';
      const entry = isProperty ? (run[0] as TreeNode) : { ...pattern, children: run };
      const inner = childAfter(entry, ':') ?? entry.children.find((child) => !isToken(child));
      if (!inner) return;
      const name = isProperty ? this.expressions.key(entry).name : String(index);
      const isRest = childNamed(entry, 'Spread') !== undefined;
      const member = whole && !isRest && builder.implied('member', inner, { object: whole, name });
      const right = this.initialValue(entry, inner);
      const value =
        member && right ? builder.implied('binary', inner, { operator: '??', left: member, right }) : member;
      this.destructure(inner, value || undefined, bind, [...keys, isRest ? undefined : name]);
    });
  }
}
