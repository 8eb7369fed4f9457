import type { LookupAddress } from 'node:dns';
import dns from 'node:dns/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { isPrivateAddress } from './addresses';

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

/** A name that exists wherever the DNS does. It is looked up, and never connected to. */
export const KNOWN_NAME = 'a.root-servers.net';

/** The host names of one run, each looked up once. */
export class Names {
  private readonly answers = new Map<string, Promise<LookupAddress[]>>();
  private hasPublicAnswer = false;
  private trial: Promise<unknown> | undefined;

  constructor(private readonly resolver: Resolver = (hostname) => dns.lookup(hostname, { all: true })) {}

  resolve(hostname: string): Promise<LookupAddress[]> {
    const known = this.answers.get(hostname);
    if (known) return known;
    const answer = this.resolver(hostname);
    this.answers.set(hostname, answer);
    answer.then(
      (addresses) => {
        this.hasPublicAnswer ||= addresses.some(({ address }) => !isPrivateAddress(address));
      },
      ({ code }: NodeJS.ErrnoException) => code === 'ENOTFOUND' || this.answers.delete(hostname),
    );
    return answer;
  }

  /** Without a network, some systems say of every name that it does not exist. */
  async areWorking(timeoutMs: number): Promise<boolean> {
    if (this.hasPublicAnswer) return true;
    this.trial ??= Promise.race([this.resolve(KNOWN_NAME).catch(() => {}), sleep(timeoutMs, null, { ref: false })]);
    await this.trial;
    return this.hasPublicAnswer;
  }
}
