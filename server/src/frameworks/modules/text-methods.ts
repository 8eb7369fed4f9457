// What the methods of a string make of a text that is known, as where a file's name becomes the prefix of its routes.
import type { Expression } from '../../syntax/expression';
import { HOLE } from '../../text/decoded-text';
import { beside, type Code, calledName, sourceText, UNKNOWN, type Value } from './value';

type Argument = string | number | RegExp;
type Method = (text: string, ...args: Argument[]) => string | string[] | undefined;

const isPattern = (each?: Argument): each is string | RegExp => each !== undefined && typeof each !== 'number';

/** Each gives nothing for arguments of another kind. */
const METHODS: Readonly<Record<string, Method>> = {
  replace: (text, from, to) => (isPattern(from) && typeof to === 'string' ? text.replace(from, to) : undefined),
  split: (text, at, most) => (isPattern(at) && most === undefined ? text.split(at) : undefined),
  slice: (text, ...ends) => (ends.every((end) => typeof end === 'number') ? text.slice(...ends) : undefined),
  toLowerCase: (text) => text.toLowerCase(),
};
/** Short and without a repetition, so that no text makes it slow. */
const HARMLESS_PATTERN = /^\/((?:[\w^$.|?-]|\\\.|\((?:\?:)?[\w|]+\)|\[\w+\]){1,24})\/(g?i?)$/;

export function isTextMethod(call: Code<'call'>): boolean {
  return !call.file.isPython && Object.hasOwn(METHODS, calledName(call));
}

/** One for each text. It is unknown unless the text and the call's arguments are written out. */
export function methodResults(call: Code<'call'>, texts: readonly string[]): Value[] {
  const args = call.node.args.map((each) => writtenValueOf(beside(call, each)));
  if (!args.every((each) => each !== undefined)) return texts.map(() => UNKNOWN);
  return texts.map((text) => {
    const result = text.includes(HOLE) ? undefined : METHODS[calledName(call)]?.(text, ...args);
    return result === undefined ? UNKNOWN : literalAt(call, result);
  });
}

/** A value that no code spells, in the place of what gives it. */
export function literalAt(place: Code, value: string | readonly string[]): Code {
  const { start, end, outer, scope } = place.node;
  const at = { start, end, outer, scope };
  const text = (each: string): Expression => ({ ...at, kind: 'string', value: each, body: at });
  return beside(place, typeof value === 'string' ? text(value) : { ...at, kind: 'array', items: value.map(text) });
}

function writtenValueOf(code: Code): Argument | undefined {
  const { node } = code;
  if (node.kind === 'string') return node.value;
  const written = sourceText(code);
  if (/^-?\d+$/.test(written)) return Number(written);
  const [, pattern, flags] = HARMLESS_PATTERN.exec(written) ?? [];
  return pattern === undefined || /(?:^|[|^$?])\?/.test(pattern) ? undefined : new RegExp(pattern, flags);
}
