// The base URL of an API answers 404 while the API works, so checking it would raise a false alarm.
import type { Occurrence } from '../extract/occurrence';
import { toWords } from '../extract/strings/names';

const API_HOST = /(?:^|[.-])apis?\d*[.-]|^(?:rest|rpc|graphql)\.[^.]+\.|\.googleapis\.com$/;
const API_SEGMENT = String.raw`/(?:apis?|rest|graphql|(?:json|xml)?rpc|oauth2?|webhooks?|v\d[\w.]*)`;
const ENDS_LIKE_API = new RegExp(`${API_SEGMENT}/?$|\\.git$`, 'i');
const PASSES_THROUGH_API = new RegExp(`${API_SEGMENT}/`, 'i');
const FILE = /\.[a-z][a-z\d]{1,4}$/i;

/** The last name before the literal: `baseUrl: `, `API_ROOT = f`, `"endpoint": `, `API: string = `. */
const NAME_BEFORE =
  /([\w.-]{1,60})["'\]]{0,2}(?::[ \w&]{1,20}=|\s{0,20}(?::=|=>|[:=(>]))\s{0,40}(?:new URL\()?[\w@$]{0,2}["'`]?$/;
const NAME_OF_BASE =
  /(?:^|_)(?:base(?:ur[li])?|apis?(?:ur[li])?|endpoints?|prefix|root|origins?|host|server|backend|service|proxy|gateway|webhook|dsn|registry|mirror|post|put|patch|delete)(?:_|$)/;
const OTHER_METHOD = /^["'`]\s*,\s*\{[^}]{0,200}\bmethod["']?\s*:(?!\s*["'`]get\b)/i;
const LOOK_BACK = 140;
const LOOK_AHEAD = 260;

/** `text` is the file that holds the occurrence. A link that a reader or a browser follows is never taken for one. */
export function isApiUrl({ hostname, pathname, hash }: URL, occurrence: Occurrence, text: string): boolean {
  const { role, use, span } = occurrence;
  if (use === 'page' || use === 'resource' || hash !== '') return false;
  if (ENDS_LIKE_API.test(pathname)) return true;
  const isFile = FILE.test(pathname);
  if (!isFile && API_HOST.test(hostname)) return true;
  if (role === 'mention') return false;
  if (OTHER_METHOD.test(text.slice(span.end, span.end + LOOK_AHEAD))) return true;
  const name = NAME_BEFORE.exec(text.slice(Math.max(0, span.start - LOOK_BACK), span.start))?.[1] ?? '';
  return NAME_OF_BASE.test(toWords(name)) || (!isFile && PASSES_THROUGH_API.test(pathname));
}
