import { SUB_DELIMS, UNRESERVED } from './characters';

export type HostKind = 'name' | 'ipv4' | 'ipv6' | 'ipvfuture';

const IPV4 = /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?!$)|$)){4}$/;
const IPV6_GROUP = /^[\da-f]{1,4}$/i;
const IPV_FUTURE = new RegExp(`^[vV][0-9A-Fa-f]+\\.[${UNRESERVED}${SUB_DELIMS}:]+$`);
const LOOSE_NUMBER = /^(?:0x(?<hex>[\da-f]*)|0(?<octal>[0-7]+)|0|[1-9]\d*)$/i;

export function isIpv4(text: string): boolean {
  return IPV4.test(text);
}

export function isIpv6(text: string): boolean {
  const tailStart = text.lastIndexOf(':') + 1;
  const halves = (isIpv4(text.slice(tailStart)) ? `${text.slice(0, tailStart)}0:0` : text).split('::');
  const groups = halves.flatMap((half) => (half === '' ? [] : half.split(':')));
  const isComplete = halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  return isComplete && groups.every((group) => IPV6_GROUP.test(group));
}

/** The kind of a host by the grammar of RFC 3986. Brackets that hold no address have none. */
export function hostKind(host: string): HostKind | undefined {
  if (!host.startsWith('[')) return isIpv4(host) ? 'ipv4' : 'name';
  if (!host.endsWith(']')) return undefined;
  const address = host.slice(1, -1);
  if (isIpv6(address)) return 'ipv6';
  return IPV_FUTURE.test(address) ? 'ipvfuture' : undefined;
}

/** Browsers take such a host for an IPv4 address, and refuse it if it is none. */
export function endsInNumber(host: string): boolean {
  return /(?:^|\.)(?:\d+|0x[\da-f]*)\.?$/i.test(host);
}

/** The dotted address that browsers read in forms such as `0177.0.0.1`, `0x7f.1` and `2130706433`. */
export function readLooseIpv4(host: string): string | undefined {
  const numbers = host.replace(/\.$/, '').split('.').map(readLooseNumber);
  const last = numbers.pop() as number;
  if (numbers.length > 3 || !numbers.every((number) => number < 256) || !(last < 256 ** (4 - numbers.length))) {
    return undefined;
  }
  const address = numbers.reduce((sum, number, index) => sum + number * 256 ** (3 - index), last);
  return [24, 16, 8, 0].map((shift) => (address >>> shift) & 255).join('.');
}

function readLooseNumber(text: string): number {
  const groups = LOOSE_NUMBER.exec(text)?.groups;
  if (!groups) return Number.NaN;
  if (groups.hex !== undefined) return Number.parseInt(groups.hex || '0', 16);
  return groups.octal === undefined ? Number(text) : Number.parseInt(groups.octal, 8);
}
