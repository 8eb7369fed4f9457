import type { Address } from './address';
import type { Destination, Served } from './serve';
import type { UncheckedReason } from './unchecked';

export interface Unchecked {
  readonly status: 'unchecked';
  readonly reason: UncheckedReason;
  /** What the link asks for, if that is certain or has led to the destination. */
  readonly address?: Address | undefined;
  /** Where it most likely leads, which is good enough to go to and to keep up to date. */
  readonly destination?: Destination | undefined;
}

/** What is known about a local link. */
export type Resolution = Unchecked | (Exclude<Served, { status: 'unknown' }> & { readonly address: Address });

/** What a link asks for, and the file that answers. */
export interface Arrival {
  readonly address: Address;
  readonly destination: Destination;
}

export function unchecked(reason: UncheckedReason, known: Partial<Arrival> = {}): Unchecked {
  return { status: 'unchecked', reason, ...known };
}
