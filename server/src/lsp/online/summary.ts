import type { Target } from '../../rules/targets';
import { increment } from '../../text/collections';
import { counted } from '../../text/counted';
import { adviceFor } from '../../web/unchecked';

/** The advice for links that are unchecked, with settings in place of the command line's flags. */
export function adviceInEditor(reason: string): string {
  if (reason === 'robots') return 'that robots.txt forbids';
  return (adviceFor(reason) ?? reason).replace('--allow-private', 'the setting urlscope.online.allowPrivate');
}

/** Counts the links that are unchecked, for each reason. */
export class UncheckedTally {
  private readonly counts = new Map<string, number>();

  add(targets: Iterable<Target>): void {
    for (const { unchecked: reason } of targets) {
      if (reason !== undefined) increment(this.counts, reason);
    }
  }

  get sentences(): string[] {
    return [...this.counts].map(
      ([reason, count]) => `Not checked: ${counted(count, 'link')} ${adviceInEditor(reason)}.`,
    );
  }
}
