// What a string is for: follows its value outwards, through branches, joins and formats, to what takes it.

import type { ObjectLiteral, Property } from '../../syntax/expression';
import {
  type Assignment,
  type Binary,
  type Call,
  callOf,
  type Element,
  type Expression,
  lastName,
} from '../../syntax/expression';
import { firstIndexWhere } from '../../text/search';
import type { Span } from '../../text/span';
import type { CallRow, CallTable } from '../calls/call-table';
import { namesPage } from '../strings/named-paths';
import { type Expectation, expectationOfName } from '../strings/names';
import { accessOf, calleeNameOf } from './access';
import type { LexedCode, Purpose } from './grammar';
import { purposeOfAttribute } from './jsx-attribute';
import { requestOfOwnClient, startsWithSlash } from './own-clients';
import { isAddressOfRequest, isPathOfRequest, startsWithOwnOrigin } from './own-origin';
import { isDisabled, startOf, useInList, useInObject, useOfProperty } from './property-uses';
import { purposeOfVariable } from './variable-uses';

/** A purpose, and what it rests on. */
export interface Verdict extends Purpose {
  /** The call whose callee's name decided, or could have. */
  readonly call?: Call;
  readonly row?: CallRow | undefined;
}

/** Where the value goes on to, or where it ends. */
type Step = Expression | Verdict;

const GIVES_EITHER_SIDE = new Set(['||', '??', '?:', 'or']);
const GIVES_RIGHT_SIDE = new Set(['&&', 'and']);
const USES = new Set(['request', 'page', 'resource', 'form', 'parsed']);
/** What a later piece of a concatenation shares with the whole. */
const HOLDS_FOR_PIECES = new Set<Expectation | undefined>(['identifier', 'text', 'message', 'piece', 'pattern']);
const SETS_ATTRIBUTE = ['setAttribute', 'attr', 'prop'];
const MOST_STEPS = 100;

export function purposeOf(literal: Expression, lexed: LexedCode, calls: CallTable): Verdict {
  return new Flow(lexed, calls, literal).toEnd();
}

class Flow {
  private format: Purpose['format'];
  private hasOpenStart = false;
  private hasOpenEnd = false;
  /** It went through a function that may give back other text, such as a translation. */
  private isHandled = false;

  constructor(
    private readonly lexed: LexedCode,
    private readonly calls: CallTable,
    private readonly start: Expression,
  ) {}

  private get isInJavaScript(): boolean {
    return this.lexed.grammar.language === 'javascript';
  }

  toEnd(): Verdict {
    let step: Step = this.start;
    for (let count = 0; 'kind' in step; count++) step = count < MOST_STEPS ? this.next(step) : {};
    if (!step.use && startsWithOwnOrigin(this.start)) step = { ...step, ...afterOwnOrigin(step.name) };
    const { format, hasOpenStart, isHandled } = this;
    const hasOpenEnd = this.hasOpenEnd || step.hasOpenEnd === true;
    const known = { format: format ?? step.format, hasOpenStart, hasOpenEnd };
    if (!hasOpenStart) return { ...step, ...known, isUsedInPlace: step.isUsedInPlace === true && !isHandled };
    return { ...known, call: step.call, expects: HOLDS_FOR_PIECES.has(step.expects) ? step.expects : undefined };
  }

  private next(value: Expression): Step {
    const { parent } = value;
    switch (parent?.kind) {
      case 'binary':
        return this.throughOperator(value, parent);
      case 'conditional':
        return parent.test === value ? {} : parent;
      case 'member':
        if (parent.index === value) return { expects: 'identifier' };
        return this.intoMethod(parent);
      case 'call':
        return parent.callee === value ? {} : this.intoCall(value, parent);
      case 'assignment':
        return parent.value === value ? this.intoVariable(value, parent) : {};
      case 'object':
        return this.intoObject(value, parent);
      case 'array': {
        const use = this.isInJavaScript ? useInList(value, parent) : undefined;
        return use ? { expects: 'url', use } : {};
      }
      case 'element':
        return this.intoAttribute(value, parent);
      default:
        return {};
    }
  }

  private throughOperator(value: Expression, binary: Binary): Step {
    const { operator } = binary;
    const isLeft = binary.left === value;
    if (operator === '+') this[isLeft ? 'hasOpenEnd' : 'hasOpenStart'] = true;
    else if (operator === '%' && isLeft) this.format ??= 'printf';
    else if (!GIVES_EITHER_SIDE.has(operator) && (isLeft || !GIVES_RIGHT_SIDE.has(operator))) return {};
    return binary;
  }

  private intoMethod(method: Expression): Step {
    const call = callOf(method);
    const name = lastName(method) ?? '';
    const [sought, replacement] = call?.args ?? [];
    const encodesSpaces = /^replace(?:All)?$/i.test(name) && textOf(sought) === ' ';
    if (encodesSpaces && /^(?:%20|\+)$/.test(textOf(replacement) ?? '')) return { expects: 'text' };
    const row = this.calls.find({ resolved: undefined, written: [name] }, ({ at }) => at === 'receiver');
    if (row?.takes === 'joined') this.hasOpenEnd = true;
    return row ? this.byRow(row, call ?? method) : {};
  }

  private intoCall(value: Expression, call: Call): Step {
    const index = firstIndexWhere(call.args.length, (at) => (call.args[at] as Span).end > value.start);
    const keyword = call.args[index] === value ? undefined : itemAt(call.keywords, value)?.name;
    const before = keyword === undefined ? call.args[index - 1] : undefined;
    const row = this.calls.find(calleeNameOf(call.callee), (each) =>
      keyword === undefined ? this.takesArgument(each, call, index) : each.at === 'any' || hasKeyword(each, keyword),
    );
    const ofOwnClient = index === 0 && (!row || row.takes === 'location') && this.ofOwnClient(call);
    if (ofOwnClient) return ofOwnClient;
    if (!row) {
      // `setAttribute("href", …)`, `put(:url, …)`.
      const naming = textOf(before);
      const isSet = this.isInJavaScript && index === 1 && SETS_ATTRIBUTE.includes(lastName(call.callee) ?? '');
      const use = isSet ? useOfProperty(naming, value) : undefined;
      if (use) return { expects: 'url', use, name: naming, call };
      return { ...named(keyword ?? (naming && /^[\w.:-]{1,80}$/.test(naming) ? naming : undefined)), call };
    }
    if (row.takes === 'joined') {
      this.hasOpenStart ||= index > 0;
      this.hasOpenEnd ||= index < call.args.length - 1 || call.parent?.kind === 'member';
    }
    const step = this.byRow(row, call);
    if ('kind' in step) return step;
    const verdict = { ...step, ...(step.use ? accessOf(row, call, index, this.lexed.module) : {}), call, row };
    return row.takes === 'parsed' && index === 0 ? this.afterParsing(call, verdict) : verdict;
  }

  private ofOwnClient(call: Call): Verdict | undefined {
    const request = this.isInJavaScript ? requestOfOwnClient(call) : undefined;
    return request && { ...request, call };
  }

  private takesArgument({ at = 0, after, arity }: CallRow, { args }: Call, index: number): boolean {
    if (at !== 'any' && at !== index) return false;
    if (after && !this.lexed.code.masked.startsWith(after, args[index - 1]?.start)) return false;
    return arity === undefined || (arity === 'more' ? index < args.length - 1 : arity === args.length);
  }

  /** `redirect(new URL('/login', request.url))` is a navigation to that path of the same server. */
  private afterParsing(call: Call, parsed: Verdict): Verdict {
    const [, base] = call.args;
    const isOwnServer = base === undefined || isAddressOfRequest(base);
    const stored = isOwnServer && call.parent?.kind === 'assignment' ? this.ofVariable(call.parent) : undefined;
    if (stored) return stored;
    const outer = call.parent?.kind === 'call' ? purposeOf(call, this.lexed, this.calls) : {};
    if (!outer.isUsedInPlace)
      return { ...parsed, name: call.parent?.kind === 'assignment' ? nameOfTarget(call.parent.target) : undefined };
    return isOwnServer ? outer : { ...parsed, isUsedInPlace: true };
  }

  private byRow({ takes, viaRouter, isKept }: CallRow, result: Expression): Step {
    if (USES.has(takes)) {
      const isUsedInPlace = takes !== 'parsed' && !isKept;
      return { expects: 'request', use: takes as Purpose['use'], viaRouter, isUsedInPlace };
    }
    if (takes === 'prose') return { isProse: true };
    if (takes === 'module') return {};
    if (takes === 'printf' || takes === 'braces') this.format ??= takes;
    else if (takes === 'passed' || takes === 'joined')
      this.isHandled ||= takes === 'passed' && result.kind === 'call' && result.args.length > 0;
    else return { expects: takes as Expectation };
    return result;
  }

  /** Only a path is followed. A whole URL is judged wherever it goes. */
  private ofVariable(assignment: Assignment): Verdict | undefined {
    if (!this.lexed.module || !startsWithSlash(this.start)) return undefined;
    const purpose = purposeOfVariable(assignment, (read) => purposeOf(read, this.lexed, this.calls));
    return purpose && { ...purpose, name: nameOfTarget(assignment.target) };
  }

  private intoVariable(value: Expression, assignment: Assignment): Step {
    const { operator, target } = assignment;
    this.hasOpenStart ||= operator === '+=';
    const row = this.calls.find(calleeNameOf(target), ({ at }) => at === 'assigned');
    if (row) return this.verdictOf(row, target);
    const name = nameOfTarget(target);
    if (name && startOf(value)?.[0] === '/' && isPathOfRequest(target)) return { expects: 'url', use: 'page', name };
    const use = this.isInJavaScript && target.kind === 'member' ? useOfProperty(name, value) : undefined;
    return use && name ? { expects: 'url', use, name } : (this.ofVariable(assignment) ?? named(name));
  }

  private intoAttribute(value: Expression, element: Element): Step {
    const name = itemAt(element.attributes, value)?.name ?? '';
    // These hold a list, which may be put together from pieces.
    return /^ping$|srcset$/i.test(name)
      ? {}
      : purposeOfAttribute(element.name, name, startOf(this.start) ?? '', this.calls, element);
  }

  private intoObject(value: Expression, object: ObjectLiteral): Step {
    const property = itemAt(object.properties, value);
    if (property?.key === value) return { expects: 'identifier' };
    const name = property?.name;
    if (name === undefined) return {};
    // `<Link to={{ pathname: '/a' }}>`.
    if (name === 'pathname' && object.parent?.kind === 'element') return object;
    const taker = object.parent?.kind === 'call' ? object.parent : undefined;
    const call = taker?.args[0] === object ? taker : undefined;
    const hasOption = (row: CallRow): boolean =>
      hasKeyword(row, name) && (row.at === 'options' ? taker?.args[1] === object : !row.at && call !== undefined);
    const option = taker && this.calls.find(calleeNameOf(taker.callee), hasOption);
    if (taker && option) {
      const access = accessOf(option, taker, -1, this.lexed.module);
      return { ...this.verdictOf(option, taker), ...access, call: taker, row: option };
    }
    const ofOwnClient = call && name === 'url' && this.ofOwnClient(call);
    if (ofOwnClient) return ofOwnClient;
    const row = this.calls.find({ resolved: name, written: [] }, ({ at }) => at === 'assigned');
    if (row) return this.verdictOf(row, object);
    const use = this.isInJavaScript ? useInObject(name, value, object) : undefined;
    if (!use) return { ...named(name), call };
    const viaRouter = (use === 'page' && name === 'to') || undefined;
    return { expects: 'url', use, name, viaRouter, isDisabled: isDisabled(name, object) };
  }

  private verdictOf(row: CallRow, taker: Expression): Verdict {
    const step = this.byRow(row, taker);
    return 'kind' in step ? { row } : { ...step, row };
  }
}

/** Unless its name shows that a reader goes there, it may as well be a base, a prefix or the address of a socket. */
function afterOwnOrigin(name = ''): Verdict {
  return { expects: 'url', use: 'page', isDisabled: namesPage(name) ? undefined : true };
}

function named(name: string | undefined): Verdict {
  return name === undefined ? {} : { name, expects: expectationOfName(name) };
}

function nameOfTarget(target: Expression): string | undefined {
  // `urls[0]`, and C's `url[80]`.
  const isItem = target.kind === 'member' && target.index?.kind === 'number';
  return lastName(isItem ? target.object : target);
}

function hasKeyword({ keywords }: CallRow, keyword: string): boolean {
  return keywords?.split(' ').includes(keyword) === true;
}

function itemAt(properties: readonly Property[], { start }: Span): Property | undefined {
  return properties[firstIndexWhere(properties.length, (index) => (properties[index] as Span).end > start)];
}

function textOf(expression: Expression | undefined): string | undefined {
  return expression?.kind === 'string' ? expression.value : undefined;
}
