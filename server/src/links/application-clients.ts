// Judges a path that other code puts something before: the client of a request, a component, or what shows a menu.

import { extensionOf } from '../files/paths';
import { type Source, segmentsOf } from '../routes/route';
import { goesOn, isPlainSlip, onlyDifference } from '../routes/slips';
import { HOLE } from '../text/decoded-text';
import { nearestWord } from '../text/edit-distance';
import { decodePath, splitUrl } from './address';
import { menuEndingsIn, menuPrefixesIn, menuSignalsIn, remotePicturesIn, sharedBasesIn } from './application-bases';
import { takesValueAfter } from './application-holes';
import { askTable } from './application-misses';
import { isPart, knowsPages, knowsRequests, type Part } from './application-part';
import { type Question, requestOf } from './application-question';
import { type Application, applicationIn, isBelow } from './application-routes';
import { likelyBases } from './likely-bases';
import type { Link } from './link';
import { isThirdParty } from './own-servers';
import type { Context } from './project';
import { isFault, type Missing, type Resolution, type Unchecked, uncheckedBecause } from './resolution';

/** Looks the link up with this before it. */
type Ask = (base: string | undefined) => Promise<Resolution>;

export async function askWithBase(
  link: Link,
  ask: Ask,
  application: Application,
  context: Context,
): Promise<Resolution> {
  const { tree, projects, facts } = context;
  const { folder } = application;
  const own = link.client === undefined ? undefined : await projects.baseOfClient(facts.path, link.client, tree);
  const guess = (source: Source | undefined, guesses: readonly string[] = []): Promise<Resolution> =>
    askWithGuesses({ link, ask, guesses, source }, application, context);
  if (link.client !== undefined && own?.url === undefined) return guess(own?.source, own?.guesses);
  const first = await ask(own?.url || undefined);
  if (first.status === 'found' || folder === undefined) return first;
  const [shared, ...others] = await tree.derive(sharedBasesIn, folder);
  if (!shared) return first;
  if (shared.url === undefined || own?.url || others.some(({ url }) => url !== shared.url))
    return isNear(first, link) ? first : guess(shared.source, [own?.url ?? '']);
  // The link does not show whether its client is the one that gets this base, so either answer counts.
  const based = await ask(shared.url);
  const hasPrefix = `${link.url}/`.startsWith(splitUrl(shared.url).path.replace(/\/?$/, '/'));
  return hasPrefix && based.status === 'missing' && first.status !== 'unchecked' ? first : based;
}

interface Guessing {
  readonly link: Link;
  readonly ask: Ask;
  /** What the code shows of the base, with `HOLE` for what is computed. */
  readonly guesses: readonly string[];
  readonly source: Source | undefined;
}

/**
 * Where the base is not known, a path is reported only if no likely base makes it work, and a slip of the hand keeps it
 * from a route. Such a near match also shows that the client asks this server, and no other.
 */
async function askWithGuesses(
  { link, ask, guesses, source }: Guessing,
  application: Application,
  context: Context,
): Promise<Resolution> {
  let near: Resolution | undefined;
  for (const base of guesses.length > 0 ? guesses : ['']) {
    const known = base.slice(base.lastIndexOf(HOLE) + 1);
    const answer = await ask(
      base.includes(HOLE) ? `http://localhost${known.replace(/^(?=\w)/, '/')}` : base || undefined,
    );
    if (answer.status === 'found') return answer;
    if (guesses.length > 0 && isNear(answer, link)) near ??= answer;
  }
  const isElsewhere = guesses.length > 0 && guesses.every((base) => isThirdParty(splitUrl(base).host));
  const questions = isElsewhere ? [] : await questionsForServers(link, application, context);
  const slip = (await isAnswered(questions, context)) ? undefined : (near ?? (await slipAmong(questions, context)));
  const clause = source ? 'other code may put something before it' : 'it is not known what its client adds to it';
  return slip ?? uncheckedBecause('route', clause, source);
}

/** For a path such as `${API}/loaves`, whose server is not known. It may be any, so the path is never taken to be found. */
export async function slipAfterValue(
  link: Link,
  application: Application,
  context: Context,
): Promise<Slip | undefined> {
  const [value = ''] = link.url.split('/', 1);
  const questions = await questionsForServers({ ...link, url: link.url.slice(value.length) }, application, context);
  const slip = (await isAnswered(questions, context)) ? undefined : await slipAmong(questions, context);
  return slip && { ...slip, nearest: value + slip.nearest };
}

/** It is unchecked where the routes around it are not all known. */
type Slip = Missing | Unchecked;
type Asking = readonly [Question, Application];

/** For the application and each server of the workspace, below each base that their routes suggest. */
async function questionsForServers(link: Link, own: Application, context: Context): Promise<Asking[]> {
  // Python runs on the server, which has no reason to ask itself.
  if (link.use === 'request' && extensionOf(context.facts.path) === 'py' && own.parts.some(knowsRequests)) return [];
  const applications = new Set([own]);
  // A mail of a back end has links to the pages of a front end.
  const mayAnswer = (part: Part): boolean => knowsRequests(part) || (link.use === 'page' && knowsPages(part));
  for (const { folder } of (await context.projects.all(context.tree)).filter(isPart).filter(mayAnswer))
    applications.add(await applicationIn(folder, [], context));
  const path = decodePath(splitUrl(link.url).path);
  return [...applications].flatMap((application) =>
    likelyBases(application.table.routes(context.tree), segmentsOf(path)).map(
      (added): Asking => [{ link, path: added + path, added, isInComponent: false }, application],
    ),
  );
}

async function isAnswered(questions: readonly Asking[], { tree }: Context): Promise<boolean> {
  for (const [question, { table }] of questions) {
    const match = await table.match(requestOf(question), tree);
    if (match.status !== 'found' && match.status !== 'wrong-method') continue;
    // A route that takes any path shows nothing about the base.
    const names = match.route.segments.slice(segmentsOf(question.added).length);
    if (match.route.kind === 'files' || names.some((each) => typeof each === 'string')) return true;
  }
  return false;
}

async function slipAmong(questions: readonly Asking[], context: Context): Promise<Slip | undefined> {
  let firstUnchecked: Slip | undefined;
  for (const [question, application] of questions) {
    const answer = await askTable(question, application, context);
    if (!isNear(answer, question.link, isPlainSlip)) continue;
    if (answer.status === 'missing') return answer;
    firstUnchecked ??= answer;
  }
  return firstUnchecked;
}

export async function askWithPrefix(
  link: Link,
  ask: Ask,
  { folder, table }: Application,
  { tree }: Context,
): Promise<Resolution> {
  const first = await ask(undefined);
  if (first.status !== 'missing' || folder === undefined) return first;
  const [remote] = link.use === 'resource' && !isNear(first, link) ? await tree.derive(remotePicturesIn, folder) : [];
  if (remote) return uncheckedBecause('route', 'other code may put a server before it', remote.source);
  const takesValue = link.use === 'page' && (await takesValueAfter(first.key, table, tree));
  const [ending] = takesValue ? await tree.derive(menuEndingsIn, folder) : [];
  if (ending) return uncheckedBecause('route', 'other code may put a value after it', ending.source);
  const compared = (await tree.derive(menuSignalsIn, folder)).find(({ url }) => url === link.url);
  if (compared) return uncheckedBecause('route', 'other code tests the entry for this path', compared.source);
  for (const { url, source } of await tree.derive(menuPrefixesIn, folder)) {
    if (url === undefined ? !isNear(first, link) : (await ask(url)).status !== 'missing')
      return uncheckedBecause('route', 'other code may put something before it', source);
  }
  return first;
}

/** Where nobody is sent, a page may be yet to come, so only a slip counts. */
export function unlessDisabled(answer: Resolution, link: Link): Resolution {
  if (!link.isDisabled || !isFault(answer) || isNear(answer, link)) return answer;
  return uncheckedBecause(
    'route',
    link.isInMenu
      ? 'its entry is disabled, only opens others, or may be in no menu'
      : 'a script keeps the browser from going there',
  );
}

/** For a path that is given to a component of the project. */
export async function askWithComponent(
  link: Link,
  ask: Ask,
  { table }: Application,
  { projects, facts, tree }: Context,
): Promise<Resolution> {
  const first = await ask(undefined);
  // An `action` is as often the start of the paths that the component asks for.
  const start = first.status === 'missing' && link.use === 'form' ? segmentsOf(first.key) : undefined;
  if (start && table.routes(tree).some((route) => isBelow(route, start)))
    return uncheckedBecause('route', 'its component may put something after it');
  const base =
    first.status === 'missing' && link.client && (await projects.baseOfClient(facts.path, link.client, tree));
  if (!base || base.url === '') return first;
  if (base.url !== undefined) return ask(base.url);
  return isNear(first, link)
    ? first
    : uncheckedBecause('route', 'its component may put something before it', base.source);
}

/** Whether the nearest route differs from the path in one name. */
function isNear(answer: Resolution, { url }: Link, isAlike = differsBeyondEnding): answer is Slip {
  if (!('nearest' in answer) || answer.nearest === undefined) return false;
  const [written, meant] = [segmentsOf(splitUrl(url).path), segmentsOf(answer.nearest)];
  const names = onlyDifference(written, meant, (name) => !name.includes(HOLE));
  return names !== undefined && isAlike(...names);
}

/** A name that only goes on from the other, as a plural does, is as likely to be right for another server. */
function differsBeyondEnding(written: string, meant: string): boolean {
  return !goesOn(written, meant) && nearestWord(written, [meant]) !== undefined;
}
