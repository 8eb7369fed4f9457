// Single-file components, whose markup a framework completes.
import { Lexer, type TokenRule, TokenTable } from '../../syntax/lexer/lexer';
import type { DecodedText } from '../../text/decoded-text';
import { indexOrEnd, matchAt, skip } from '../../text/search';
import type { Span } from '../../text/span';
import { scanTokens } from '../code/scan-code';
import type { Collector } from '../collector';
import type { Language } from '../language';
import { Bindings } from '../markup/bindings';
import { scanHtml } from '../markup/html';
import { WITHOUT_JSX } from './javascript';

/** The rest of a tag that has no content. Its attributes may hold code with arrows. */
const CLOSES_ITSELF = '(?:[^<>]|(?<==)>){0,10000}/>';
const SCRIPT_OR_STYLE = String.raw`<(script|style)(?![\w.-])(?!${CLOSES_ITSELF})[\s\S]*?(?:</\1|$)`;
const NOT_MARKUP = String.raw`${SCRIPT_OR_STYLE}|<!--[\s\S]*?(?:-->|$)`;
const VUE_EXPRESSION = new RegExp(String.raw`${NOT_MARKUP}|\{(?=\{)(?<=>[^<>"]{0,500}\{)`, 'gi');
const SVELTE_EXPRESSION = new RegExp(String.raw`${NOT_MARKUP}|\{`, 'gi');
// Astro fills nothing into a quoted value, and takes a template without braces.
const ASTRO_EXPRESSION = new RegExp(String.raw`${NOT_MARKUP}|\{|="[^"<>]{0,2000}"|\x60(?<=\w=\x60)`, 'gi');
const PUG_TEMPLATE = /^\uFEFF?<template\s[^<>]{0,100}?\blang\s*=\s*["']?(?:pug|jade)\b[^<>]{0,100}>/im;
const BARE_TEMPLATE = /`[^`]{0,2000}`/y;
const FRONT_MATTER = /^\s*---(?!-)/;
const FRONT_MATTER_END = /^---|---[ \t]*$(?<=;\s?---[ \t]*)/gm;

/** In Astro, an expression's markup is HTML again, so the code ends there: `{items.map((item) => <li>`. */
const MARKUP_IN_CODE: TokenRule = {
  start: /<(?=[A-Za-z>!])(?<=(?:[(?:[]|=>|&&|\|\||\breturn)\s{0,200}(?:\/\/[^\n]{0,200}\n\s{0,200}){0,9}<)/,
  read(lexer, start) {
    lexer.tokens.push({ kind: 'markup', start, end: start });
    return lexer.code.length;
  },
};
const ASTRO_TABLE = new TokenTable([...WITHOUT_JSX.table.rules, MARKUP_IN_CODE]);

function scanComponent(text: DecodedText, opening: RegExp, table: TokenTable, collector: Collector): void {
  collector.isTemplate = true;
  const { masked } = text;
  const lexer = new Lexer(masked, table);
  const bindings = new Bindings();
  const expressions: Span[] = [];

  function readExpression(start: number): number | undefined {
    const tokenCount = lexer.tokens.length;
    // The slash of `{/if}` opens no regular expression.
    const end = lexer.runUntil('}', start + (/^\{\/[a-z]/.test(masked.slice(start, start + 3)) ? 2 : 1));
    if (end !== undefined) {
      if (bindings.keep(text, start, text.slice(start + 1, end - 1))) lexer.giveUp(tokenCount, 0);
      return end;
    }
    const last = lexer.tokens.at(-1);
    if (last?.kind === 'markup' && last.start > start) return last.start;
    lexer.giveUp(tokenCount, text.length - start);
    return undefined;
  }

  function readBareTemplate(start: number): number | undefined {
    const end = skip(BARE_TEMPLATE, masked, start);
    if (end === start) return undefined;
    const code = text.slice(start, end);
    if (!bindings.keep(text, start, code)) collector.embed('javascript', code);
    return end;
  }

  for (let match = matchAt(opening, masked, 0); match; ) {
    const { index: start, 0: written } = match;
    const end = written === '{' ? readExpression(start) : written === '`' ? readBareTemplate(start) : undefined;
    if (end !== undefined) expressions.push({ start, end });
    match = matchAt(opening, masked, end ?? start + written.length);
  }
  scanTokens(text, lexer, WITHOUT_JSX, collector);
  scanHtml(text.withHoles(expressions), collector, bindings);
  bindings.scanRest(collector);
}

function scanVue(text: DecodedText, collector: Collector): void {
  collector.importsResources = true;
  const tag = PUG_TEMPLATE.exec(text.masked);
  const pug = tag && { start: tag.index + tag[0].length, end: indexOrEnd(text.masked, '</template>', tag.index) };
  if (pug) collector.embed('pug', text.slice(pug.start, pug.end));
  scanComponent(pug ? text.withHoles([pug]) : text, VUE_EXPRESSION, WITHOUT_JSX.table, collector);
}

export const vue: Language = {
  id: 'vue',
  name: 'Vue',
  extensions: ['vue'],
  comments: [['<!--', '-->'], ['//'], ['/*', '*/']],
  forms: 'HTML or Pug, scripts, styles and the links of components; bindings and `{{ }}` are code',
  scan: scanVue,
};

export const svelte: Language = {
  id: 'svelte',
  name: 'Svelte',
  extensions: ['svelte'],
  comments: [['<!--', '-->'], ['//'], ['/*', '*/']],
  forms: 'HTML, scripts, styles and the links of components; `{…}` is a hole with code inside',
  scan: (text, collector) => scanComponent(text, SVELTE_EXPRESSION, WITHOUT_JSX.table, collector),
};

export const astro: Language = {
  id: 'astro',
  name: 'Astro',
  extensions: ['astro'],
  comments: [['<!--', '-->'], ['//'], ['{/*', '*/}']],
  forms: 'The script at the top, HTML, styles, the links of components, and the code and markup in `{…}`',
  scan(text, collector) {
    const start = FRONT_MATTER.exec(text.masked)?.[0].length;
    const end = start === undefined ? 0 : (matchAt(FRONT_MATTER_END, text.masked, start)?.index ?? text.length);
    if (start !== undefined) collector.embed('typescript', text.slice(start, end));
    scanComponent(text.slice(end), ASTRO_EXPRESSION, ASTRO_TABLE, collector);
  },
};
