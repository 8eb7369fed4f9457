// Labels of a host name that pass for Latin ones.

const LATIN_TWINS = new Map(
  Array.from('аaвbсcԁdеeһhіiјjкkӏlмmоoрpԛqѕsтtуyԝwхxүyαaεeιiκkνvοoρpτtυuχxϲcօoսuոnհhցg'.matchAll(/(.)(.)/g), (pair) => [
    pair[1] as string,
    pair[2] as string,
  ]),
);
const LATIN = /\p{sc=Latin}/u;
const SCRIPTS_LIKE_LATIN = /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}]/u;
// Letters that no font tells from Latin ones, and endings of countries that write with them.
const ONLY_TRUE_TWINS = /^[асԁеһіјӏорԛѕуԝхονϲ\d-]{4,}$/;
const HOME_DOMAINS = /\.(?:ru|su|by|ua|bg|kz|kg|uz|rs|mk|mn|gr|cy|[^.]*[^\0-\x7F][^.]*)\.?$/;

export interface LookAlike {
  /** The first letter that is not Latin. */
  readonly letter: string;
  /** The host that it passes for, if each such letter has a Latin twin. */
  readonly latin: string | undefined;
}

/** The host must be in its Unicode form, in lower case. */
export function findLookAlike(host: string): LookAlike | undefined {
  const isDeceptive = (label: string): boolean =>
    label.split('-').some((word) => LATIN.test(word) && SCRIPTS_LIKE_LATIN.test(word)) ||
    (ONLY_TRUE_TWINS.test(label) && SCRIPTS_LIKE_LATIN.test(label) && !HOME_DOMAINS.test(host));
  const labels = host.split('.');
  const letter = SCRIPTS_LIKE_LATIN.exec(labels.find(isDeceptive) ?? '')?.[0];
  if (letter === undefined) return undefined;
  const toLatin = (label: string): string => label.replace(/./gu, (each) => LATIN_TWINS.get(each) ?? each);
  const mapped = labels.map((label) => (isDeceptive(label) ? toLatin(label) : label));
  const isAllLatin = mapped.every((label, index) =>
    label === labels[index] ? !isDeceptive(label) : !SCRIPTS_LIKE_LATIN.test(label),
  );
  return { letter, latin: isAllLatin ? mapped.join('.') : undefined };
}
