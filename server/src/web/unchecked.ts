/** Why a link on the web was not requested, or its answer says nothing about it. */
export type RemoteReason =
  'private' | 'withheld' | 'incomplete' | 'api' | 'robots' | 'external' | 'offline' | 'stopped';

/** What the links are, and how to get them checked. Each follows a count: "12 …". */
const ADVICE: Readonly<Record<RemoteReason, string>> = {
  private: 'to private or loopback addresses: request them with --allow-private',
  withheld: 'with credentials, or to names that are examples or belong to another network',
  incomplete: 'on the web that a program or a template completes',
  api: 'to APIs, which need not answer at their base URL or to a GET',
  robots: 'that robots.txt forbids: if the site is yours, use --no-robots',
  external: 'to other sites: leave out --no-external',
  offline: 'on the web, which cannot be reached from here',
  stopped: 'whose turn had not come when the run was stopped',
};

export function adviceFor(reason: string): string | undefined {
  return ADVICE[reason as RemoteReason];
}
