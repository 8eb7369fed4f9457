import type { LookupAddress } from 'node:dns';
import dns from 'node:dns/promises';
import PQueue from 'p-queue';
import { getOrAdd } from '../text/collections';
import { isPrivateAddress, isPrivateHost } from './addresses';
import { RequestFailure } from './failure';

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

/** A name that exists wherever the DNS does. It is looked up, and never connected to. */
export const KNOWN_NAME = 'a.root-servers.net';

/** Node runs no more look-ups at once, and those that wait in its own queue cannot be called off. */
const LOOKUPS_AT_ONCE = 2;
/** After so many look-ups that nothing answered, it is time to ask whether there is a DNS at all. */
const ENOUGH_SILENCE = 6;

/** The host names of one run, each looked up once. */
export class Names {
  private readonly answers = new Map<string, Promise<LookupAddress[]>>();
  private readonly queue = new PQueue({ concurrency: LOOKUPS_AT_ONCE });
  private hasPublicAnswer = false;
  private silences = 0;
  private trial: Promise<unknown> | undefined;

  constructor(
    private readonly signal: AbortSignal,
    private readonly resolver: Resolver = (hostname) => dns.lookup(hostname, { all: true }),
  ) {}

  /** Rejects with a `RequestFailure`. A fault that may pass is not remembered. */
  resolve(hostname: string): Promise<LookupAddress[]> {
    return getOrAdd(this.answers, hostname, () => this.queue.add(() => this.lookUp(hostname)));
  }

  /** Without a network, some systems say of every name that it does not exist. */
  async areWorking(): Promise<boolean> {
    if (!this.hasPublicAnswer && !this.signal.aborted) {
      this.trial ??= this.ask(KNOWN_NAME).catch(() => {});
      await this.trial;
    }
    return this.hasPublicAnswer;
  }

  private async lookUp(hostname: string): Promise<LookupAddress[]> {
    if (this.signal.aborted) throw new RequestFailure('cancelled', 'the run was stopped');
    const isLocal = isPrivateHost(hostname);
    try {
      if (isLocal || this.silences < ENOUGH_SILENCE || (await this.areWorking())) return await this.ask(hostname);
    } catch (error) {
      if (isLocal) throw new RequestFailure('withheld', `${hostname} is not known on this network`);
      const isAbsent = (error as NodeJS.ErrnoException).code === 'ENOTFOUND';
      if (isAbsent) throw new RequestFailure('no-such-host', `there is no host named ${hostname}`);
      this.silences++;
    }
    this.answers.delete(hostname);
    throw new RequestFailure('unreachable', `the name ${hostname} could not be looked up`);
  }

  private async ask(hostname: string): Promise<LookupAddress[]> {
    const addresses = await this.resolver(hostname);
    this.hasPublicAnswer ||= addresses.some(({ address }) => !isPrivateAddress(address));
    return addresses;
  }
}
