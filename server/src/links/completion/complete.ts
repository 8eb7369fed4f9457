// The paths and fragments that can continue a link as it is typed.
import type { EntryKind } from '../../files/files';
import { joinPath, relativePath } from '../../files/paths';
import { spellName } from '../../uri/spell';
import { addressOf, splitUrl } from '../address';
import type { Anchors } from '../anchors';
import { likelySite } from '../file-links';
import type { Resolver } from '../resolver';
import type { Completion, TypedLink } from './typed-link';
import { wholePathsFor } from './whole-paths';

export interface Completions {
  /** The folder that is listed, or the page whose anchors are. */
  readonly from: string | undefined;
  readonly items: readonly Completion[];
}

type AnchorsAt = (file: string) => Promise<Anchors | undefined>;

export async function completeLink(link: TypedLink, resolver: Resolver, anchorsAt: AnchorsAt): Promise<Completions> {
  const { occurrence, typed } = link;
  const url = splitUrl(typed);
  const whole = url.fragment === undefined && url.query === undefined ? await wholePathsFor(link, resolver) : [];
  // Where there are routes, a folder that is not known to be the root says nothing about a path from the top.
  const isListed = !link.link.isComputed && (whole.length === 0 || typed === '' || resolver.base.site !== undefined);
  const listed =
    url.fragment === undefined
      ? isListed && (await entriesFor(link, resolver))
      : await anchorsFor(link, resolver, anchorsAt);
  if (!listed) return { from: undefined, items: whole };
  const start = url.fragment === undefined ? typed.lastIndexOf('/') + 1 : typed.indexOf('#') + 1;
  const taken = new Set(whole.map(({ edit }) => edit.text));
  const items = [...listed.names].flatMap(([name, kind]): Completion[] => {
    const spelled = spellName(name, typed) + (kind === 'folder' ? '/' : '');
    const text = start === 0 ? spelled.replaceAll(':', '%3A') : spelled;
    const edit = occurrence.text.write({ start, end: typed.length, text });
    return edit && !taken.has(edit.text) ? [{ name, kind, edit }] : [];
  });
  return { from: listed.from, items: [...whole, ...items] };
}

interface Listed {
  readonly from: string;
  readonly names: Iterable<readonly [string, Completion['kind']]>;
}

async function entriesFor(
  { typed, occurrence: { use, syntax, form } }: TypedLink,
  resolver: Resolver,
): Promise<Listed | undefined> {
  const url = splitUrl(typed);
  if (url.query !== undefined || (url.authority !== undefined && url.path === '')) return undefined;
  const path = url.path.slice(0, url.path.lastIndexOf('/') + 1) || './';
  const base = resolver.baseOf({ url: typed, use, syntax, form });
  const start = { ...base, site: await likelySite({ ...resolver, base }) };
  const address = addressOf({ ...url, path }, start);
  if (typeof address === 'string') return undefined;
  const { site } = address;
  const overlays =
    site && (path.startsWith('/') || base !== resolver.base)
      ? site.overlays.map((each) => joinPath(each, relativePath(site.root, address.path)))
      : [];
  const listings = await Promise.all([address.path, ...overlays].map((each) => resolver.tree.list(each)));
  const entries = new Map<string, EntryKind>(listings.flatMap((listing) => [...listing]));
  const showsHidden = url.path.slice(url.path.lastIndexOf('/') + 1).startsWith('.');
  const shown = [...entries].filter(([name, kind]) => kind !== 'dangling' && (showsHidden || !name.startsWith('.')));
  return { from: address.path, names: shown.map(([name, kind]) => [name, kind === 'folder' ? 'folder' : 'file']) };
}

async function anchorsFor({ link }: TypedLink, resolver: Resolver, anchorsAt: AnchorsAt): Promise<Listed | undefined> {
  const file = (await resolver.resolve(link))?.destination?.file;
  const anchors = file === undefined ? undefined : await anchorsAt(file);
  if (file === undefined || !anchors) return undefined;
  const { names, headings } = anchors;
  return { from: file, names: Array.from(names, (name) => [name, headings.has(name) ? 'heading' : 'id'] as const) };
}
