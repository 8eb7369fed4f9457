// Code that changes a request's path most often does so only for the paths that an `if` lets through.
import { type Segment, type Source, segmentsOf, type UnknownPaths, unknownBelow } from '../../routes/route';
import { type Expression, type ExpressionOf, lastName } from '../../syntax/expression';
import type { ModuleSyntax } from '../../syntax/module';
import { constantText, definitionOf } from '../../syntax/resolve';
import { detach } from '../../text/detach';

export interface Tested {
  readonly path: string;
  /** It is tested as the start of a path. */
  readonly isPrefix: boolean;
}

export const EVERY_PATH: Tested = { path: '/', isPrefix: true };
export const PLAIN_PATH = /^\/[\w.-][\w./-]*$/;
/** What holds the path of a request. */
const PATH_NAMES = ['path', 'pathname', 'url', 'originalUrl', 'PATH_INFO'];
/** A regular expression that is bound to whole names at the start, as `/^\/en(\/|$)/` is. */
const STARTS_WITH_NAMES = /^\/\^((?:\\\/[\w-]+)+)(?:\\\/|\$|\((?:\?[:=])?\\\/\|\$\))[^|]*\/$/;
const LONGEST_BRANCH = 5000;

/** The paths that the innermost test of the path around an offset lets through. */
export function pathsReaching(offset: number, module: ModuleSyntax): Tested[] {
  const isAround = (test: Expression): boolean =>
    test.use === 'condition' &&
    test.end < offset &&
    offset - test.end < LONGEST_BRANCH &&
    (module.dialect === 'python' ? staysIndented : staysInBraces)(
      module.source({ start: Math.max(0, test.start - 80), end: test.start }),
      module.source({ start: test.end, end: offset }),
    );
  const tests = [...module.all('call'), ...module.all('binary')].filter(isAround);
  const innermostFirst = tests.sort((a, b) => b.start - a.start);
  return innermostFirst.map((test) => pathsPassing(test, module)).find(Boolean) ?? [EVERY_PATH];
}

/** Nothing unless the text is a path that something is compared with. */
export function pathTestedBy({ value, parent, use }: ExpressionOf<'string'>): Tested | undefined {
  const isPrefix = parent?.kind === 'call' && lastName(parent.callee) === 'startsWith';
  const isCompared = parent?.kind === 'binary' && /^[=!]==?$/.test(parent.operator);
  const isTested = isPrefix || isCompared || use === 'condition' || parent?.kind === 'array';
  const isPath = PLAIN_PATH.test(value) || (value === '/' && isCompared);
  return isTested && isPath ? { path: detach(value), isPrefix } : undefined;
}

/** The start of the code that an `if` of JavaScript runs for a path that fits the text. Empty where that is not plain. */
export function branchTakenFor(text: Expression, module: ModuleSyntax): string {
  let test: Expression = text.parent?.kind === 'call' ? text.parent : text;
  while (test.parent?.kind === 'binary' && ['==', '===', '&&', '||'].includes(test.parent.operator)) test = test.parent;
  const after = test.use === 'condition' ? module.source({ start: test.outer.end, end: test.outer.end + 200 }) : '';
  return /^[\s)]*(?:\{\s*)?(.*)/.exec(after)?.[1] ?? '';
}

export function isEverywhere({ path, isPrefix }: Tested): boolean {
  return isPrefix && path === '/';
}

/** `mount` is the prefix that the testing code does not see. */
export function unknownAt(tested: Tested, cause: string, source: Source, mount: readonly Segment[] = []): UnknownPaths {
  const segments = [...mount, ...segmentsOf(tested.path)];
  const below = unknownBelow(segments, cause, source);
  return tested.isPrefix ? below : { ...below, segments };
}

/** `before` and `after` are the code on each side of a test. */
function staysInBraces(before: string, after: string): boolean {
  if (!/\bif\s*\(\s*$/.test(before)) return false;
  if (!/^\s*\)\s*\{/.test(after)) return /^\s*\)\s*(?:return\s+)?\w*$/.test(after);
  let depth = 0;
  return [...after.matchAll(/[{}]/g)].every(([brace]) => {
    depth += brace === '{' ? 1 : -1;
    return depth > 0;
  });
}

function staysIndented(before: string, after: string): boolean {
  const indentation = /^([ \t]*)(?:el)?if $/.exec(before.slice(before.lastIndexOf('\n') + 1))?.[1];
  if (indentation === undefined) return false;
  return [...after.matchAll(/\n([ \t]*)(?![\s#])/g)].every(([, each = '']) => each.length > indentation.length);
}

function pathsPassing(test: Expression, module: ModuleSyntax): Tested[] | undefined {
  const tested = (value: Expression | undefined, path: string | undefined, isPrefix: boolean): Tested[] | undefined => {
    const isPath = value !== undefined && PATH_NAMES.includes(lastName(value) ?? '');
    return isPath && path?.startsWith('/') ? [{ path: detach(path), isPrefix }] : undefined;
  };
  if (test.kind === 'call' && test.callee.kind === 'member' && test.callee.name?.toLowerCase() === 'startswith')
    return tested(test.callee.object, constantText(test.args[0]), true);
  if (test.kind === 'call' && test.callee.kind === 'member' && test.callee.name === 'test') {
    const start = STARTS_WITH_NAMES.exec(module.source(definitionOf(test.callee.object)))?.[1]?.replaceAll('\\', '');
    return tested(test.args[0], start, true);
  }
  if (test.kind !== 'binary') return undefined;
  if (/^===?$/.test(test.operator)) return tested(test.left, constantText(test.right), false);
  const [left, right] = [pathsPassing(test.left, module), pathsPassing(test.right, module)];
  if (['&&', 'and'].includes(test.operator)) return left ?? right;
  return ['||', 'or'].includes(test.operator) && left && right ? [...left, ...right] : undefined;
}
