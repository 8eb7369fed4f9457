import { RANGES, type Space } from './spaces';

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
