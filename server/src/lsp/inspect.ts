import { explanationAsText } from '../engine/explain/as-text';
import { compare, comparisonAsText } from '../engine/explain/compare';
import { explain } from '../engine/explain/explain';
import type { PartlyKnown } from '../engine/stand-ins';
import { targetsOf } from '../engine/transform/targets';
import { DecodedText } from '../text/decoded-text';
import { describe } from '../uri/describe';
import type { Subjects } from './protocol';
import type { Feature, Server } from './server';

/** The palette's commands that take URLs apart. */
export const inspect: Feature = (server) => {
  server.onRequest('urlscope/inspect', (subjects) =>
    urlsOf(server, subjects)
      .map((url) => explanationAsText(explain(url)))
      .join('\n'),
  );
  server.onRequest('urlscope/describe', (subjects) => urlsOf(server, subjects).map(({ text }) => describe(text.value)));
  server.onRequest('urlscope/compare', (subjects) => {
    const [a, b] = urlsOf(server, subjects);
    const comparison = a && b && compare(a.text.value, b.text.value);
    return comparison ? { verdict: comparison.verdict, text: comparisonAsText(comparison) } : null;
  });
  return undefined;
};

function urlsOf({ documents }: Server, { selections, texts = [] }: Subjects): PartlyKnown[] {
  const lines = texts.flatMap((text) => text.split(/[\r\n]+/)).map((line) => line.trim());
  const given = lines.filter(Boolean).map((line) => ({ text: new DecodedText(line) }));
  if (!selections) return given;
  const document = documents.referredTo(selections.document);
  const analysis = document.analyzeWithLiterals();
  const spans = selections.ranges.map((range) => document.spanOf(range));
  return [...targetsOf(analysis, spans, 'edit'), ...given];
}
