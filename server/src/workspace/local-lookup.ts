// Looks up the links of documents among the files and routes of their workspace.
import type { Occurrence } from '../extract/occurrence';
import type { Cell } from '../files/cells';
import { type Anchors, anchorsOf, hasAnchors, misspellsHeading, whyMayHave } from '../links/anchors';
import { anchorPartOf, missingFragment, needsAnchor } from '../links/fragments';
import { factsOf, type Link, linkOf } from '../links/link';
import { possibleLinkOf } from '../links/possible-paths';
import type { Found, Resolution } from '../links/resolution';
import type { Resolver } from '../links/resolver';
import type { Target, UncheckedCause } from '../rules/targets';
import { getOrAdd } from '../text/collections';
import { detach } from '../text/detach';
import { withoutTabsAndBreaks } from '../uri/characters';
import { unquote } from '../uri/percent';
import type { Answer, Lookup } from './driver';
import type { Workspace, WorkspaceDocument } from './workspace';

const UNREADABLE: Target = { kind: 'unchecked', reason: 'outside' };
const IS_GENERATED: UncheckedCause = { clause: 'the page is generated, and its source does not show its anchors' };
const IS_COMPLETED_LATER: UncheckedCause = { clause: 'the anchor may be in the page that this becomes a part of' };

export class LocalLookup implements Lookup<WorkspaceDocument> {
  /** By page and fragment. */
  private readonly pending = new Map<string, Map<string, { target: Target | undefined }>>();

  /** Among many documents, a fragment waits for its page's own turn, so that each page is parsed once. */
  constructor(
    private readonly workspace: Workspace,
    private readonly isForMany = false,
  ) {}

  async ask(document: WorkspaceDocument, occurrences: readonly Occurrence[]): Promise<Answer[]> {
    const { workspace } = this;
    const { path, analysis, page, tree } = document;
    const isPage = hasAnchors(path);
    if (occurrences.length === 0 && !isPage) return [];
    workspace.links.speller.allowForDocument();
    const resolver = await workspace.links.resolverOf(factsOf(document), tree);
    const readOwn = (): Promise<Anchors> => anchorsOf(path, analysis.text, page, tree, analysis);
    let own = isPage ? await readOwn() : undefined;
    if (own) await workspace.offerAnchors(document, own);

    const answers: Answer[] = [];
    for (const occurrence of occurrences) {
      const link = linkOf(occurrence);
      const asked = link && link.use !== 'base' ? resolver.resolve(link) : undefined;
      const resolution = holderOfAnchor(link, asked instanceof Promise ? await asked : asked);
      const fragment = link && resolution?.status === 'found' ? fragmentToFind(link, resolution, path) : '';
      if (!link || resolution?.status !== 'found' || fragment === '') {
        answers.push(resolution && targetOf(resolution));
      } else if (page.forFragments) {
        answers.push(targetOf(page.forFragments));
      } else if (isGenerated(resolution)) {
        answers.push(
          needsAnchor(fragment) ? unknownAnchors(IS_GENERATED, resolution.destination.file) : targetOf(resolution),
        );
      } else if (resolution.destination.file === path) {
        own ??= await readOwn();
        const unknown = own.unknown ?? (isCompletedLater(link, resolver) ? IS_COMPLETED_LATER : undefined);
        answers.push(this.withFragment(path, fragment, own, unknown));
      } else {
        const { file } = resolution.destination;
        const cell = workspace.anchorsCell(file);
        if (!cell.isFresh && !this.isForMany) await cell.read(undefined);
        answers.push(this.intoPage(file, fragment, cell, document));
      }
    }
    return answers;
  }

  async findSlips(document: WorkspaceDocument, paths: readonly Occurrence[]): Promise<Map<Occurrence, Target>> {
    const slips = new Map<Occurrence, Target>();
    if (paths.length === 0 || !document.page.findSlip) return slips;
    this.workspace.links.speller.allowForDocument();
    const resolver = await this.workspace.links.resolverOf(factsOf(document), document.tree);
    for (const path of paths) {
      const slip = await resolver.resolve(possibleLinkOf(path));
      if (slip) slips.set(path, targetOf(slip));
    }
    return slips;
  }

  async settle(): Promise<void> {
    for (const [file, fragments] of this.pending) {
      const anchors = await this.workspace.anchorsCell(file).read(undefined);
      this.workspace.links.speller.allowForDocument();
      for (const [fragment, pending] of fragments) pending.target = this.withFragment(file, fragment, anchors);
      this.pending.delete(file);
    }
  }

  private intoPage(
    file: string,
    fragment: string,
    cell: Cell<Anchors | undefined>,
    { tree }: WorkspaceDocument,
  ): Answer {
    if (cell.isFresh) return this.withFragment(file, fragment, cell.peek(tree.reader));
    cell.add(tree.reader);
    const fragments = getOrAdd(this.pending, file, () => new Map());
    return fragments.get(fragment) ?? getOrAdd(fragments, detach(fragment), () => ({ target: undefined }));
  }

  private withFragment(
    file: string,
    fragment: string,
    anchors: Anchors | undefined,
    unknown = anchors?.unknown,
  ): Target {
    const found = { kind: 'file', key: file, file } as const;
    if (!anchors) return needsAnchor(fragment) ? UNREADABLE : found;
    const missing = missingFragment(fragment, anchors.names, anchors.slugs, this.workspace.links.speller);
    if (!missing) return found;
    const cause = whyMayHave(fragment, anchors) ?? unknown;
    const isSlip = cause?.isUnlikeHeadings && misspellsHeading(fragment, missing.nearest, anchors);
    if (cause && !isSlip) return unknownAnchors(cause, file);
    return { ...found, key: `${file}#${unquote(anchorPartOf(fragment))}`, missingFragment: missing };
  }
}

/** A browser takes the fragment along through a redirect. */
function holderOfAnchor(link: Link | undefined, resolution: Resolution | undefined): Resolution | undefined {
  return resolution?.status === 'found' && resolution.onward && link?.url.includes('#')
    ? resolution.onward
    : resolution;
}

/** Empty unless the link has a fragment that an anchor must answer. In an application's page, any component may. */
function fragmentToFind({ url, isComputed }: Link, found: Found, ownPath: string): string {
  const hash = url.indexOf('#');
  if (hash < 0 || isComputed) return '';
  const { destination, via } = found;
  const isBuiltPage = via?.route.kind === 'built' && hasAnchors(`/${via.route.segments.at(-1)}`);
  const isPage = isBuiltPage || destination.file === ownPath || hasAnchors(destination.file);
  const isServedAsFile = !via || via.route.kind === 'built' || via.route.kind === 'files';
  const needsIt = found.isBuiltPage || (isPage && isServedAsFile && destination.kind !== 'folder');
  return needsIt ? withoutTabsAndBreaks(url.slice(hash + 1)) : '';
}

function isGenerated({ via, destination }: Found): boolean {
  return via?.route.kind === 'built' && (via.route.isGenerated === true || !hasAnchors(destination.file));
}

/** `<use href="#icon">` often points into a sprite that a script adds. */
function isCompletedLater({ use }: Link, { isTemplate, facts, page }: Resolver): boolean {
  return use !== 'page' || (!page.assemble && (isTemplate || !hasAnchors(facts.path)));
}

function unknownAnchors(cause: UncheckedCause, file: string): Target {
  return { kind: 'unchecked', reason: 'built', cause: { file, ...cause } };
}

function targetOf(resolution: Resolution): Target {
  switch (resolution.status) {
    case 'found': {
      const { file } = resolution.destination;
      return { kind: 'file', key: file, file };
    }
    case 'missing': {
      const { cause, key, nearest, fits } = resolution;
      if (cause === 'no-route') return { kind: 'route', key, missingRoute: { nearest, fits } };
      return { kind: 'file', key, missingFile: { cause, nearest } };
    }
    case 'wrong-method':
      return { kind: 'route', key: resolution.key, otherMethods: resolution.methods };
    case 'unchecked':
      return { kind: 'unchecked', reason: resolution.reason, cause: resolution.cause, nearest: resolution.nearest };
  }
}
