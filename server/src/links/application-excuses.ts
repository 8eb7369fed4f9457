// The paths that are right although the sources have nothing there.
import { extensionOf, joinPath } from '../files/paths';
import { isIgnored } from '../files/repository';
import { isGroup, segmentsOf } from '../routes/route';
import { isSlipFor } from '../routes/slips';
import { takesValueAfter } from './application-holes';
import { namesFile, type Question, restBelow } from './application-question';
import type { Application } from './application-routes';
import type { Context } from './project';
import { type Unchecked, unchecked, uncheckedBecause } from './resolution';
import { writtenByScript } from './script-outputs';
import { IGNORED_BY_GIT, isInOutput, writtenAtStartUp } from './supplied-later';

const ERROR_PAGES = ['404', '404page', 'notfound', 'pagenotfound'];
const MODULE_EXTENSIONS = ['js', 'jsx', 'mjs', 'ts', 'tsx'];

/** `nearest` is the path that exists and is most like it. */
export async function excuseFor(
  question: Question,
  nearest: string | undefined,
  application: Application,
  context: Context,
): Promise<Unchecked | undefined> {
  const { link, path } = question;
  const { folder, basePath } = application;
  const segments = segmentsOf(path);
  const name = segments.at(-1) ?? '';
  // A build seldom makes a file whose name is a slip away from one that is there.
  const isSlip = nearest && extensionOf(nearest) === extensionOf(path) && isSlipFor(segments, segmentsOf(nearest));
  const unbuilt = isSlip ? undefined : await inUnbuiltFolder(question, application, context);
  if (unbuilt) return unbuilt;
  if (showsError(name)) return uncheckedBecause('route', 'it is meant to show "not found"');
  if (link.isInMenu && segments.some(isGroup))
    return uncheckedBecause('route', "it may name a route's folder, with its group");
  const atStartUp = segments.length === segmentsOf(basePath).length + 1 ? writtenAtStartUp(name) : undefined;
  if (atStartUp) return atStartUp;
  if (await awaitsValue(question, application, context))
    return uncheckedBecause('route', 'a script may put a value after it');
  // Unless the browser gets it as it is, code may look it up among the files of `import.meta.glob`.
  const isForCode = link.isInMenu || link.viaRouter !== false;
  const isBundled = segments[0] === 'src' && (isForCode || MODULE_EXTENSIONS.includes(extensionOf(path)));
  if (!isBundled || folder === undefined) return undefined;
  // A program whose text has a page with such a script writes the shell of another project.
  const isInProgram = link.syntax === 'html' && ['js', 'mjs', 'ts', 'py'].includes(extensionOf(context.facts.path));
  const isSource = isInProgram || (await context.tree.kindOf(joinPath(folder, segments.join('/'))));
  return isSource ? unchecked('bundler') : undefined;
}

/** One form often serves all rows of a list, and a script completes its `/loaves/delete/`. */
async function awaitsValue({ link, path }: Question, { table }: Application, { tree }: Context): Promise<boolean> {
  return link.use === 'form' && path.endsWith('/') && takesValueAfter(path, table, tree);
}

/** A page of errors is also reached by a path that does not exist, such as `/login-error`. */
function showsError(name: string): boolean {
  return ERROR_PAGES.includes(name.toLowerCase().replace(/[-_]/g, '')) || name.endsWith('-error');
}

/** A static folder whose files a build, an install or an upload has yet to bring. */
async function inUnbuiltFolder(
  question: Question,
  { table, folder: home }: Application,
  { tree }: Context,
): Promise<Unchecked | undefined> {
  for (const folder of table.folders) {
    const rest = restBelow(folder, question.path);
    const isFile = namesFile(question) || question.link.use === 'resource' || rest?.length === 0;
    if (!rest || (!isFile && folder.segments.length === 0)) continue;
    const file = joinPath(folder.source.file, rest.join('/') || 'index.html');
    if (await isIgnored(file, tree)) return IGNORED_BY_GIT;
    if (isInOutput(home ?? folder.source.file, file)) return uncheckedBecause('built', 'a build fills its folder');
    const written = await writtenByScript(file, tree);
    if (written) return written;
  }
  return undefined;
}
