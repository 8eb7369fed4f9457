// Single-file components, whose markup a framework completes.
import type { DecodedText } from '../../text/decoded-text';
import { matchAt } from '../../text/search';
import type { Span } from '../../text/span';
import type { Collector } from '../collector';
import type { Language } from '../language';
import { Lexer } from '../lexer/lexer';
import { scanTokens } from '../lexer/scan-code';
import { scanHtml } from '../markup/html';
import { WITHOUT_JSX } from './javascript';

const NOT_MARKUP = String.raw`<(script|style)\b[\s\S]*?(?:</\1|$)|<!--[\s\S]*?(?:-->|$)`;
const VUE_EXPRESSION = new RegExp(String.raw`${NOT_MARKUP}|(?<=>[^<>"]{0,500})\{(?=\{)`, 'gi');
const SVELTE_EXPRESSION = new RegExp(String.raw`${NOT_MARKUP}|\{`, 'gi');

function scanComponent(text: DecodedText, opening: RegExp, collector: Collector): void {
  collector.isTemplate = true;
  const lexer = new Lexer(text.masked, WITHOUT_JSX.table);
  const expressions: Span[] = [];
  for (let match = matchAt(opening, text.masked, 0); match; ) {
    const { index: start, 0: written } = match;
    const tokenCount = lexer.tokens.length;
    // The slash of `{/if}` opens no regular expression.
    const end = written === '{' ? lexer.runUntil('}', start + (text.masked[start + 1] === '/' ? 2 : 1)) : undefined;
    if (end !== undefined) expressions.push({ start, end });
    else if (written === '{') lexer.giveUp(tokenCount, text.length - start);
    match = matchAt(opening, text.masked, end ?? start + written.length);
  }
  scanTokens(text, lexer, WITHOUT_JSX, collector);
  scanHtml(text.withHoles(expressions), collector);
}

export const vue: Language = {
  id: 'vue',
  name: 'Vue',
  extensions: ['vue'],
  comments: [['<!--', '-->'], ['//'], ['/*', '*/']],
  forms: 'HTML, scripts and styles; bindings and `{{ }}` are code',
  scan: (text, collector) => scanComponent(text, VUE_EXPRESSION, collector),
};

export const svelte: Language = {
  id: 'svelte',
  name: 'Svelte',
  extensions: ['svelte'],
  comments: [['<!--', '-->'], ['//'], ['/*', '*/']],
  forms: 'HTML, scripts and styles; `{…}` is a hole with code inside',
  scan: (text, collector) => scanComponent(text, SVELTE_EXPRESSION, collector),
};
