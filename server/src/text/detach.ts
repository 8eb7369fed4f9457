/** A copy that can be kept. In V8 a slice of a string holds on to all of that string, which may be a whole file. */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}
