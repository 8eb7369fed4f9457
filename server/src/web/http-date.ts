const RFC_1123_OR_850 = /^[a-z]{3,9}, \d\d?[ -][a-z]{3}[ -]\d{2,4} \d\d:\d\d:\d\d (?:GMT|UTC|[+-]\d{4})$/i;
const ASCTIME = /^[a-z]{3} [a-z]{3} [ \d]\d \d\d:\d\d:\d\d \d{4}$/i;

/** Milliseconds since 1970, or NaN. `Date.parse` alone would read "3600" as a year. */
export function parseHttpDate(text = ''): number {
  if (ASCTIME.test(text)) return Date.parse(`${text} GMT`);
  return RFC_1123_OR_850.test(text) ? Date.parse(text) : Number.NaN;
}

/** The wait that a `Retry-After` header asks for. A date counts from the server's own `Date`, as clocks differ. */
export function retryAfterMs(retryAfter = '', date = ''): number | undefined {
  if (/^\d+(?:\.\d+)?$/.test(retryAfter)) return Number(retryAfter) * 1000;
  const wait = parseHttpDate(retryAfter) - (parseHttpDate(date) || Date.now());
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
