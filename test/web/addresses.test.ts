import { expect, test } from 'vitest';
import { isExampleHost, isPrivateAddress, isPrivateHost } from '../../server/src/web/addresses';

const words = (text) => text.trim().split(/\s+/);

test.each(
  words(`
    0.0.0.0 10.0.0.1 100.64.0.1 100.127.255.255 127.0.0.1 127.255.0.1 169.254.10.10 172.16.0.1 172.31.255.255
    192.168.1.1 198.19.0.1 224.0.0.1 255.255.255.255 :: ::1 fc00::1 fd12::1 fe80::1 fe80::1%eth0 fec0::1 ff02::1
    ::ffff:127.0.0.1 ::ffff:a00:1 ::10.0.0.1 64:ff9b::10.0.0.1 2002:c0a8:101::1`),
)('%s is private', (address) => expect(isPrivateAddress(address)).toBe(true));

test.each(
  words(`
    9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 192.167.0.1 223.255.255.255
    2a00:1::1 2001:4000::1 ::ffff:11.0.0.1 64:ff9b::11.0.0.1 2002:b00:1::1`),
)('%s is public', (address) => expect(isPrivateAddress(address)).toBe(false));

test('a host is private by its spelling, in every form that browsers read', () => {
  const hosts = words(
    'localhost localhost. a.localhost printer.local db shop.test 0x7f.1 2130706433 [::1] [::ffff:7f00:1]',
  );
  expect(hosts.filter((host) => !isPrivateHost(new URL(`http://${host}`).hostname))).toEqual([]);
  expect(words('localhost.org notlocal.com 11.0.0.1 [2a00:1::1]').filter(isPrivateHost)).toEqual([]);
});

test('names and addresses that are reserved for examples', () => {
  const reserved = words('example.com www.example.org example.net. a.example a.invalid 192.0.2.1 [2001:db8::1]');
  expect(reserved.filter(isExampleHost)).toEqual(reserved);
  expect(words('myexample.com example.com.au examples.org 192.0.3.1').filter(isExampleHost)).toEqual([]);
});
