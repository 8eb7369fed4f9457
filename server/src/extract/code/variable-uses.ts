// Where a path goes that is first put into a variable, as in `const url = '/loaves'; fetch(url)`.
import type { Assignment, Expression } from '../../syntax/expression';
import { bindingOf, contains, writesReaching } from '../../syntax/scope';
import { matchAt } from '../../text/search';
import type { CallTable } from '../calls/call-table';
import type { Purpose } from './grammar';

const MOST_READS = 30;
/** A name that is all of a first argument, or of what a property is given. The taker is looked up only for those. */
const HANDED_ON = /[(=:]\s{0,40}([\w$]{1,60})(?=\s{0,40}[,)};\r\n]|\.toString\b|$)/g;
const TAKER_BEFORE = /(?<=([\w$]{1,40})(?:<[^()]{1,80}>)? ?)/y;
const MAY_TAKE_PATH = /fetch|api|request|http|^(?:href|location|action|src|to)$/i;

/** Only a variable with one of these names is worth following, which takes a parse. */
export function namesHandedOnIn(code: string, calls: CallTable): Set<string | undefined> {
  const names = new Set<string | undefined>();
  for (const { index, 1: name } of code.matchAll(HANDED_ON)) {
    const taker = matchAt(TAKER_BEFORE, code, index)?.[1] ?? '';
    if (MAY_TAKE_PATH.test(taker) || (code[index] === '(' && calls.takesUrls(taker))) names.add(name);
  }
  return names;
}

/** Nothing unless some code takes the variable as a whole URL, and all such code does so alike. */
export function purposeOfVariable(
  assignment: Assignment,
  purposeOf: (read: Expression) => Purpose,
): Purpose | undefined {
  const { target, operator, value } = assignment;
  const binding = operator === '=' && target.kind === 'name' ? bindingOf(target) : undefined;
  if (!binding || binding.references.length > MOST_READS) return undefined;
  const isRebuilt = binding.writes.some(
    ({ value: other }) => other && binding.references.some((read) => contains(other, read)),
  );
  if (isRebuilt) return undefined;
  const uses = binding.references.flatMap((read): Purpose[] => {
    const writes = writesReaching(binding, read);
    const purpose = writes.some((write) => write.value === value) ? purposeOf(read) : {};
    if (!purpose.use || purpose.use === 'parsed' || purpose.hasOpenEnd) return [];
    return [{ ...purpose, hasOpenEnd: writes.some((write) => write.operator !== '=') }];
  });
  const [first] = uses;
  const allShare = (key: keyof Purpose): boolean => uses.every((each) => each[key] === first?.[key]);
  if (!first || !(['use', 'client', 'clientBase', 'viaRouter', 'hasUnknownBase'] as const).every(allShare))
    return undefined;
  // Where the variable has several values, a condition may pair each of them with one of its reads.
  const hasOneValue = binding.writes.length === 1 && value.kind !== 'conditional';
  const method = allShare('method') && (hasOneValue || uses.length === 1) ? first.method : undefined;
  return { ...first, method, isUsedInPlace: false, hasOpenEnd: uses.some(({ hasOpenEnd }) => hasOpenEnd) };
}
