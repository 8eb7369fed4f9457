// What an expression may stand for, once names and imports are followed.
import type { Source } from '../../routes/route';
import { callOf, type Expression, type ExpressionOf, lastName } from '../../syntax/expression';
import type { Scope } from '../../syntax/scope';
import { contains } from '../../syntax/scope';
import { anyOf } from '../../text/search';
import type { SourceFile } from './source-files';

type Nodes = { [Kind in Expression['kind']]: ExpressionOf<Kind> };

/** An expression of the project. */
export interface Code<Kind extends Expression['kind'] = Expression['kind']> {
  readonly kind: 'code';
  readonly file: SourceFile;
  readonly node: Nodes[Kind];
}

/** What comes from a package, or is a global. */
export interface Foreign {
  readonly kind: 'foreign';
  /** With `()` for each call on the way: `express.Router().route()`. */
  readonly name: string;
  readonly calls: readonly Code<'call'>[];
  readonly isGlobal?: boolean;
}

export type Value =
  Code | Foreign | { readonly kind: 'module'; readonly file: SourceFile } | { readonly kind: 'unknown' };

export const UNKNOWN: Value = { kind: 'unknown' };
const LONGEST_TRIM = 80;

/** Another expression of the same file. */
export function beside<Node extends Expression>({ file }: { file: SourceFile }, node: Node): Code<Node['kind']> {
  return { kind: 'code', file, node: node as Expression as Nodes[Node['kind']] };
}

export function isCode<Kind extends Expression['kind']>(value: Value | undefined, kind: Kind): value is Code<Kind> {
  return value?.kind === 'code' && value.node.kind === kind;
}

export function isClass(value: Value): value is Code<'other'> {
  return isCode(value, 'other') && value.node.form.startsWith('Class');
}

/** A method that Python calls when it is read. */
export function isGetter(value: Value): boolean {
  return isCode(value, 'function') && value.node.decorators.some((each) => lastName(each)?.endsWith('property'));
}

export function sourceOf({ file, node }: Code): Source {
  return file.sourceOf(node);
}

export function sourceText({ file, node }: Code): string {
  return file.syntax.source(node);
}

/** The name of the function or method that a call calls, as it is written. */
export function calledName({ node }: Code<'call'>): string {
  return lastName(node.callee) ?? '';
}

export function callsIn(file: SourceFile): Code<'call'>[] {
  return file.syntax.all('call').map((node) => beside({ file }, node));
}

/** The calls of a function that no other code can reach. None if it is exported, or handed to anything. */
export function onlyCallsOf({ file, node }: Code<'function'>): Code<'call'>[] {
  const name = node.parent?.kind === 'assignment' ? lastName(node.parent.target) : node.name;
  const binding = name === undefined || file.syntax.exports.has(name) ? undefined : node.scope.lookUp(name);
  if (binding?.writes.length !== 1 || binding.writes[0]?.value !== node) return [];
  if (file.syntax.exports.get('default') === node) return [];
  const uses = binding.references.filter(({ parent }) => parent !== node.parent || parent === undefined);
  const calls = uses.flatMap((use) => callOf(use) ?? []);
  const isPlain = calls.every(({ args }) => args.every(({ kind }) => kind !== 'spread'));
  return isPlain && calls.length === uses.length ? calls.map((call) => beside({ file }, call)) : [];
}

/** What takes spaces or slashes from the ends of a text, as it is written after the dot. */
const TRIMS = anyOf([/^\.trim\(\)$/, /^\.r?strip\((?:['"]\/['"])?\)$/, /^\.replace\(\/\\\/[+*]?\$\/g?, ?(?:''|"")\)$/]);

/** Such a call leaves the segments of a path as they are. */
export function onlyTrims({ file, node: { callee, end } }: Code<'call'>): boolean {
  const start = callee.kind === 'member' ? callee.object.outer.end : end;
  return end - start < LONGEST_TRIM && TRIMS.test(file.syntax.source({ start, end }).replace(/^\s*\??/, ''));
}

export function scopeOfClass({ file, node }: Code<'other'>): Scope | undefined {
  const members = [...file.syntax.all('assignment'), ...file.syntax.all('function')];
  return members.find(
    ({ scope, ...span }) => scope.kind === 'class' && scope.parent === node.scope && contains(node, span),
  )?.scope;
}

/** What a class gives to a static field of its own, as in `Server.instance = new Server()`. */
export function assignedTo(type: Code<'other'>, name: string): Code[] {
  const own = type.file.syntax.all('assignment').filter((each) => contains(type.node, each));
  const isField = (target: Expression): boolean =>
    target.kind === 'member' && target.name === name && /^[A-Z]/.test(lastName(target.object) ?? '');
  return own.filter(({ target }) => isField(target)).map(({ value }) => beside(type, value));
}

/** The classes that a class extends. */
export function basesOf(type: Code<'other'>): Code[] {
  const parts = type.node.parts.flatMap((part) => (part.kind === 'other' ? part.parts : [part]));
  return parts.filter(({ kind }) => kind === 'name' || kind === 'member').map((part) => beside(type, part));
}

/** One after another, since following a value changes what is known. */
export async function flatMapInTurn<From, To>(items: Iterable<From>, map: (item: From) => Promise<readonly To[]>) {
  const all: To[] = [];
  for (const item of items) all.push(...(await map(item)));
  return all;
}
