import { RANGES, SPACE_COUNT, type Space, spaceOf } from './spaces';

/** `[0-9a-z]{8}`. Without a length it is `[0-9a-z]+`. */
export interface CharacterClass {
  spaces: readonly Space[];
  length: number | undefined;
}

/** Literal text or a class. A row of units describes one piece of a URL. */
export type Unit = string | CharacterClass;

const SYMBOL_RUN = /([^0-9A-Za-z\x80-\uFFFF])\1*/g;
const NEEDS_BACKSLASH = /[$()*+\-.?[\\\]^{|}]/;

export function unitSource(unit: Unit): string {
  if (typeof unit !== 'string') return classSource(unit);
  return unit.replace(SYMBOL_RUN, (run) => classSource({ spaces: [run.charCodeAt(0)], length: run.length }));
}

function classSource({ spaces, length }: CharacterClass): string {
  const members = spaces.map(
    (space) => RANGES.get(space) ?? String.fromCharCode(space).replace(NEEDS_BACKSLASH, '\\$&'),
  );
  return `[${members.join('')}]${length === undefined ? '+' : length === 1 ? '' : `{${length}}`}`;
}

/**
 * Whether the units spell the whole text. When strict, each class must use every one of its spaces.
 * All the ways to match advance together, one pass a unit, so nothing backtracks.
 */
export function matchesUnits(units: readonly Unit[], text: string, isStrict: boolean): boolean {
  let offsets = [0];
  for (const unit of units) {
    offsets = typeof unit === 'string' ? literalEnds(unit, text, offsets) : classEnds(unit, text, offsets, isStrict);
    if (offsets.length === 0) return false;
  }
  return offsets[offsets.length - 1] === text.length;
}

function literalEnds(literal: string, text: string, starts: readonly number[]): number[] {
  const ends: number[] = [];
  for (const start of starts) if (text.startsWith(literal, start)) ends.push(start + literal.length);
  return ends;
}

const lastSeen = new Int32Array(SPACE_COUNT);

/** Where the class can end, given where it can start. Both lists ascend. */
function classEnds({ spaces, length }: CharacterClass, text: string, starts: number[], isStrict: boolean): number[] {
  const ends: number[] = [];
  for (const space of spaces) lastSeen[space] = -1;
  // The earliest start that is still possible uses the most spaces, so it is the only one to try.
  let earliest = 0;
  for (let index = starts[0] as number; index < text.length; index++) {
    const space = spaceOf(text.charCodeAt(index));
    lastSeen[space] = index;
    const lowest = !spaces.includes(space) ? index + 1 : length === undefined ? 0 : index + 1 - length;
    while (earliest < starts.length && (starts[earliest] as number) < lowest) earliest++;
    if (earliest === starts.length) break;
    const start = starts[earliest] as number;
    if (start > index || (length !== undefined && start + length !== index + 1)) continue;
    if (!isStrict || usesAll(spaces, start)) ends.push(index + 1);
  }
  return ends;
}

function usesAll(spaces: readonly Space[], start: number): boolean {
  for (const space of spaces) if ((lastSeen[space] as number) < start) return false;
  return true;
}
