import { groupBy } from '../../text/collections';
import { printable } from '../../text/printable';
import type { QueryParam } from '../../uri/describe';
import { splitQuery } from '../../uri/describe';
import { comparisonForm } from '../../uri/normalize';
import { parse } from '../../uri/parse';
import { MASK, maskPassword } from '../../uri/password';
import { defaultPort } from '../../uri/schemes';

/** A component in which two URLs differ, in its normal form. An absent one is `undefined`. */
export interface Difference {
  readonly component: string;
  readonly a: string | undefined;
  readonly b: string | undefined;
  readonly note?: string | undefined;
}

export interface Comparison {
  readonly verdict: 'identical' | 'equivalent' | 'different';
  /** Passwords are masked. */
  readonly differences: readonly Difference[];
}

const COMPONENTS = ['scheme', 'user', 'password', 'host', 'port', 'path', 'query', 'fragment'] as const;

export function compare(a: string, b: string): Comparison {
  if (a === b) return { verdict: 'identical', differences: [] };
  const [normalA, normalB] = [comparisonForm(a), comparisonForm(b)];
  if (normalA === normalB) return { verdict: 'equivalent', differences: [] };
  const [realA, realB] = [parse(normalA), parse(normalB)];
  const [shownA, shownB] = [parse(maskPassword(normalA)), parse(maskPassword(normalB))];
  const differences = COMPONENTS.filter((name) => realA[name] !== realB[name]).map((component): Difference => {
    const [first, second] = [shownA, shownB].map((parts) =>
      component === 'port' ? (parts.port ?? defaultPort(parts.scheme)) : parts[component],
    );
    if (component === 'password') return { component, a: first && MASK, b: second && MASK };
    const note = component === 'query' && first && second ? howQueriesDiffer(first, second) : undefined;
    return { component, a: first, b: second, note };
  });
  return { verdict: 'different', differences };
}

function howQueriesDiffer(a: string, b: string): string {
  if (a === b) return 'in a password';
  const [first, second] = [parametersByName(a), parametersByName(b)];
  const names = [...new Set([...first.keys(), ...second.keys()])];
  const changed = names.filter((name) => JSON.stringify(first.get(name)) !== JSON.stringify(second.get(name)));
  if (changed.length > 0) return `in ${changed.join(', ')}`;
  const isSameOrder = JSON.stringify(splitQuery(a)) === JSON.stringify(splitQuery(b));
  return `the same parameters, ${isSameOrder ? 'encoded differently' : 'in another order'}`;
}

function parametersByName(query: string): Map<string, QueryParam[]> {
  return groupBy(splitQuery(query), ({ name }) => name);
}

/** The verdict on the first line, then each difference. */
export function comparisonAsText({ verdict, differences }: Comparison): string {
  const shown = (value: string | undefined): string => (value === undefined ? '(none)' : value || '(empty)');
  const lines = differences.flatMap(({ component, a, b, note }) => [
    `  ${component}${note ? `  (${note})` : ''}`,
    `    - ${shown(a)}`,
    `    + ${shown(b)}`,
  ]);
  return `${[verdict, ...lines].map(printable).join('\n')}\n`;
}
