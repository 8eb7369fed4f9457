import type { EntryHandler, Source } from './source';

/** Far more than a URL can have, so that a line cut here is still refused as too long. */
const MAX_LINE_LENGTH = 2 ** 20;

/** Calls back with each line as it becomes complete, cut to `maxLength`. */
export function splitLines(onLine: (line: string, number: number) => void, maxLength = MAX_LINE_LENGTH): Source {
  let pending = '';
  let number = 0;
  let endedInCarriageReturn = false;
  return {
    unit: 'line',
    write(chunk: string): void {
      const text = endedInCarriageReturn && chunk[0] === '\n' ? chunk.slice(1) : chunk;
      endedInCarriageReturn = chunk.endsWith('\r');
      const lines = text.includes('\r') ? text.split(/\r\n?|\n/) : text.split('\n');
      lines[0] = pending.length < maxLength ? pending + lines[0] : pending;
      pending = lines.pop() ?? '';
      for (const line of lines) onLine(line, ++number);
    },
    end(): void {
      if (pending !== '') onLine(pending, ++number);
    },
  };
}

// The time and the request, which the Common and Combined formats and their variants all have side by side.
const LOGGED_REQUEST = /\[[^[\]]{1,40}\] "([^"\\]*(?:\\.[^"\\]*)*)"/;
const REQUEST_LINE = /^[A-Z-]+ (\/.*?|https?:\/\/.*?)(?: HTTP\/[\d.]+)?$/;

/** URLs, paths and access log lines, in any mixture. */
export function readLines(onEntry: EntryHandler): Source {
  return splitLines((line, number) => {
    if (!line.includes('"')) return onEntry(line, number);
    const request = LOGGED_REQUEST.exec(line)?.[1];
    // A spreadsheet puts quotes around a URL that holds a comma.
    if (request === undefined) return onEntry(line.replace(/^"([^"]*)"$/, '$1'), number);
    const target = REQUEST_LINE.exec(request)?.[1];
    if (target === undefined) return onEntry(request, number, 'the request names no path');
    onEntry(unescapeLogged(target), number);
  });
}

/** Servers write unsafe bytes as `\xE9`. To a server, `//a` is a path and names no host. */
function unescapeLogged(target: string): string {
  return target
    .replace(/\\(?:x([\da-f]{2})|(["\\]))/gi, (_, hex?: string, symbol?: string) => symbol ?? `%${hex?.toUpperCase()}`)
    .replace(/^\/{2,}/, '/');
}
