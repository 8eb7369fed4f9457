import type { Occurrence } from '../extract/occurrence';
import { printable, shorten } from '../text/printable';
import { maskPassword } from '../uri/password';
import { rangeOf } from './positions';
import type { Feature } from './server';

const LONGEST_URL = 500;

export const listUrls: Feature = (server) => {
  server.onRequest('urlscope/listUrls', async (reference) => {
    const { analysis, problems } = await server.checker.resultOf(server.documents.referredTo(reference));
    const rules = new Map<Occurrence, Set<string>>();
    for (const { occurrence, rule } of problems) rules.set(occurrence, (rules.get(occurrence) ?? new Set()).add(rule));
    return analysis.occurrences.map((occurrence) => ({
      url: printable(shorten(maskPassword(occurrence.text.value), LONGEST_URL)),
      range: rangeOf(analysis.lines, occurrence.span),
      role: occurrence.role,
      rules: [...(rules.get(occurrence) ?? [])],
    }));
  });
  return undefined;
};
