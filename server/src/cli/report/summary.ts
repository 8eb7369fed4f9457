import { SEVERITIES, type Severity } from '../../rules/rule';
import { counted, withCommas } from '../../text/counted';
import { printable } from '../../text/printable';
import { type Report, uncheckedCount } from './report';

const NOUNS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'note', hint: 'hint' };

/** The last lines of a report for people. */
export function summaryOf(report: Report): string[] {
  const lines = [totals(report), ...fixes(report), ...baseline(report), ...unchecked(report)];
  return lines.map((line) => `${line}\n`);
}

function totals({ files, unit = 'file', urls, entries, notices }: Report): string {
  const amounts = SEVERITIES.flatMap((severity) => {
    const count = entries.filter(({ finding }) => finding.severity === severity).length;
    return count > 0 ? counted(count, NOUNS[severity]) : [];
  });
  const causes = new Set(entries.map(({ cause }) => cause)).size;
  const distinct = causes < entries.length ? ` (${counted(causes, 'distinct problem')})` : '';
  const failed = new Set(notices.filter(({ isFailure }) => isFailure).map(({ file }) => file)).size;
  const failures = failed > 0 ? ` The job is incomplete for ${counted(failed, 'path')}: see the messages above.` : '';
  const result = amounts.join(', ') || 'no problems';
  return `Checked ${counted(urls, 'URL')} in ${counted(files, unit)}: ${result}${distinct}.${failures}`;
}

function fixes({ entries, fixed, offersFixes }: Report): string[] {
  const lines = fixed === undefined ? [] : [`Fixed ${counted(fixed, 'finding')}.`];
  if (!offersFixes) return lines;
  const fixable = entries.filter(({ fix, finding }) => fix && finding.severity !== 'hint');
  const safe = fixable.filter(({ fix }) => fix?.isSafe).length;
  const forReview = fixable.length - safe;
  if (safe > 0 && fixed === undefined) lines.push(`${counted(safe, 'finding')} can be fixed with --fix.`);
  if (forReview > 0) lines.push(`${counted(forReview, 'fix needs', 'fixes need')} review: see --diff --unsafe-fixes.`);
  return lines;
}

function baseline({ baseline: { hidden, gone } = { hidden: 0, gone: 0 } }: Report): string[] {
  const lines = hidden > 0 ? [`The baseline hides ${counted(hidden, 'known finding')}.`] : [];
  if (gone > 0)
    lines.push(
      `${counted(gone, 'finding in the baseline is', 'findings in the baseline are')} gone: use --update-baseline.`,
    );
  return lines;
}

function unchecked(report: Report): string[] {
  if (report.unchecked.size === 0) return [];
  const reasons = [...report.unchecked].sort((a, b) => b[1] - a[1]);
  return [
    `${counted(uncheckedCount(report), 'link is', 'links are')} unchecked:`,
    ...reasons.map(([advice, count]) => `  ${withCommas(count)} ${printable(advice)}`),
  ];
}
