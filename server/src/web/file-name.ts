import { unquote } from '../uri/percent';

const UNFIT = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}/\\:*?"<>|]|^[\s.-]+|[\s.]+$/gu;
const WINDOWS_DEVICE = /^(?=(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(?:\.|$))/i;
/** File systems allow 255 bytes, and a number may be added. */
const MOST_BYTES = 200;

/** The last segment of a URL's path as the name of a plain file: never a path, a device, an option or a hidden file. */
export function fileNameOf(url: string): string {
  const { pathname } = new URL(url);
  const characters = [
    ...unquote(pathname.slice(pathname.lastIndexOf('/') + 1))
      .slice(-MOST_BYTES)
      .toWellFormed(),
  ];
  // The end stays, since it tells the type.
  while (Buffer.byteLength(characters.join('')) > MOST_BYTES) characters.shift();
  return characters.join('').replace(UNFIT, '_').replace(WINDOWS_DEVICE, '_') || '_';
}
