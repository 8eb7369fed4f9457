// The paths that a property's name shows to be links: those of an element, of an entry of a menu, or of a picture.
import { type Expression, named, type ObjectLiteral } from '../../syntax/expression';
import type { Use } from '../occurrence';

/** An object with one of these is shown to a reader, as an entry of a menu is. */
const LABELS = new Set(['label', 'title', 'name', 'text', 'icon', 'key', 'children']);
/** In such an object, these hold where it leads. */
const DESTINATIONS = ['to', 'link', 'route', 'url'];
/** An object with one of these describes a redirect, a copy or a request. */
const NOT_OF_MENUS = ['from', 'method'];
// biome-ignore format: a list of names
const PICTURES = ['src', 'image', 'img', 'icon', 'logo', 'avatar', 'thumbnail', 'cover', 'poster', 'imageUrl', 'imgURL'];
const LOADING_RELATIONS = /icon|stylesheet|manifest|preload/;
/** Under the name of a picture, any other path is as likely to be one on the disk. */
const NAMES_MEDIA = /^\/[^*]*\.(?:png|jpe?g|gif|svg|webp|avif|ico|mp[34]|webm|wav|ogg)$/;
const DISABLING = ['disabled', 'isDisabled', 'comingSoon', 'coming_soon', 'soon'];
/** An entry with one of these most often only opens it. */
const SUBMENUS = ['items', 'children', 'subItems', 'submenu', 'subMenu'];
const MOST_KEYS = 50;

/** For `link.href = '/a'`, `form.action = '/a'` and `picture.src = '/a.png'`. */
export function useOfProperty(name: string | undefined, value: Expression): Use | undefined {
  if (name === 'src') return useOfPicture(value);
  if (!startOf(value)?.startsWith('/')) return undefined;
  return name === 'href' ? 'page' : name === 'action' ? 'form' : undefined;
}

/** For an entry of a menu, a picture, or an object that describes a `<link>`. */
export function useInObject(name: string, value: Expression, { properties }: ObjectLiteral): Use | undefined {
  if (PICTURES.includes(name)) return useOfPicture(value);
  if ((name !== 'href' && !mayLeadSomewhere(name)) || properties.length > MOST_KEYS) return undefined;
  if (startOf(value)?.startsWith('/') === false) return undefined;
  const names = properties.map((property) => property.name?.toLowerCase() ?? '');
  if (name !== 'href') {
    // Any record may have a name and a URL.
    const labels = names.filter((each) => LABELS.has(each) && !(name === 'url' && ['name', 'key'].includes(each)));
    const isShown = labels.length > 0 && !names.some((each) => NOT_OF_MENUS.includes(each));
    return isShown && (name === 'to' || startOf(value) !== undefined) ? (useOfPicture(value) ?? 'page') : undefined;
  }
  const rel = named(properties, 'rel');
  if (!rel) return 'page';
  return rel.kind === 'string' && LOADING_RELATIONS.test(rel.value) ? 'resource' : undefined;
}

/** Whether the other keys of its object can make this one a link. */
export function mayLeadSomewhere(name: string | undefined): boolean {
  return DESTINATIONS.includes(name ?? '');
}

function useOfPicture(value: Expression): Use | undefined {
  return value.kind === 'string' && NAMES_MEDIA.test(value.value) ? 'resource' : undefined;
}

export function isDisabled({ properties }: ObjectLiteral): true | undefined {
  const flags = DISABLING.map((name) => named(properties, name));
  const opensGroup = SUBMENUS.map((name) => named(properties, name)).some(
    (list) => list?.kind === 'array' && list.items.length > 0,
  );
  return opensGroup || flags.some((flag) => flag?.kind === 'boolean' && flag.value) || undefined;
}

function startOf(value: Expression): string | undefined {
  const first = value.kind === 'template' ? value.pieces[0] : value;
  return first?.kind === 'string' || first?.kind === 'text' ? first.value : undefined;
}
