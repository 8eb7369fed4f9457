import type { Shape } from './shape';

/** A distinct URL. */
export interface Row {
  cells: Shape[];
  hits: number;
}

/** A distinct piece at one place, with the URLs that have it there. */
export interface Value {
  shape: Shape;
  rows: Row[];
}

/**
 * What a place holds, for some URLs:
 * - `literal`: one value;
 * - `typed`: numbers, hashes or the like, perhaps within fixed text;
 * - `open`: any text, such as slugs or user names;
 * - `undecided`: a few rare words, which the other places may yet explain.
 */
export type Role = 'literal' | 'typed' | 'open' | 'undecided';

/** Values that belong to one route, as far as their place can tell. */
export interface Part {
  role: Role;
  values: Value[];
}

/** What surrounds the values of a place. */
export interface Place {
  /**
   * - `top`: the first level of a path, where the sections and static pages of a site are;
   * - `name`: next to an id or below a variable, where resources and their actions are;
   * - `content`: any other level, where categories, tags and articles are;
   * - `value`: after a date, or a fragment, where nearly everything varies.
   */
  holds: 'top' | 'name' | 'content' | 'value';
  /** It was `open` for a larger set of URLs that these belong to. */
  wasOpen: boolean;
  minClusterSize: number;
}

export const cellOf = (row: Row, column: number): Shape => row.cells[column] as Shape;
