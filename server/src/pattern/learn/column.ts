import type { Shape } from './shape';

/** One object for each distinct piece. */
export interface Cell extends Shape {
  /** Only `valuesAt` uses it. */
  value?: Value | undefined;
}

/** A distinct URL. Its pieces are the cells, so the URLs of one structure form a table. */
export interface Row {
  cells: Cell[];
  hits: number;
}

/** A distinct piece in one column, with the URLs that have it there. */
export interface Value {
  shape: Cell;
  rows: Row[];
}

/**
 * What a column holds, for some URLs:
 * - `literal`: one value;
 * - `typed`: numbers, hashes or the like, perhaps within fixed text;
 * - `open`: any text, such as slugs or user names;
 * - `undecided`: a few rare words, which the other columns may yet explain.
 */
export type Role = 'literal' | 'typed' | 'open' | 'undecided';

/** Values that belong to one route, as far as their column can tell. */
export interface Part {
  role: Role;
  values: Value[];
}

export const cellOf = (row: Row, column: number): Cell => row.cells[column] as Cell;

/** This is the inner loop of learning: a slot on the shape groups the rows several times faster than a map. */
export function valuesAt(rows: Row[], column: number): Value[] {
  const first = cellOf(rows[0] as Row, column);
  if (rows.every((row) => row.cells[column] === first)) return [{ shape: first, rows }];
  const values: Value[] = [];
  for (const row of rows) {
    const shape = cellOf(row, column);
    if (shape.value) shape.value.rows.push(row);
    else {
      shape.value = { shape, rows: [row] };
      values.push(shape.value);
    }
  }
  for (const { shape } of values) shape.value = undefined;
  return values;
}
