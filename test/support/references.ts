// Generators of URL-like text. Random characters alone almost never reach the corners of the grammar.
import fc from 'fast-check';

const oneOf = (words: string) => fc.constantFrom(...words.split(' '));
const joined = (piece, maxLength: number) => fc.array(piece, { maxLength }).map((pieces) => pieces.join(''));
const inOrder = (...parts) => fc.tuple(...parts).map((pieces) => pieces.join(''));
const optional = (...parts) => fc.oneof(fc.constant(''), inOrder(...parts));
const literal = fc.constant;

const plain = oneOf('a B z 0 41 - _ ~ ! $ & ( * + , ; = %20 %2f %2F %7e %41 %2D %2e %25 %3A %c3%bc %FC %E2%80%8B %7B');
const international = oneOf('ü ß İ 日本 😀 e\u0301 \u00A0 \u200B \u202E \uE000 \uFFFD \uFFFE \u{E0001} ／ 。');
const faulty = fc.oneof(oneOf('% %4 %zz " < > \\ ^ ` { | } [ ] # @ : \t \n \0 \x7F \x85'), literal(' '));

export const ipv4Like = fc
  .array(oneOf('0 1 9 10 99 127 199 249 255 255 256 01 300 0x7f 1a'), { minLength: 3, maxLength: 5 })
  .map((numbers) => numbers.join('.'));

const groups = (maxLength: number) =>
  fc.array(oneOf('0 1 a F db8 ffff 0000 2001 1 2 3 4 5 6 7 8 12345 g'), { maxLength }).map((list) => list.join(':'));
export const ipv6Like = inOrder(
  fc.oneof(groups(9), inOrder(groups(4), oneOf(':: :: :: : :::'), groups(5))),
  optional(oneOf(': :'), ipv4Like),
);

function referenceOf(piece, ipLiteral) {
  const text = joined(piece, 3);
  const name = fc.oneof(oneOf('example.org Example.ORG localhost 10.0.0.1 xn--drst-0ra.example'), text);
  const authority = inOrder(
    optional(text, optional(literal(':'), text), literal('@')),
    fc.oneof({ arbitrary: name, weight: 4 }, { arbitrary: ipLiteral, weight: 1 }),
    optional(oneOf(': :80 :443 :080 :0 :8080')),
  );
  const segment = fc.oneof(text, oneOf('. .. a b.html'));
  const segments = joined(inOrder(literal('/'), segment), 4);
  return inOrder(
    optional(oneOf('http: https: HTTP: ftp: file: mailto: git+ssh:')),
    fc.oneof(inOrder(literal('//'), authority, segments), inOrder(segment, segments)),
    optional(literal('?'), text),
    optional(oneOf('# # #:~:text='), text),
  );
}

/** References that fit RFC 3986. */
export const uriReference = referenceOf(plain, oneOf('[::1] [2001:DB8::7] [::ffff:10.0.0.1] [v1.a]'));

/** References with the right outline, whose parts may hold anything. */
const roughReference = referenceOf(
  fc.oneof(plain, plain, international, faulty),
  inOrder(literal('['), fc.oneof(ipv6Like, oneOf('v1.a v.a V1f.: v1. vg.a ::1%25eth0')), oneOf('] ] ] ]x :')),
);

/** Delimiters and fragments in any order. */
const debris = joined(fc.oneof(plain, international, faulty, oneOf('/ // : ? # . .. http: xn-- [::1]')), 10);

export const anyReference = fc.oneof(uriReference, roughReference, debris);
