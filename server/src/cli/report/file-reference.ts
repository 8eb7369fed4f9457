import { quoteExactly } from '../../uri/percent';

/** The `file` of a finding as a URI reference. That of a crawled page is one already. */
export function fileReference(file: string): string {
  if (/^https?:\/\//.test(file)) return quoteExactly(file, "/:?#[]@!$&'()*+,;=%");
  return /^[A-Z]:\//.test(file) ? `file:///${quoteExactly(file, '/:')}` : quoteExactly(file);
}
