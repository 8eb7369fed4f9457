import { NON_ASCII } from '../../uri/characters';

/** What a piece looks like by itself. All but `text` are values that a program made, and no names. */
export type Kind = 'empty' | 'number' | 'numbers' | 'version' | 'uuid' | 'hash' | 'token' | 'code' | 'locale' | 'text';

export interface Shape {
  text: string;
  /** The text before the extension. */
  stem: string;
  /** `.html`, `.tar.gz`, or empty. */
  extension: string;
  kind: Kind;
  /** The stem with `#` for each number or hash: `thread-#-#`. Values that share it differ only in those. */
  skeleton: string;
}

const EXTENSIONS = new Set(
  `7z apk asc asp aspx atom avi avif bin bmp bz2 c cfm cgi cpp css csv deb dmg do doc docx eot epub exe flac gif go gz h
   htm html ico ics ipynb iso jar java jpeg jpg js json jsp jsx m3u8 m4a m4s map md mjs mkv mov mp3 mp4 msi ogg otf pdf
   php pl png ppt pptx py rar rb rdf rpm rs rss rst sh shtml sig svg tgz tif tiff toml ts tsv tsx ttf txt wasm wav webm
   webp whl woff woff2 xhtml xls xlsx xml xz yaml yml zip zst`.split(/\s+/),
);
const LANGUAGES = new Set(
  `af ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fr ga gl gu he hi hr hu hy id is it ja ka kk km kn ko lt
   lv mk ml mn mr ms nb ne nl nn no pa pl pt ro ru si sk sl sq sr sv sw ta te th tl tr uk ur uz vi zh`.split(/\s+/),
);

export const UUID_SOURCE = '[\\da-fA-F]{8}(?:-[\\da-fA-F]{4}){3}-[\\da-fA-F]{12}';
export const UUID = new RegExp(`^${UUID_SOURCE}$`);
const UUIDS = new RegExp(UUID_SOURCE, 'g');
const HASH = /^(?=\D*\d)(?:[\da-f]{6,}|[\dA-F]{6,})$/;
const VERSION = /^v?\d+(?:\.(?:\d+|x))+(?:[-+.]?(?:a|b|rc|alpha|beta|dev|pre|post)[.\d]*)?$/i;
const CODE = /^(?=[A-Z]{2}|.*\d[A-Z])(?=\D*\d)[A-Z\d][A-Z\d-]{4,}$/;
const LOCALE = /^[a-z]{2}(?:[-_](?:[A-Za-z]{2}|Han[st]|419))?$/;
const DATE = /^(?:19|20)\d\d(-?)(?:0[1-9]|1[0-2])\1(?:0[1-9]|[12]\d|3[01])$/;
const API_VERSION = /^v\d{1,2}$/;
// A capital that starts a word is no change.
const CHANGE = /\d(?=[A-Za-z])|[a-z](?=[\dA-Z])|[A-Z](?=\d)/g;
const LONG_WORD_WITH_DIGIT = /(?<![\dA-Za-z])(?=[A-Za-z]*\d)[\dA-Za-z]{6,}/g;
const NUMBERS = /(?<![\d.])-?\d+(?:\.\d+)*/g;
export const ESCAPE = /%[\da-f]{2}/i;

export const isYear = (text: string): boolean => /^(?:19|20)\d\d$/.test(text);
export const isDate = (text: string): boolean => DATE.test(text);

export function shapeOf(text: string): Shape {
  const extension = extensionOf(text);
  const stem = extension ? text.slice(0, -extension.length) : text;
  const kind = kindOf(stem);
  const skeleton = kind === 'text' ? skeletonOf(stem) : kind === 'numbers' ? stem.replace(NUMBERS, '#') : kind;
  return { text, stem, extension, kind, skeleton };
}

function extensionOf(text: string): string {
  const dot = text.includes('.') ? text.lastIndexOf('.') : -1;
  if (dot <= 0 || !EXTENSIONS.has(text.slice(dot + 1).toLowerCase())) return '';
  return text.slice(dot > 4 && text.endsWith('.tar', dot) ? dot - 4 : dot);
}

export function kindOf(stem: string): Kind {
  if (stem === '') return 'empty';
  if (/^\d+$/.test(stem)) return 'number';
  if (stem.length <= 7 && LOCALE.test(stem) && LANGUAGES.has(stem.slice(0, 2))) return 'locale';
  if (!/[\dA-Z]/.test(stem)) return 'text';
  if (stem.length === 36 && UUID.test(stem)) return 'uuid';
  if (HASH.test(stem)) return 'hash';
  if (VERSION.test(stem)) return 'version';
  if (/^[\d_:,.x+-]+$/.test(stem)) return 'numbers';
  if (CODE.test(stem)) return 'code';
  return looksRandom(stem) ? 'token' : 'text';
}

/** Random text keeps changing between digits, capitals and small letters. Words do so only where they meet. */
function looksRandom(text: string): boolean {
  if (text.length < 6 || !/^[\w-]+={0,2}$/.test(text)) return false;
  const changes = text.match(CHANGE)?.length ?? 0;
  return changes >= 3 && changes >= text.length / 4;
}

function skeletonOf(stem: string): string {
  if (!/\d/.test(stem) || API_VERSION.test(stem) || ESCAPE.test(stem)) return stem;
  return (stem.length > 36 ? stem.replace(UUIDS, '0') : stem)
    .replace(LONG_WORD_WITH_DIGIT, (word) => (HASH.test(word) || looksRandom(word) ? '0' : word))
    .replace(/\d+(?:\.\d+)*/g, '#');
}

/** How many words a skeleton has. Text beyond plain ASCII counts as a phrase: programmers rarely name routes so. */
export function wordCount(skeleton: string): number {
  const words = skeleton.match(/(?:%[\da-f]{2}|[a-z\x80-\uFFFF])+/gi)?.length ?? 0;
  return ESCAPE.test(skeleton) || NON_ASCII.test(skeleton) ? Math.max(2, words) : words;
}
