// The paths that a property's name shows to be links: those of an element, of an entry of a menu, or of a picture.
import { type Expression, named, type ObjectLiteral, type Property } from '../../syntax/expression';
import { USES_OF_ATTRIBUTES } from '../markup/url-attributes';
import type { Use } from '../occurrence';

/** An object with one of these is shown to a reader, as an entry of a menu is. */
const LABELS = new Set(['label', 'title', 'name', 'text', 'icon', 'key', 'children']);
/** In such an object, these hold where it leads. */
const DESTINATIONS = ['to', 'link', 'route', 'url', 'path'];
/** An object with one of these describes a redirect, a copy or a request. */
const NOT_OF_MENUS = ['from', 'method'];
/** With one of these, a `path` is that of a route which is declared, of a file on the disk, or not where its entry leads. */
// biome-ignore format: a list of names
const NOT_BESIDE_PATH = [
  'component', 'components', 'element', 'lazy', 'loader', 'handler', 'redirect', 'meta', 'routes', 'file', 'size', 'content',
  'href', 'to', 'url',
];
// biome-ignore format: a list of names
const PICTURES = ['src', 'image', 'img', 'icon', 'logo', 'avatar', 'thumbnail', 'cover', 'poster', 'imageUrl', 'imgURL'];
const LOADING_RELATIONS = /icon|stylesheet|manifest|preload/;
/** Under the name of a picture, any other path is as likely to be one on the disk. */
const NAMES_MEDIA = /^\/[^*]*\.(?:png|jpe?g|gif|svg|webp|avif|ico|mp[34]|webm|wav|ogg)$/i;
const DISABLING = ['disabled', 'isDisabled', 'comingSoon', 'coming_soon', 'soon'];
/** An entry with one of these most often only opens it. */
const SUBMENUS = ['items', 'children', 'subItems', 'submenu', 'subMenu'];
const READS_AS_TITLE = /^[\p{Lu}\p{Lo}][^.]*$/u;
const MOST_KEYS = 50;

/** For `link.href = '/a'`, `form.action = '/a'` and `picture.src = '/a.png'`. */
export function useOfProperty(name: string | undefined, value: Expression): Use | undefined {
  if (name === 'src') return useOfPicture(value);
  return startOf(value)?.startsWith('/') ? USES_OF_ATTRIBUTES.get(name ?? '') : undefined;
}

/** For an entry of a menu, a picture, or an object that describes a `<link>`. */
export function useInObject(name: string, value: Expression, { properties, parent }: ObjectLiteral): Use | undefined {
  // Alone, such an object is as often what a page is rendered with.
  if (name === 'path' && parent?.kind !== 'array') return undefined;
  if (PICTURES.includes(name)) return useOfPicture(value);
  if ((name !== 'href' && !mayLeadSomewhere(name)) || properties.length > MOST_KEYS) return undefined;
  if (startOf(value)?.startsWith('/') === false) return undefined;
  const names = properties.map((property) => property.name?.toLowerCase() ?? '');
  if (name !== 'href') {
    const others = name === 'path' ? [...NOT_OF_MENUS, ...NOT_BESIDE_PATH] : NOT_OF_MENUS;
    const isShown = properties.some((each) => isLabel(each, name)) && !names.some((each) => others.includes(each));
    return isShown && (name === 'to' || startOf(value) !== undefined) ? (useOfPicture(value) ?? 'page') : undefined;
  }
  const rel = named(properties, 'rel');
  if (!rel) return 'page';
  return rel.kind === 'string' && LOADING_RELATIONS.test(rel.value) ? 'resource' : undefined;
}

/** Any record may have a name and a URL or a path, but only a menu's names are written for readers. */
function isLabel({ name = '', value }: Property, destination: string): boolean {
  const key = name.toLowerCase();
  if (destination !== 'url' && destination !== 'path') return LABELS.has(key);
  if (key !== 'name') return LABELS.has(key) && key !== 'key';
  return destination === 'path' && value.kind === 'string' && READS_AS_TITLE.test(value.value);
}

/** Whether the other keys of its object can make this one a link. */
export function mayLeadSomewhere(name: string | undefined): boolean {
  return DESTINATIONS.includes(name ?? '');
}

function useOfPicture(value: Expression): Use | undefined {
  return value.kind === 'string' && NAMES_MEDIA.test(value.value) ? 'resource' : undefined;
}

export function isDisabled(key: string, { properties }: ObjectLiteral): true | undefined {
  // A list of folders or of sample pages has titles too, but no icons.
  if (key === 'path' && !named(properties, 'icon')) return true;
  const flags = DISABLING.map((name) => named(properties, name));
  const opensGroup = SUBMENUS.map((name) => named(properties, name)).some(
    (list) => list?.kind === 'array' && list.items.length > 0,
  );
  return opensGroup || flags.some((flag) => flag?.kind === 'boolean' && flag.value) || undefined;
}

function startOf(value: Expression): string | undefined {
  let start = value;
  while (start.kind === 'binary' && start.operator === '+') start = start.left;
  const first = start.kind === 'template' ? start.pieces[0] : start;
  return first?.kind === 'string' || first?.kind === 'text' ? first.value : undefined;
}
