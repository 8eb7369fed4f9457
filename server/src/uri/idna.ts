import type * as Tr46 from 'tr46';
import { NON_ASCII } from './characters';

const AS_BROWSERS_DO: Tr46.Options = { checkBidi: true, checkJoiners: true };
const PUNYCODE_LABEL = /(?:^|\.)xn--/i;
// IDNA maps some characters to these, and browsers then refuse the name.
const FORBIDDEN_IN_NAME = /[\0- #%/:<>?@[\\\]^|\x7F]/;
// Punycode takes quadratic time, and DNS allows a name 253 characters.
const LONGEST_HOST = 2000;

let loaded: typeof Tr46 | undefined;

// Its tables are large and few hosts need them, and `checkText` cannot wait for an `import()`.
function tr46(): typeof Tr46 {
  loaded ??= require('tr46') as typeof Tr46;
  return loaded;
}

export function isInternational(host: string): boolean {
  return NON_ASCII.test(host) || PUNYCODE_LABEL.test(host);
}

/** The Punycode form of a host name, or `undefined` if IDNA refuses the name. */
export function hostToAscii(host: string): string | undefined {
  if (!isInternational(host)) return host;
  const ascii = host.length > LONGEST_HOST ? null : tr46().toASCII(host, AS_BROWSERS_DO);
  return ascii === null || FORBIDDEN_IN_NAME.test(ascii) ? undefined : ascii;
}

/** The Unicode form of a host name. A name that IDNA refuses stays as it is. */
export function hostToUnicode(host: string): string {
  if (!PUNYCODE_LABEL.test(host) || host.length > LONGEST_HOST) return host;
  const { domain, error } = tr46().toUnicode(host, AS_BROWSERS_DO);
  return error ? host : domain;
}
