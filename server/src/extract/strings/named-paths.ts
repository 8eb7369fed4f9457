// The keys of objects and the properties of components whose names show that their path is a link.
import { anyOf, anyWord } from '../../text/search';
import type { Use } from '../occurrence';

/** The names are in lower case and without signs between their words, since markup keeps no case. */
const OF_PAGE = anyOf([
  new RegExp(`(?<=[a-z])(?<!${anyWord('base root prefix active current match')})href$`), // `backHref`
  new RegExp(`^${anyWord('redirect emailredirect callback return back cta')}${anyWord('to url link')}$`),
  /^(?:success|failure)redirect$/, // Passport
  /^(?:after)?(?:sign|log)(?:in|up|out)(?:force|fallback)?redirecturl$|^aftersign(?:in|up|out)url$/, // Clerk
  /^canonical$/,
]);
const OF_PICTURE = new RegExp(
  `${anyWord('src image img icon logo avatar thumbnail cover poster photo banner apple shortcut')}(?:s|url|src)?$`,
);
/** Under the name of a picture, any other path is as likely to be one on the disk. */
const NAMES_MEDIA =
  /^\/(?!(?:tmp|var|usr|etc|opt|mnt)\/)[^*]*\.(?:png|jpe?g|gif|svg|webp|avif|ico|mp[34]|webm|wav|ogg)$/i;
const NAMES_MANIFEST = /^\/[\w/.-]*manifest(?:\.json)?$/;
const LONGEST_NAME = 40;

/** Only a path from the top counts. */
export function useOfNamedPath(name: string, path: string): Use | undefined {
  if (!/^\/(?!\/)/.test(path)) return undefined;
  const plain = plainName(name);
  if (plain === 'manifest' ? NAMES_MANIFEST.test(path) : OF_PICTURE.test(plain) && namesMedia(path)) return 'resource';
  return OF_PAGE.test(plain) ? 'page' : undefined;
}

export function mayNamePath(name: string): boolean {
  const plain = plainName(name);
  return OF_PAGE.test(plain) || OF_PICTURE.test(plain);
}

export function namesPage(name: string): boolean {
  return OF_PAGE.test(plainName(name));
}

export function namesPicture(name: string): boolean {
  return OF_PICTURE.test(plainName(name));
}

function plainName(name: string): string {
  return name.slice(-LONGEST_NAME).toLowerCase().replace(/[-_]/g, '');
}

export function namesMedia(path: string): boolean {
  return NAMES_MEDIA.test(path);
}
