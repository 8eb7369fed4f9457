// Draws labelled URLs from a made-up site. A site is a file of route templates, such as `/users/{int}`.
// Unlike a uniform sample, names and articles have a long tail of popularity, and the same URL comes again.
import fs from 'node:fs';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();
const DIGITS = '0123456789';

function randomSource(seed) {
  let state = seed * 7919 + 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const int = (low, high) => low + Math.floor(next() * (high - low + 1));
  const pick = (list) => list[int(0, list.length - 1)];
  const several = (count, make, separator = '') => Array.from({ length: count }, make).join(separator);
  /** The item of rank r comes about 1/r as often as the first. */
  const popular = (list) => list[Math.floor((list.length + 1) ** next()) - 1];
  return { next, int, pick, several, popular };
}

function fieldsOf({ next, int, pick, several, popular }) {
  const characters = (count, alphabet) => several(count, () => pick(alphabet));
  const hex = (count) => characters(count, '0123456789abcdef');
  const pad = (number, width) => String(number).padStart(width, '0');
  const pool = (size, make) => {
    const items = Array.from({ length: size }, make);
    return () => popular(items);
  };
  const newWord = () => several(int(2, 4), () => pick('bcdfghklmnprstvz') + pick('aeiou')) + pick(['', 'n', 'r', 's']);
  const word = pool(3000, newWord);
  const capital = () => word().replace(/./, (letter) => letter.toUpperCase());
  const slug = () => several(int(2, 9), () => (next() < 0.03 ? int(1, 2030) : word()), '-');
  const cyrillic = () => characters(int(3, 9), 'абвгдежиклмнопрст');
  const date = () => `${int(2015, 2025)}-${pad(int(1, 12), 2)}-${pad(int(1, 28), 2)}`;
  return {
    int: () => int(1, 90_000),
    small: () => Math.floor(40 ** next()),
    padded: () => pad(int(1, 99_999), 6),
    epoch: () => int(1.5e9, 1.8e9),
    year: () => int(2015, 2025),
    month: () => int(1, 12),
    mm: () => pad(int(1, 12), 2),
    dd: () => pad(int(1, 28), 2),
    date,
    semver: () => `${int(0, 4)}.${int(0, 30)}.${int(0, 12)}${next() < 0.1 ? `-rc.${int(1, 3)}` : ''}`,
    coordinates: () => `${(next() * 180 - 90).toFixed(4)},${(next() * 360 - 180).toFixed(4)}`,
    ip: () => several(4, () => int(1, 254), '.'),
    hex2: () => hex(2),
    hex7: () => hex(7),
    objectid: () => hex(24),
    md5: () => hex(32),
    guid: () => [8, 4, 4, 4, 12].map(hex).join('-').toUpperCase(),
    uuid: () => [8, 4, 4, 4, 12].map(hex).join('-'),
    ulid: () => `01H${characters(23, '0123456789ABCDEFGHJKMNPQRSTVWXYZ')}`,
    base36: () => characters(6, DIGITS + LOWER),
    short: () => characters(int(5, 7), DIGITS + LOWER + UPPER),
    nanoid: () => characters(21, `${DIGITS}${LOWER}${UPPER}_-`),
    asin: () => `B0${characters(8, DIGITS + UPPER)}`,
    isbn: () => `978${characters(10, DIGITS)}`,
    ticket: () => `${pick(['CORE', 'WEB', 'OPS', 'QA', 'DATA'])}-${int(1, 9000)}`,
    customer: () => `cus_${characters(14, DIGITS + LOWER + UPPER)}`,
    airport: pool(300, () => characters(3, UPPER)),
    country: pool(120, () => characters(2, LOWER)),
    lang: () => popular(['en', 'de', 'fr', 'pt-br', 'pl', 'zh-tw', 'sv']),
    word,
    category: pool(25, () => several(int(1, 2), newWord, '-')),
    city: pool(400, () => several(next() < 0.8 ? 1 : 2, newWord, '-')),
    user: pool(8000, () => newWord() + pick(['', '', int(1, 99), `-${newWord()}`, `_${newWord()}`, `.${newWord()}`])),
    repo: () => several(int(1, 3), word, pick(['-', '-', '_', ''])),
    slug,
    article: pool(4000, slug),
    snake: () => several(int(1, 5), word, '_'),
    title: () => several(int(1, 4), capital, '_') + (next() < 0.1 ? `_(${word()})` : ''),
    camel: () => several(int(1, 4), capital),
    dotted: () => several(int(2, 4), word, '.'),
    russian: () => several(int(1, 4), cyrillic, '-'),
    escaped: () => encodeURIComponent(several(int(1, 3), cyrillic, ' ')),
    email: () => `${word()}%40${word()}.example`,
    terms: () => several(int(1, 3), word, '%20'),
    order: () => pick(['asc', 'desc']),
  };
}

/** `count` pairs of a template and a URL. The seed also decides which routes are popular. */
export function drawUrls(siteFile, seed, count) {
  const random = randomSource(seed);
  const fields = fieldsOf(random);
  const text = fs.readFileSync(siteFile, 'utf8');
  const templates = text.match(/(?<!\S)\/\S*/g).map((template) => [random.next(), template]);
  const ranked = templates.sort(([a], [b]) => a - b).map(([, template]) => template);
  return Array.from({ length: count }, () => {
    const template = random.popular(ranked);
    return [template, `https://site.example${template.replace(/\{(\w+)\}/g, (_, name) => fields[name]())}`];
  });
}
