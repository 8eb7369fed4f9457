import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describe } from '../../server/src/uri/describe';
import { maskPassword } from '../../server/src/uri/password';
import { anyReference } from '../support/references';

test.each([
  ['http://www.assam.org:80/orgs/asa/index.html', '/orgs/asa/', 'index.html', 'html'],
  ['http://a/orgs/asa', '/orgs/asa/', undefined, undefined],
  ['http://a', '/', undefined, undefined],
  ['http://a/api/v1.2', '/api/v1.2/', undefined, undefined],
  ['http://a/b.tar.gz;type=i?c.d', '/', 'b.tar.gz', 'gz'],
  ['a.7z', './', 'a.7z', '7z'],
  ['mailto:ann@example.org', undefined, undefined, undefined],
])('the directory, file and type of %s', (text, directory, file, fileType) => {
  expect(describe(text)).toMatchObject({ directory, file, fileType });
});

test('query parameters are decoded once, in order', () => {
  expect(describe('?a=1+2&&draft&a=%2541=&%C3%BC=').queryParams).toEqual([
    { name: 'a', value: '1 2' },
    { name: 'draft', value: undefined },
    { name: 'a', value: '%41=' },
    { name: 'ü', value: '' },
  ]);
});

test('a description holds no password', () => {
  const description = describe('ftp://ann:hunter2@[::1]/a;type=i?next=https%3A%2F%2Fbob%3Ahunter2%40b');
  expect(description).toMatchObject({ user: 'ann', password: '****', hostKind: 'ipv6', params: 'type=i' });
  expect(JSON.stringify(description)).not.toContain('hunter2');
});

test.each([
  ['https://ann:_@a/', 'p@ss:word'],
  ['redis://:_@a', 'hunter2'],
  ['https://ann:_@a/', 'hun/ter#2'],
  ['see "https//ann:_@a/" and https://bob:_@b', 'hunter2'],
  ['index = "https://aws:_@a/simple/"', 'token'.repeat(400)],
  ['https://a/?next=https%253A%252F%252Fann%253A_%2540b', 'hunter2'],
  ['?next=%2Flogin%3Fpassword%3D_%26a%3D1&b', 'hunter%25262'],
  ['?state=user%253Dann%2526dbpwd%253D_&b', 'hunter2'],
  ['jdbc:mysql://a/b?user=ann&password=_&ssl=1', 'hunter2'],
])('the password in %s is masked', (text, password) => {
  expect(maskPassword(text.replaceAll('_', password))).toBe(text.replaceAll('_', '****'));
});

test.each([
  'https://ann@a:8080/b:c@d',
  'https://a:8080/@ann',
  'https://ann:@a/',
  'mailto:ann@example.org',
  'git@example.org:ann/b.git',
  'http://[::1]:80/@a',
])('%s holds no password', (text) => expect(maskPassword(text)).toBe(text));

test('any text can be described', () => {
  fc.assert(fc.property(anyReference, (text) => [undefined, '', '****'].includes(describe(text).password)));
});
