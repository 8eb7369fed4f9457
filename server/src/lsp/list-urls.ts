import { groupBy } from '../text/collections';
import { printable, shorten } from '../text/printable';
import { maskPassword } from '../uri/password';
import { rangeOf } from './positions';
import type { Feature } from './server';

const LONGEST_URL = 500;

export const listUrls: Feature = (server) => {
  server.onRequest('urlscope/listUrls', async (reference) => {
    const { analysis, problems } = await server.checker.resultOf(server.documents.referredTo(reference));
    const byUrl = groupBy(problems, ({ occurrence }) => occurrence);
    return analysis.occurrences.map((occurrence) => ({
      url: printable(shorten(maskPassword(occurrence.text.value), LONGEST_URL)),
      range: rangeOf(analysis.lines, occurrence.span),
      role: occurrence.role,
      rules: [...new Set(byUrl.get(occurrence)?.map(({ rule }) => rule))],
    }));
  });
  return undefined;
};
