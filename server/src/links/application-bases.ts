// The code that adds something to the paths of other modules: the default base of a client, or a prefix or a value for the
// entries of a menu. It is looked for only once a path has found no route.
import { namesPicture } from '../extract/strings/named-paths';
import type { Derivation, Digest } from '../files/file-tree';
import { extensionOf } from '../files/paths';
import { filesUnder, isIgnored, isToolFolder } from '../files/repository';
import { type Expression, lastName, named } from '../syntax/expression';
import { dialectOf, ModuleSyntax } from '../syntax/module';
import { constantText } from '../syntax/resolve';
import { bindingOf } from '../syntax/scope';
import { detach } from '../text/detach';
import { LineIndex } from '../text/line-index';
import { anyOf } from '../text/search';
import type { SharedBase } from './project';
import { isInOutput } from './supplied-later';

const COMPONENTS = ['vue', 'svelte', 'astro'];
const CODE_IN_COMPONENT = anyOf(
  [
    /<script\b[^<>]{0,500}>(?<script>[\s\S]*?)(?:<\/script|$)/,
    /^\uFEFF?---(?<front>[\s\S]*?)\n---/,
    /\s:[\w-]{1,40}="(?<bound>[^"]{1,500})"/,
    /=\{(?<braced>(?:[^{}]|\{[^{}]{0,200}\}){1,300})\}/,
  ],
  'dg',
);
const ENTRY_KEYS = ['href', 'to', 'link', 'route'];
/** A request has a `url` and a `path` too, so those keys count only on these. */
const ENTRY_NAMES = /item|entry|link|tab|menu|nav/i;
/** The objects that give their `baseURL` to all requests: those of axios, and what an interceptor is handed. */
const SHARED_OPTIONS = ['defaults', 'config', 'options'];

/** Where something is put before paths. The text is absent where it is computed. */
type Finder = (module: ModuleSyntax) => { readonly at: Expression; readonly text: string | undefined }[];

const basesSet: Finder = (module) =>
  module.all('assignment').flatMap((at) => {
    const { target, value } = at;
    const owner = target.kind === 'member' ? (lastName(target.object) ?? '') : '';
    const name = lastName(target);
    if (name === 'baseURL' && SHARED_OPTIONS.includes(owner)) return [{ at, text: constantText(value) }];
    if (name === 'url' && owner === 'config') return [{ at, text: undefined }];
    // `globalThis.$fetch = ofetch.create({ baseURL })`
    const [options] = name === '$fetch' && value.kind === 'call' ? value.args : [];
    const base = options?.kind === 'object' ? named(options.properties, 'baseURL') : undefined;
    return base ? [{ at, text: constantText(base) }] : [];
  });

/** As in `'/shop' + item.href` and `${base}${item.to}`. */
const entriesPrefixed: Finder = (module) => {
  const sums = module.all('binary').filter(({ operator }) => operator === '+');
  const pairs = [
    ...sums.map((at) => ({ at, before: at.left as Expression | string, entry: at.right })),
    ...module.all('template').flatMap((at) =>
      at.pieces.flatMap((piece, index) => {
        const before = at.pieces.slice(0, index).findLast(({ value }) => value !== '')?.value;
        return piece.kind === 'interpolation' && before !== undefined ? [{ at, before, entry: piece.value }] : [];
      }),
    ),
  ];
  return pairs.flatMap(({ at, before, entry }) => {
    const text = typeof before === 'string' ? before : constantText(before);
    const isPrefix = text === undefined ? at.kind === 'template' || mayBeBase(before) : /^\/[\w/-]*\w$/.test(text);
    return isPrefix && isOfEntry(entry) ? [{ at, text }] : [];
  });
};

/** As in `https://pictures.example${film.poster}`. */
const picturesOnOtherHost: Finder = (module) =>
  module.all('template').flatMap((at) => {
    const [start, picture] = at.pieces;
    const isRemote = start?.kind === 'text' && /^https?:.*\w$/.test(start.value);
    const isPicture = picture?.kind === 'interpolation' && namesPicture(lastName(picture.value) ?? '');
    return isRemote && isPicture ? [{ at, text: undefined }] : [];
  });

/** As in `${item.route}/${id}`. */
const entriesContinued: Finder = (module) =>
  module.all('template').flatMap((at) => {
    const isContinued = at.pieces.some(
      (piece, index) => piece.kind === 'interpolation' && isOfEntry(piece.value) && at.pieces[index + 1]?.value === '/',
    );
    return isContinued ? [{ at, text: undefined }] : [];
  });

/** As in `item.link === '/share'`, where the entry does something else than lead there. */
const entriesCompared: Finder = (module) =>
  module.all('binary').flatMap((at) => {
    const isCompared = /^[=!]==?$/.test(at.operator) && at.left.kind === 'member' && isOfEntry(at.left);
    return isCompared && at.right.kind === 'string' ? [{ at, text: at.right.value }] : [];
  });

function isOfEntry(value: Expression): boolean {
  const name = lastName(value) ?? '';
  if (name !== 'url' && name !== 'path') return ENTRY_KEYS.includes(name);
  return ENTRY_NAMES.test(lastName(holderOf(value) ?? value) ?? '');
}

/** The `item` of `item.path`, and the `items` of `items.map(({ path }) => …)`. */
function holderOf(value: Expression): Expression | undefined {
  if (value.kind === 'member') return value.object;
  const binding = bindingOf(value);
  const callee = binding?.keys && binding.scope.owner?.parent?.kind === 'call' && binding.scope.owner.parent.callee;
  return callee && callee.kind === 'member' ? callee.object : undefined;
}

function mayBeBase(value: Expression | string): boolean {
  return typeof value !== 'string' && /base|prefix|root|path/i.test(lastName(value) ?? '');
}

/** Only the code that shows the `sign` is parsed. */
function digestOf(sign: RegExp, find: Finder): Digest<SharedBase[]> {
  return (text, file) => {
    const modules = sign.test(text) ? modulesIn(text, file, sign) : [];
    const lines = modules.length > 0 ? new LineIndex(text) : undefined;
    return modules.flatMap(find).map(({ at, text: url }) => {
      return { url: url && detach(url), source: { file, line: (lines as LineIndex).lineAt(at.start) + 1 } };
    });
  };
}

function modulesIn(text: string, file: string, sign: RegExp): ModuleSyntax[] {
  const dialect = dialectOf(file);
  if (dialect) return [new ModuleSyntax(text, dialect)];
  return [...text.matchAll(CODE_IN_COMPONENT)].flatMap(({ 0: code, indices }) => {
    const [start = 0, end = 0] = Object.values(indices?.groups ?? {}).find(Boolean) ?? [];
    return sign.test(code) ? [new ModuleSyntax(text, 'typescript', [{ start, end }])] : [];
  });
}

function searchWith(digest: Digest<SharedBase[]>): Derivation<string, SharedBase[]> {
  return async (folder, tree) => {
    const isSkipped = async (name: string, path: string): Promise<boolean> =>
      isToolFolder(name) || name === 'vendor' || isInOutput(folder, path) || isIgnored(path, tree, true);
    const bases = [];
    for (const file of (await filesUnder(folder, tree, isSkipped)).filter(isScript))
      bases.push(...((await tree.digest(digest, file)) ?? []));
    return bases;
  };
}

function isScript(file: string): boolean {
  const dialect = dialectOf(file);
  return dialect ? dialect !== 'python' && !file.endsWith('.min.js') : COMPONENTS.includes(extensionOf(file));
}

export const sharedBasesIn = searchWith(digestOf(/(?:\.baseURL|config\.url|\$fetch)\s*=[^=]/, basesSet));
export const menuPrefixesIn = searchWith(
  digestOf(/(?:\+\s*|[\w}]\$\{)[\w?.]{0,120}\b(?:href|to|link|route|url|path)\b/, entriesPrefixed),
);
export const remotePicturesIn = searchWith(digestOf(/`https?:[\w./-]{1,200}\w\$\{/, picturesOnOtherHost));
export const menuSignalsIn = searchWith(digestOf(/\.(?:href|to|link|route|url)\s*[=!]==?\s*['"]\//, entriesCompared));
export const menuEndingsIn = searchWith(digestOf(/\.(?:href|to|link|route|url)\}\/\$\{/, entriesContinued));
