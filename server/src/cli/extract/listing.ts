// What `extract` prints of the documents that it is given.
import type { Analysis } from '../../engine/analyze';
import { locationOf } from '../../engine/problem';
import type { Occurrence } from '../../extract/occurrence';
import { HOLE } from '../../text/decoded-text';
import { detach } from '../../text/detach';
import { printable } from '../../text/printable';
import { lowerCaseAscii, withoutTabsAndBreaks } from '../../uri/characters';
import { parseLeniently } from '../../uri/parse';
import { maskPassword } from '../../uri/password';
import { toJson } from '../output';

export interface ListingFlags {
  hosts?: boolean;
  strings?: boolean;
  format: 'text' | 'json';
  showPasswords?: boolean;
}

/** Turns a URL as written into the one to list, as by resolving it against its page. */
export type Address = (url: string, occurrence: Occurrence) => string;

/** Makes the output piece by piece: `start`, then `add` for each document, then `end`. */
export class Listing {
  private files = 0;
  private separator = '';
  private readonly hosts = new Set<string>();

  constructor(private readonly flags: ListingFlags) {}

  start(): string {
    const { format, hosts, strings } = this.flags;
    return format === 'json' ? `{"${hosts ? 'hosts' : strings ? 'strings' : 'urls'}":[` : '';
  }

  /** For `--strings`, the analysis must keep its literals. */
  add(file: string, analysis: Analysis, addressOf: Address = (url) => url): string[] {
    this.files++;
    if (this.flags.hosts) return this.newHosts(analysis, addressOf).map((host) => this.item(host, () => host));
    if (this.flags.strings) {
      const quoted = analysis.literals.filter(({ isQuoted }) => isQuoted);
      return quoted.map(({ text }) => {
        const value = this.shown(text.value);
        return this.item(value, () => ({ file, ...locationOf(analysis, text.toSource()), value }));
      });
    }
    return analysis.occurrences.map((occurrence) => {
      const { text, span, role } = occurrence;
      const url = this.shown(addressOf(text.value, occurrence));
      return this.item(withoutTabsAndBreaks(url), () => ({ file, ...locationOf(analysis, span), url, role }));
    });
  }

  end(): string {
    return this.flags.format === 'json' ? `${this.separator && '\n'}],"files":${this.files}}\n` : '';
  }

  private item(line: string, record: () => unknown): string {
    if (this.flags.format === 'text') {
      return `${process.stdout.isTTY ? printable(line) : line.replace(/\p{Cc}/gu, printable)}\n`;
    }
    const text = `${this.separator}\n${toJson(record())}`;
    this.separator = ',';
    return text;
  }

  private shown(text: string): string {
    return this.flags.showPasswords ? text : maskPassword(text);
  }

  /** A host that a hole or a concatenation completes is not known, and is left out. */
  private newHosts({ occurrences }: Analysis, addressOf: Address): string[] {
    const found: string[] = [];
    for (const occurrence of occurrences) {
      const { text, hasOpenStart, hasOpenEnd } = occurrence;
      const address = addressOf(`${hasOpenStart ? HOLE : ''}${text.masked}${hasOpenEnd ? HOLE : ''}`, occurrence);
      const host = lowerCaseAscii(parseLeniently(maskPassword(address)).host ?? '');
      if (!host || host.includes(HOLE) || this.hosts.has(host)) continue;
      this.hosts.add(detach(host));
      found.push(host);
    }
    return found;
  }
}
