// The paths that a property's name shows to be links: those of an element, of an entry of a menu, or of a picture.
import { type ArrayLiteral, type Expression, named, type ObjectLiteral, type Property } from '../../syntax/expression';
import { USES_OF_ATTRIBUTES } from '../markup/url-attributes';
import type { Use } from '../occurrence';
import { namesMedia, useOfNamedPath } from '../strings/named-paths';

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
/** With one of these, a `url` is that of a picture. */
const OF_PICTURES = ['width', 'alt', 'sizes', 'media'];
/** The keys of `pages` in the config of Auth.js. */
const PAGES_OF_SIGN_IN = ['signIn', 'signOut', 'error', 'verifyRequest', 'newUser'];
const LOADING_RELATIONS = /icon|stylesheet|manifest|preload/;
const DISABLING = ['disabled', 'isDisabled', 'comingSoon', 'coming_soon', 'soon'];
/** An entry with one of these, or with any list of entries like itself, most often only opens it. */
const SUBMENUS = ['items', 'children', 'subItems', 'submenu', 'subMenu'];
const READS_AS_TITLE = /^[\p{Lu}\p{Lo}][^.]*$/u;
const MOST_KEYS = 50;

/** For `link.href = '/a'`, `form.action = '/a'` and `picture.src = '/a.png'`. */
export function useOfProperty(name: string | undefined, value: Expression): Use | undefined {
  if (name === 'src') return useOfPicture(value);
  return startOf(value)?.startsWith('/') ? USES_OF_ATTRIBUTES.get(name ?? '') : undefined;
}

/** For an entry of a menu, a picture, or an object that describes a `<link>`. */
export function useInObject(name: string, value: Expression, object: ObjectLiteral): Use | undefined {
  const { properties, parent } = object;
  // Alone, such an object is as often what a page is rendered with.
  if (name === 'path' && parent?.kind !== 'array') return undefined;
  if (PAGES_OF_SIGN_IN.includes(name))
    return keyOf(object) === 'pages' && startOf(value)?.[0] === '/' ? 'page' : undefined;
  if (name !== 'href' && !DESTINATIONS.includes(name)) return useOfNamedPath(name, startOf(value) ?? '');
  if (properties.length > MOST_KEYS) return undefined;
  if (startOf(value)?.startsWith('/') === false) return undefined;
  const names = properties.map((property) => property.name?.toLowerCase() ?? '');
  if (name === 'url' && names.some((each) => OF_PICTURES.includes(each)) && useOfPicture(value)) return 'resource';
  if (name !== 'href') {
    const others = name === 'path' ? [...NOT_OF_MENUS, ...NOT_BESIDE_PATH] : NOT_OF_MENUS;
    const isShown = properties.some((each) => isLabel(each, name)) && !names.some((each) => others.includes(each));
    return isShown && (name === 'to' || startOf(value) !== undefined) ? (useOfPicture(value) ?? 'page') : undefined;
  }
  const rel = named(properties, 'rel');
  if (!rel) return 'page';
  return rel.kind === 'string' && LOADING_RELATIONS.test(rel.value) ? 'resource' : undefined;
}

/** For a picture in a list, as in `images: ['/a.png']`. */
export function useInList(value: Expression, list: ArrayLiteral): Use | undefined {
  return useOfPicture(value) && useOfNamedPath(keyOf(list) ?? '', startOf(value) ?? '');
}

function keyOf(value: Expression): string | undefined {
  const properties = value.parent?.kind === 'object' ? value.parent.properties : [];
  return properties.length > MOST_KEYS ? undefined : properties.find((each) => each.value === value)?.name;
}

/** Any record may have a name and a URL or a path, but only a menu's names are written for readers. */
function isLabel({ name = '', value }: Property, destination: string): boolean {
  const key = name.toLowerCase();
  if (destination !== 'url' && destination !== 'path') return LABELS.has(key);
  if (key !== 'name') return LABELS.has(key) && key !== 'key';
  return destination === 'path' && value.kind === 'string' && READS_AS_TITLE.test(value.value);
}

/** Whether the code around a property of this name can make it a link. */
export function mayLeadSomewhere(name = ''): boolean {
  return DESTINATIONS.includes(name) || PAGES_OF_SIGN_IN.includes(name) || name === 'action' || name === 'pathname';
}

function useOfPicture(value: Expression): Use | undefined {
  return value.kind === 'string' && namesMedia(value.value) ? 'resource' : undefined;
}

export function isDisabled(key: string, { properties }: ObjectLiteral): true | undefined {
  // A list of folders or of sample pages has titles too, but no icons.
  if (key === 'path' && !named(properties, 'icon')) return true;
  const flags = DISABLING.map((name) => named(properties, name));
  const opensGroup = properties.some(({ name = '', value }) => {
    const [first] = value.kind === 'array' ? value.items : [];
    return (
      first !== undefined && (SUBMENUS.includes(name) || (first.kind === 'object' && named(first.properties, key)))
    );
  });
  return opensGroup || flags.some((flag) => flag?.kind === 'boolean' && flag.value) || undefined;
}

export function startOf(value: Expression): string | undefined {
  let start = value;
  while (start.kind === 'binary' && start.operator === '+') start = start.left;
  const first = start.kind === 'template' ? start.pieces[0] : start;
  return first?.kind === 'string' || first?.kind === 'text' ? first.value : undefined;
}
