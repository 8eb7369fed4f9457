/** The first index below `length` that passes a test which, once true, stays true. `length` if none does. */
export function firstIndexWhere(length: number, test: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Runs a sticky pattern at `offset`, or a global one from there on. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Where the match of a sticky pattern at `offset` ends: `offset` itself if there is none. */
export function skip(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

/** Like `indexOf`, but gives the end of the text where the needle is absent. */
export function indexOrEnd(text: string, needle: string, from = 0): number {
  const index = text.indexOf(needle, from);
  return index < 0 ? text.length : index;
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}
