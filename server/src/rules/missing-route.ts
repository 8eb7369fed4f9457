import { printable } from '../text/printable';
import { respelled, showPath } from './link-paths';
import { defineRule, type Report } from './rule';
import type { Url } from './url';

export const missingRoute = defineRule({
  name: 'missing-route',
  severity: 'warning',
  explanation: `No page or handler of the application answers this path.

Routes are read from the project's folders, code and config, with no build. A path is reported only where all routes that
could answer it are known. Any other is counted as unchecked. \`urlscope routes\` lists what was found.`,
  example: { wrong: '<Link href="/settings/bilings">', right: '<Link href="/settings/billing">' },
  fix: 'For review: write the path of the nearest route.',
  checkTarget(target, url, report) {
    if (target.kind !== 'route' || !target.missingRoute) return;
    const { nearest, fits } = target.missingRoute;
    const message = `No route answers ${showPath(url)}${fits ? `, except "${printable(fits)}"` : ''}.`;
    if (nearest === undefined) report(url.path.span, `${message} Correct the path, or add the route.`);
    else suggestRoute(message, nearest, url, report);
  },
});

export function suggestRoute(message: string, nearest: string, url: Url, report: Report): void {
  const { shown, edits } = respelled(nearest, url);
  report(url.path.span, `${message} Did you mean ${shown}?`, { title: `Use the route ${shown}`, edits });
}
