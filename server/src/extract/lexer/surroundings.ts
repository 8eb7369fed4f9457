// What the code just before and after a literal says about it. Each pattern looks a bounded way from the literal.
import { matchAt } from '../../text/search';
import type { Span } from '../../text/span';
import { type Expectation, expectationOfName } from '../strings/names';
import { type Call, comparesArgument, expectationOfCall, formatOfCall } from './callees';

export interface Surroundings {
  readonly expects?: Expectation | undefined;
  readonly format?: 'printf' | 'braces' | undefined;
  readonly hasOpenStart: boolean;
  readonly hasOpenEnd: boolean;
  readonly isSpellingSignificant: boolean;
}

export interface Operators {
  /** A pattern for the operator that concatenates. */
  readonly concatenation: string;
  /** A name beside a literal is a macro that is joined to it. */
  readonly joinsMacros?: boolean;
  /** `"…" % values` formats. */
  readonly hasPercentFormat?: boolean;
}

export type SurroundingsReader = (code: string, literal: Span) => Surroundings;

const GAP = String.raw`\s{0,200}`;
const before = (pattern: string): RegExp => new RegExp(`(?<=${pattern}${GAP})`, 'dy');
const after = (pattern: string): RegExp => new RegExp(`${GAP}(?:${pattern})`, 'y');

const ARGUMENT = String.raw`(?:[^(),;{}[\]\r\n]|\([^()\r\n]{0,80}\)|\[[^[\]\r\n]{0,80}\]){1,80},${GAP}`;
const TRANSLATION = String.raw`(?:\b(?:_{1,2}|N_|_T|TEXT|gettext|tr)\(${GAP})?`;
const CALL = before(
  String.raw`([\w$.:>!?-]{1,80})\s?\(${GAP}((?:${ARGUMENT}){0,3})${TRANSLATION}(?:(?:string|format):\s?)?`,
);
const BARE_CALL = before(String.raw`(?<![\w$.])(s?printf|format|from|import|require|is|eq)[ \t]`);
const TYPE = String.raw`(?::\s?[\w&'. <>[\]|?]{1,40}|\[\d*\]|\sstring)?`;
const NAME = before(
  String.raw`(?<![\w$@-])([$@]?[\w-]{1,80})(?:["']?[\]}]?${TYPE}[ \t]{0,40}(?::?=|=>)|["']?[ \t]{0,40}:)(?:\{|${GAP}\()?`,
);
const MACRO_NAME = before(String.raw`#[ \t]{0,10}define[ \t]{1,10}(\w{1,80})[ \t]`);
const COMPARED_BEFORE = before(String.raw`(?:[=!]=|=~|\b(?:case|when|eq|ne|in))`);
const COMPARED_AFTER = after(String.raw`[=!]=|(?:eq|ne|in|not in)\b|\.[eE]quals|,\s?import\.meta\.url`);
const KEY_BEFORE = before('[{,[(]');
const KEY_AFTER = /[ \t]{0,40}(?::(?!:)|=>)/y;
const INDEX_BEFORE = /(?<=[\w)\]]\[)/y;
const PERCENT_FORMAT = after(String.raw`(?:\)${GAP})?%(?![>}=])`);
const FORMAT_METHOD = after(String.raw`(?:\)${GAP})?\.(format(?:_map|ted)?)\(`);
const TRANSFORMED = after(String.raw`\.(?:replace|replaceAll|Replace|gsub|sub|split|addingPercentEncoding|toRegex)\b`);
const APPENDED = after(String.raw`\.concat\(|\)${GAP}\.[aA]ppend\(|\.to_(?:string|owned)\(\)${GAP}\+`);
const MACRO_BEFORE = /(?<=(?<!#[ \t]{0,10}define[ \t]{1,10})\b[A-Z_][A-Z\d_]{1,60}[ \t]{1,40})/y;
const MACRO_AFTER = /[ \t]{0,40}(?:\\\r?\n\s{0,200})?[A-Z_]\w|\s{1,200}[A-Z_][A-Z\d_]{1,60}\s{0,200}[";,)]/y;

export function surroundingsReader({ concatenation, joinsMacros, hasPercentFormat }: Operators): SurroundingsReader {
  const joinedBefore = before(`(?:${concatenation})=?`);
  const joinedAfter = after(`(?:\\\\${GAP})?(?:${concatenation})`);
  return (code, { start, end }) => {
    const isBefore = (pattern: RegExp): boolean => matchAt(pattern, code, start) !== null;
    const isAfter = (pattern: RegExp): boolean => matchAt(pattern, code, end) !== null;
    const hasOpenStart = isBefore(joinedBefore) || (joinsMacros === true && isBefore(MACRO_BEFORE));
    const call = callAt(code, start);
    const method = matchAt(FORMAT_METHOD, code, end)?.[1];
    const formatAfter = method
      ? hasPercentFormat
        ? 'braces'
        : 'printf'
      : hasPercentFormat && isAfter(PERCENT_FORMAT) && 'printf';
    const format = formatAfter || (call && formatOfCall(call));
    const isKey = (isAfter(KEY_AFTER) && isBefore(KEY_BEFORE)) || (code[end] === ']' && isBefore(INDEX_BEFORE));
    // What a format makes is what its call is given to: `url = sprintf("…")`.
    const valueStart = call && !formatAfter && format && call.earlier.length === 0 ? call.start : start;
    return {
      expects: isKey
        ? 'identifier'
        : expectationAt(code, valueStart, valueStart === start ? call : callAt(code, valueStart)),
      format: format === 'unsure' ? undefined : format,
      hasOpenStart,
      hasOpenEnd: isAfter(joinedAfter) || isAfter(APPENDED) || (joinsMacros === true && isAfter(MACRO_AFTER)),
      // What comes before a later piece is unknown: it may be a format, or a query that takes this URL as a value.
      isSpellingSignificant:
        hasOpenStart ||
        format === 'unsure' ||
        isBefore(COMPARED_BEFORE) ||
        isAfter(COMPARED_AFTER) ||
        isAfter(TRANSFORMED) ||
        (call !== undefined && comparesArgument(call)),
    };
  };
}

function expectationAt(code: string, start: number, call: Call | undefined): Expectation | undefined {
  const expected = call && expectationOfCall(call);
  const name = expected ? undefined : (matchAt(NAME, code, start) ?? matchAt(MACRO_NAME, code, start))?.[1];
  return name === undefined ? expected : expectationOfName(name);
}

function callAt(code: string, start: number): (Call & { start: number }) | undefined {
  const match = matchAt(CALL, code, start) ?? matchAt(BARE_CALL, code, start);
  if (!match) return undefined;
  const [, callee = '', earlier = ''] = match;
  return {
    start: match.indices?.[1]?.[0] ?? start,
    callee: callee === 'from' ? 'import' : callee.replace(/::|->|\?\./g, '.').replace(/^.*[:>-]|^[!?.]+/, ''),
    earlier: earlier
      .replace(/\([^()]*\)|\[[^[\]]*\]/g, '')
      .split(',')
      .slice(0, -1),
  };
}
