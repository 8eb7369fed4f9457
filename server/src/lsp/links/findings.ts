// Has the links of open documents looked up when they are checked.
import type { Occurrence } from '../../extract/occurrence';
import { isMarkdown } from '../../links/anchors';
import { sitesOf } from '../../links/sites';
import type { Target, Targets } from '../../rules/targets';
import { sleep } from '../pace';
import type { Validation } from './built-ins';
import type { LinkFeature } from './context';

/** After this many milliseconds, the findings so far are shown while the linked pages go on loading. */
const PATIENCE = 400;

export const findings: LinkFeature = ({ server, workspaces, builtIns }) => {
  server.checker.targetSources.push(async (open, analysis, config): Promise<Targets | undefined> => {
    if (analysis.occurrences.length === 0) return undefined;
    const { workspace, path } = workspaces.locateDocument(open);
    const document = { path, analysis, sites: sitesOf(config) };
    const validation = open.kind.languageId === 'markdown' ? await builtIns.validationOf(open.uri) : undefined;
    const prepared = workspace.links.prepare(document);
    const complete = await Promise.race([prepared, sleep(PATIENCE)]);
    const refresh = (): void => server.checker.refresh();
    if (!complete) prepared.then(refresh, () => {});
    const targets = complete ?? workspace.links.targetsOf(document);
    if (!validation) return targets;
    return {
      lookUp(occurrence) {
        const target = targets.lookUp(occurrence);
        return target && isReportedByEditor(occurrence, target, path, validation) ? { key: target.key } : target;
      },
    };
  });
  return undefined;
};

function isReportedByEditor({ syntax }: Occurrence, target: Target, path: string, validation: Validation): boolean {
  if (syntax !== 'markdown' && syntax !== 'html') return false;
  // Where the file system ignores case or normal form, VS Code finds the file.
  if (target.missingFile)
    return validation.files && (target.missingFile.cause === 'absent' || target.missingFile.cause === 'dangling');
  if (!target.missingFragment || target.file === undefined) return false;
  return target.file === path ? validation.ownFragments : validation.otherFragments && isMarkdown(target.file);
}
