// The URLs that a document's code joins from several parts, for what checks them or looks them up.
import type { BuiltUrl, Construction } from '../extract/expressions/construction';
import { builtUrlAt, findConstructions } from '../extract/expressions/find';
import type { Script } from '../extract/expressions/script';
import { type ImportedConstants, Values } from '../extract/expressions/values';
import type { Access, Occurrence } from '../extract/occurrence';
import { contains, type Imported } from '../syntax/scope';
import { getOrAdd } from '../text/collections';
import { type DecodedText, HOLE } from '../text/decoded-text';
import { firstIndexWhere, matchesAt } from '../text/search';
import { byStart, type Span } from '../text/span';
import { TextBuilder } from '../text/text-builder';
import type { Analysis } from './analyze';

const STARTS_KNOWN = /^(?:https?:\/\/|\/)/i;
const AFTER_BASE = new RegExp(`^${HOLE}/[^/]`);
/** As in `load(API + '/loaves')`, where the literal alone is no occurrence. */
const PATH_AFTER_NAME = /(?=['"]\/\w)(?<=[(=]\s{0,80}[\w$.]{1,80} ?\+ ?)/y;
const withoutImports = new WeakMap<Script, { constructions: Construction[]; imports: Imported[] }>();

function readAlone(script: Script, file: string): { constructions: Construction[]; imports: Imported[] } {
  return getOrAdd(withoutImports, script, () => {
    const imports: Imported[] = [];
    const constructions = findConstructions(new Values(script, file, (imported) => void imports.push(imported)));
    return { constructions, imports };
  });
}

export function constructionsOf(
  script: Script,
  file: string,
  constants: ImportedConstants | undefined,
): Construction[] {
  return constants ? findConstructions(new Values(script, file, constants)) : readAlone(script, file).constructions;
}

/** What the document's URLs take from other modules. Some of these may be constants of the project. */
export function importsOfUrls({ scripts, text }: Analysis): Imported[] {
  return scripts.flatMap((script) => readAlone(script, text).imports);
}

/**
 * The occurrences to look up. Where one is a part of a request, or of a link whose start is known, as in `API + '/loaves'`
 * and `'/loaves/' + id + '/edit'`, the whole takes its place.
 */
export function withBuiltUrls(
  occurrences: readonly Occurrence[],
  { scripts, text }: Analysis,
  constants: ImportedConstants | undefined,
  isWanted: (whole: Occurrence) => boolean,
): readonly Occurrence[] {
  const wholes = scripts
    .flatMap((script) => wholeUrlsOf(script, text, occurrences, constants))
    .sort((a, b) => byStart(a.span, b.span));
  if (wholes.length === 0) return occurrences;
  const isPart = ({ span }: Occurrence): boolean => {
    const whole =
      wholes[firstIndexWhere(wholes.length, (index) => (wholes[index] as Occurrence).span.start > span.start) - 1];
    return whole !== undefined && contains(whole.span, span);
  };
  return [...occurrences.filter((occurrence) => !isPart(occurrence)), ...wholes.filter(isWanted)].sort((a, b) =>
    byStart(a.span, b.span),
  );
}

function wholeUrlsOf(
  script: Script,
  file: string,
  occurrences: readonly Occurrence[],
  constants?: ImportedConstants,
): Occurrence[] {
  const wholes = new Map<number, Occurrence>();
  const add = (url: BuiltUrl, accessOf: () => Access & Partial<Pick<Occurrence, 'use'>>): void => {
    const { root, pieces, masked } = url;
    const addsToLiteral = root.kind !== 'template' || pieces.some(({ isOwn }) => !isOwn);
    if (wholes.has(url.start) || root.kind === 'assignment' || root.kind === 'string') return;
    if (!addsToLiteral || !(STARTS_KNOWN.test(masked) || (root.kind === 'binary' && AFTER_BASE.test(masked)))) return;
    const { expects, hasUnknownBase, hasOpenStart, hasOpenEnd = false } = script.purposeOf(root);
    const { use, name, method, client, clientBase, viaRouter } = accessOf();
    if (AFTER_BASE.test(masked) && use !== 'request') return;
    if ((use === undefined && expects !== 'url') || hasUnknownBase || hasOpenStart) return;
    const access = { use: use ?? 'unknown', name, method, client, clientBase, viaRouter, hasOpenEnd };
    wholes.set(url.start, { ...occurrenceOfCode(url, script), ...access });
  };
  for (const url of constructionsOf(script, file, constants))
    if (url.kind === 'built') add(url, () => script.purposeOf(url.root));

  const values = new Values(script, file, constants).cheap;
  const extent = script.code.toSource();
  const isInside = (index: number): boolean => (occurrences[index] as Occurrence).span.start >= extent.start;
  for (let index = firstIndexWhere(occurrences.length, isInside); index < occurrences.length; index++) {
    const part = occurrences[index] as Occurrence;
    if (part.span.start >= extent.end) break;
    if (
      part.use === 'unknown' ||
      part.hasOpenStart ||
      !(part.hasOpenEnd || (part.syntax === 'code' && part.literal.hasHoles))
    )
      continue;
    const url = builtUrlAt(values, script.code.fromSource(part.span).start - 1);
    if (url) add(url, () => part);
  }
  for (const { kind, start } of script.tokens) {
    const url =
      kind === 'literal' && matchesAt(PATH_AFTER_NAME, script.code.masked, start) && builtUrlAt(values, start);
    if (url) add(url, () => script.purposeOf(url.root));
  }
  return [...wholes.values()];
}

/** Code as an occurrence. The text of a built URL has its constants filled in. */
export function occurrenceOfCode(construction: Construction, { code }: Script): Occurrence {
  const { start, end } = construction;
  const span = code.toSource(start, end);
  const text = construction.kind === 'built' ? textOf(construction, code) : code.slice(start, end);
  return {
    span,
    text,
    literal: text,
    role: 'link',
    syntax: 'code',
    use: 'unknown',
    isInDocument: false,
    hasOpenStart: false,
    hasOpenEnd: false,
    isUnterminated: false,
    isUsedInPlace: false,
    isSpellingSignificant: false,
    isInTest: false,
    isInTemplateTag: false,
    hostStart: span.start,
  };
}

/** What the expression spells itself maps to the file letter by letter, and a constant to its name. */
function textOf({ start, pieces }: BuiltUrl, code: DecodedText): DecodedText {
  const builder = new TextBuilder(code, start);
  let done = start;
  for (const piece of pieces) {
    const place: Span = { start: Math.max(done, piece.place.start), end: Math.max(done, piece.place.end) };
    const value = piece.kind === 'text' ? piece.value : `{${piece.name}}`;
    if (place.start > done) builder.replace(done, place.start);
    if (piece.kind === 'hole') builder.replace(place.start, place.end, value, HOLE.repeat(value.length));
    else if (!piece.isOwn || code.masked.slice(place.start, place.end) !== value)
      builder.replace(place.start, place.end, value);
    done = place.end;
  }
  // Which quotes an edit falls between is not known here, so it may hold only what needs no escape in any.
  return builder.build(done, (text) => (/^[\w./~-]*$/.test(text) ? text : undefined));
}
