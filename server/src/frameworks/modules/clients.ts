// What a project's own client puts before a path: the base URL of `axios.create({ baseURL: '/api' })`, or what a wrapper
// such as `(path) => fetch('/api' + path)` joins to it, as a component may too. A request may also start with a
// variable that holds its base.
import { spell } from '../../extract/code/own-clients';
import type { Derivation } from '../../files/file-tree';
import type { SharedBase } from '../../links/project';
import type { Source } from '../../routes/route';
import { type Expression, named } from '../../syntax/expression';
import { contains } from '../../syntax/scope';
import { HOLE } from '../../text/decoded-text';
import { HTTP_VERBS } from '../../uri/http-methods';
import { parseLeniently } from '../../uri/parse';
import { textsWithSettings } from './environment';
import { Program } from './program';
import { sourceFileAt } from './source-files';
import type { Texts } from './texts';
import {
  beside,
  type Code,
  callsIn,
  type Foreign,
  flatMapInTurn,
  isCode,
  sourceOf,
  sourceText,
  type Value,
} from './value';

/** The functions that make a request of their first argument, and the objects that have such functions. */
// biome-ignore format: a list of names
const CLIENTS = [
  'fetch', 'window.fetch', 'globalThis.fetch', 'axios', 'redaxios', 'ky', '$fetch', 'ofetch.ofetch', 'ofetch.$fetch',
  'useFetch', 'useLazyFetch', 'useRequestFetch()', 'node-fetch', 'cross-fetch',
];
const MAKES_CLIENT = /\.(?:create|extend)\(\)/g;
const REQUEST_FUNCTIONS = [...HTTP_VERBS, 'request', 'raw'];
const BASE_OPTIONS = ['baseURL', 'prefixUrl'];
const LINK_PROPERTIES = ['to', 'href', 'src'];
/** Stands for the path that a wrapper is given. No program has this character in a URL. */
const PATH = '\uFDE8';
const TESTS_SCHEME = /\.startsWith\(['"]http|\/\^https\?/;
const DEEPEST_WRAPPER = 4;
const MOST_CALLS = 40;

/** `HOLE` stands for what is computed. */
interface Base {
  readonly text: string;
  readonly source: Source;
}

/** `key` holds the file of the link, and its `client`. Nothing for a client that cannot be followed. */
export const clientBaseOf: Derivation<string, SharedBase | undefined> = async (key, tree) => {
  const [path = '', client = '', property] = key.split('\n');
  const program = new Program(tree);
  const callees = await calleesOf(client, path, program);
  const bases = await flatMapInTurn(callees, (callee) =>
    new Clients(program, property).basesOf(callee, { file: path }),
  );
  return callees.some(({ kind }) => kind === 'unknown') ? undefined : sharedBy(bases);
};

/** `key` holds a file, and the name that its requests start with. */
export const variableBaseOf: Derivation<string, SharedBase | undefined> = async (key, tree) => {
  const [path = '', name = ''] = key.split('\n');
  const file = await sourceFileAt(path, tree);
  if (!file) return undefined;
  const texts = textsWithSettings(new Program(tree));
  const isFirstPart = ({ parent }: Expression): boolean => parent?.kind === 'template' || parent?.kind === 'binary';
  const uses = [...file.syntax.all('name'), ...file.syntax.all('member')]
    .filter((each) => isFirstPart(each) && file.syntax.source(each) === name)
    .slice(0, MOST_CALLS);
  return sharedBy(
    await flatMapInTurn(uses, async (use) =>
      (await texts.of(beside({ file }, use))).map((text) => ({ text, source: file.sourceOf(use) })),
    ),
  );
};

function sharedBy(bases: readonly Base[]): SharedBase | undefined {
  const [first] = bases;
  if (!first) return undefined;
  const texts = bases.map(({ text }) => text.replace(/\/$/, ''));
  const paths = new Set(texts.map((text) => parseLeniently(text).path));
  const isKnown = paths.size === 1 && !texts.join().includes(HOLE);
  if (!isKnown) return { url: undefined, guesses: [...new Set(texts)], source: first.source };
  return { url: texts.find((text) => !/^\w+:/.test(text)) ?? texts[0], source: first.source };
}

async function calleesOf(client: string, path: string, program: Program): Promise<Value[]> {
  const cut = client.lastIndexOf('#');
  const [module, names] = [client.slice(0, cut), client.slice(cut + 1)];
  if (module !== '') return program.importedByScript(path, { module, path: names.split('.').filter(Boolean) });
  const file = await sourceFileAt(path, program.tree);
  if (!file) return [];
  const component = file.syntax.all('element').find(({ name }) => name === names)?.component;
  if (component) return program.valuesOf(beside({ file }, component));
  const calls = callsIn(file).filter(({ node }) => spell(node.callee) === names);
  return flatMapInTurn(calls.slice(0, MOST_CALLS), (call) => program.targetsOf(call));
}

class Clients {
  private readonly texts: Texts;

  /** `property` is the one that a component is given the path in, unless that is a usual one. */
  constructor(
    private readonly program: Program,
    private readonly property?: string,
  ) {
    this.texts = textsWithSettings(program);
  }

  /** None for a function that is not seen to make a request. */
  async basesOf(callee: Value, source: Source, depth = 0): Promise<Base[]> {
    if (callee.kind === 'foreign') return this.ofPackage(callee, source);
    return isCode(callee, 'function') && depth < DEEPEST_WRAPPER ? this.ofWrapper(callee, depth) : [];
  }

  private async ofPackage({ name, calls }: Foreign, source: Source): Promise<Base[]> {
    const plain = name.replace(MAKES_CLIENT, '');
    const isClient = (each: string): boolean =>
      plain === each || REQUEST_FUNCTIONS.some((verb) => plain === `${each}.${verb}`);
    if (!CLIENTS.some(isClient)) return [];
    for (const call of calls.toReversed()) {
      const [options] = call.node.args;
      const texts = options ? await this.optionOf(beside(call, options), BASE_OPTIONS) : [];
      if (texts.length > 0) return texts.map((text) => ({ text, source: sourceOf(call) }));
    }
    return [{ text: '', source }];
  }

  /** The texts that an object gives one of these keys. */
  private async optionOf(object: Code, names: readonly string[]): Promise<string[]> {
    return flatMapInTurn(await this.program.valuesOf(object), async (value) => {
      if (!isCode(value, 'object')) return [HOLE];
      return flatMapInTurn(names, async (name) => (await this.texts.ofMember(value, name)) ?? []);
    });
  }

  /** Gives the function a path, and looks for that in the calls that it makes. */
  private async ofWrapper(wrapper: Code<'function'>, depth: number): Promise<Base[]> {
    const { file, node } = wrapper;
    const path: Expression = { ...node, kind: 'string', value: PATH, body: node };
    const names = this.property === undefined ? ['url', ...LINK_PROPERTIES] : [this.property];
    const properties = names.map((name) => ({ ...node, name, value: path }));
    const options: Expression = { ...node, kind: 'object', properties };
    const takesOptions = ['', 'props'].includes(node.parameters[0]?.name ?? 'none');
    this.program.callers.giveOnly(node.parameters[0], beside(wrapper, takesOptions ? options : path));
    const within = <Node extends Expression>(all: Node[]): Node[] => all.filter((each) => contains(node, each));
    // Options are merged in many ways, so any base that the function names counts.
    const written = within(file.syntax.all('object')).flatMap(({ properties }) =>
      BASE_OPTIONS.flatMap((name) => named(properties, name) ?? []),
    );
    const own = await flatMapInTurn(written, (each) => this.texts.of(beside(wrapper, each)));
    const calls = within(file.syntax.all('call')).slice(0, MOST_CALLS);
    const links = within(file.syntax.all('element')).flatMap(({ attributes }) =>
      LINK_PROPERTIES.flatMap((name) => named(attributes, name) ?? []),
    );
    return [
      ...(await flatMapInTurn(calls, (call) => this.ofCall(beside(wrapper, call), own, depth))),
      ...(await flatMapInTurn(links.slice(0, MOST_CALLS), (link) => this.ofLink(beside(wrapper, link)))),
    ];
  }

  /** What makes the path relative, as `.` does, is as good as unknown. */
  private async ofLink(link: Code): Promise<Base[]> {
    const starts = (await this.texts.of(link)).filter((text) => text.includes(PATH)).map(startOf);
    return starts.map((text) => ({ text: text.startsWith('.') ? HOLE : text, source: sourceOf(link) }));
  }

  private async ofCall(call: Code<'call'>, own: readonly string[], depth: number): Promise<Base[]> {
    const [first] = call.node.args;
    const url = first?.kind === 'object' ? named(first.properties, 'url') : first;
    const all = (await this.texts.ofGiven(call, url)) ?? [];
    const owner = call.node.scope.owner;
    // Of `path.startsWith('http') ? path : base + path`, a path takes only the second branch.
    const passesWholeUrls = all.length > 1 && owner && TESTS_SCHEME.test(sourceText(beside(call, owner)));
    const texts = passesWholeUrls ? all.filter((text) => text !== PATH) : all;
    if (!texts.some((text) => text.includes(PATH))) return [];
    const source = sourceOf(call);
    const targets = await this.program.targetsOf(call);
    const inner = await flatMapInTurn(targets, (target) => this.basesOf(target, source, depth + 1));
    const starts = inner.length > 0 && own.length > 0 ? own.map((text) => ({ text, source })) : inner;
    return starts.flatMap((start) => texts.map((text) => ({ ...start, text: start.text + startOf(text) })));
  }
}

/** What stands before the path. Where the wrapper may also add segments after it, that cannot be relied on. */
function startOf(url: string): string {
  const [start = '', end] = url.split(PATH);
  return end === undefined || !/^(?:$|\/?[?#]|\/$)/.test(end) ? HOLE : start;
}
