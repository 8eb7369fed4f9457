// Workflow commands, which GitHub Actions shows as annotations on the lines of a pull request.
import type { Finding } from '../../engine/problem';
import type { Severity } from '../../rules/rule';
import { printable } from '../../text/printable';
import { percentEncode } from '../../uri/percent';
import type { Report } from './report';
import { summaryOf } from './summary';

const COMMANDS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'notice', hint: 'notice' };

export function* githubReport(report: Report): Generator<string> {
  for (const { finding } of report.entries) yield annotationOf(finding);
  yield* summaryOf(report);
}

function annotationOf({ file, line, column, endLine, endColumn, rule, severity, message }: Finding): string {
  // GitHub takes columns only within one line.
  const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : '';
  const place = `file=${encode(file, /[%:,]/g)},line=${line},endLine=${endLine}${columns}`;
  // The log shows the message alone, so that names the place again.
  const text = encode(`${file}:${line}:${column}: ${message}`, /%/g);
  return `::${COMMANDS[severity]} ${place},title=urlscope (${rule})::${text}\n`;
}

function encode(text: string, special: RegExp): string {
  return printable(text).replace(special, percentEncode);
}
