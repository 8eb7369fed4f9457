export { type CheckTextOptions, checkText } from './engine/check-text';
export type { Finding } from './engine/problem';
export { PatternMaker, type PatternMakerOptions, type PatternRecord } from './pattern/maker';
export { type PatternMatch, PatternMatcher, type PatternRule } from './pattern/matcher';
export type { Severity } from './rules/rule';
export { type Description, describe, type QueryParam } from './uri/describe';
export { toIri, toPartialIri, toUri } from './uri/iri';
export { equivalent, normalize } from './uri/normalize';
export { type Components, parse } from './uri/parse';
export { quote, unquote } from './uri/percent';
export { resolve } from './uri/resolve';
export {
  type DefragResult,
  type ParseResult,
  type SplitResult,
  urldefrag,
  urljoin,
  urlparse,
  urlsplit,
  urlunparse,
  urlunsplit,
} from './uri/urllib';
export { type Fault, isValid, type ReferenceKind, validate } from './uri/validate';
