// The texts that an expression may be: paths of routes, and folders on the disk. `HOLE` stands for what is computed.
import { extensionOf, nameOf, parentOf, resolvePath, withoutExtension } from '../../files/paths';
import { argumentOf, type Expression, named } from '../../syntax/expression';
import { HOLE } from '../../text/decoded-text';
import type { Program } from './program';
import { beside, type Code, type Foreign, flatMapInTurn, isCode, type Value } from './value';

const MOST_TEXTS = 200;
const DEEPEST = 12;

const joined = (...parts: string[]): string => parts.reduce((a, b) => (a === '' ? b : `${a}/${b}`), '');
const same = (path = '.'): string => path;
const above = (path = ''): string => `${path}/..`;
const lastNameOf = (path = ''): string => (!path.includes(HOLE) && nameOf(resolvePath('/', path))) || HOLE;

/** What the functions for paths make of their arguments, or of the path before the dot. */
const PATH_FUNCTIONS: Readonly<Record<string, (...parts: string[]) => string>> = {
  join: joined,
  resolve: (...parts) => joined(...parts) || '.',
  joinpath: joined,
  Path: joined,
  basename: (path = '', end = '') => lastNameOf(end && path.endsWith(end) ? path.slice(0, -end.length) : path),
  extname: (path = '') => `.${extensionOf(path)}`,
  // Only its `name` is read, which has no extension.
  parse: (path = '') => withoutExtension(path),
  name: lastNameOf,
  dirname: above,
  parent: above,
  abspath: same,
  realpath: same,
  absolute: same,
  normalize: same,
  fileURLToPath: same,
  str: same,
  cwd: same,
  getcwd: same,
  URL: (path = '', base?: string) => (base === undefined ? path : `${above(base)}/${path}`),
};
const PATH_MODULES = ['path', 'os.path', 'os.getcwd', 'pathlib', 'url', 'URL', 'str', 'process.cwd'];
const SETTING = /^(?:process|import\.meta)\.env\.(\w*)/;
const READS_ENVIRONMENT = ['os.getenv()', 'os.environ.get()', 'decouple.config()'];
/** It declares a setting, and its first argument is the default. */
const DECLARES_SETTING = 'pydantic.Field()';

export interface EnvironmentSetting {
  readonly text: string;
  /** No program reads a sample, so it goes stale, and the default in the code counts beside it. */
  readonly isSample: boolean;
}

export class Texts {
  /** `settingOf` gives the value that the environment has for a variable in a file, where that is known. */
  constructor(
    private readonly program: Program,
    private readonly settingOf?: (name: string, file: string) => Promise<EnvironmentSetting | undefined>,
  ) {}

  /** A list gives the texts of its items. A setting from the environment is taken to have its default. */
  async of(code: Code, depth = 0): Promise<string[]> {
    return this.among(depth > DEEPEST ? [{ kind: 'unknown' }] : await this.program.itemsOf(code), code, depth);
  }

  /** Of an object's property. Nothing if it is absent. */
  async ofMember(object: Code, name: string): Promise<string[] | undefined> {
    const texts = await this.among(await this.program.memberOf(object, name), object);
    return texts.length > 0 ? texts : undefined;
  }

  /** `place` is where the values were asked for. */
  async among(values: readonly Value[], place: Code, depth = 0): Promise<string[]> {
    for (const value of values) {
      const name = value.kind === 'foreign' ? SETTING.exec(value.name)?.[1] : undefined;
      const setting = name && (await this.settingOf?.(name, place.file.path));
      if (!setting) continue;
      const defaults = values.flatMap((each) => (setting.isSample && isCode(each, 'string') && each.node.value) || []);
      return [...new Set([setting.text, ...defaults])];
    }
    const set = values.filter((value) => !(value.kind === 'foreign' && isUnsetSetting(value)));
    const texts = await flatMapInTurn(set.length > 0 ? set : values, (value) => this.ofValue(value, place, depth + 1));
    return texts.length > MOST_TEXTS ? [HOLE] : [...new Set(texts)];
  }

  /** Nothing if the argument is absent. */
  ofArgument(call: Code<'call'>, position: number, keyword?: string): Promise<string[] | undefined> {
    return this.ofGiven(call, argumentOf(call.node, position, keyword));
  }

  ofKeyword(call: Code<'call'>, keyword: string): Promise<string[] | undefined> {
    return this.ofGiven(call, named(call.node.keywords, keyword));
  }

  /** Nothing for a value that is absent or null. */
  async ofGiven(call: Code, argument: Expression | undefined): Promise<string[] | undefined> {
    const texts = argument && (await this.of(beside(call, argument)));
    return texts?.length ? texts : undefined;
  }

  private async ofValue(value: Value, place: Code, depth: number): Promise<string[]> {
    if (value.kind === 'foreign') return this.ofForeign(value, place, depth);
    if (value.kind !== 'code') return [HOLE];
    const { node } = value;
    if (isCode(value, 'array')) return this.of(value, depth);
    if (node.kind === 'string') return [node.value];
    if (node.kind === 'binary' && node.operator === '+')
      return this.combined(value, [node.left, node.right], '', depth);
    if (node.kind === 'binary' && node.operator === '/')
      return this.combined(value, [node.left, node.right], '/', depth);
    const format = value.file.isPython ? formatOf(node) : undefined;
    if (format) return this.combined(value, format, '', depth);
    if (node.kind !== 'template' || node.tag) return [HOLE];
    return this.combined(
      value,
      node.pieces.map((piece) => piece.value),
      '',
      depth,
    );
  }

  private async combined(owner: Code, parts: readonly (Expression | string)[], glue: string, depth: number) {
    let texts: string[] | undefined;
    for (const part of parts) {
      const known = typeof part === 'string' ? [part] : await this.of(beside(owner, part), depth);
      const ends = known.length > 0 ? known : [HOLE];
      texts = texts?.flatMap((start) => ends.map((end) => start + glue + end)) ?? ends;
      if (texts.length > MOST_TEXTS) return [HOLE];
    }
    return texts ?? [];
  }

  private async ofForeign({ name, calls }: Foreign, { file }: Code, depth: number): Promise<string[]> {
    if (['__dirname', 'import.meta.dirname'].includes(name)) return [parentOf(file.path)];
    if (['__filename', '__file__', 'import.meta.url'].includes(name)) return [file.path];
    const [first] = calls;
    const position = name === DECLARES_SETTING ? 0 : READS_ENVIRONMENT.includes(name) ? 1 : undefined;
    const fallback = first && position !== undefined ? argumentOf(first.node, position, 'default') : undefined;
    if (first && fallback) return this.of(beside(first, fallback), depth);
    if (!first || !PATH_MODULES.some((module) => name.startsWith(`${module}.`) || name.startsWith(`${module}(`)))
      return [HOLE];
    const steps = name.split('.');
    const left = [...calls];
    let path: string[] = [];
    for (const step of steps.slice(steps.findIndex((each) => each.endsWith('()')))) {
      const call = step.endsWith('()') ? left.shift() : undefined;
      const method = step.replace('()', '');
      if (!Object.hasOwn(PATH_FUNCTIONS, method)) return [HOLE];
      for (const argument of call?.node.args ?? []) {
        const [text = HOLE, other] = await this.of(beside(call as Code, argument), depth);
        path.push(other === undefined ? text : HOLE);
      }
      path = [(PATH_FUNCTIONS[method] as typeof joined)(...path)];
    }
    return path;
  }
}

/** The texts and values of Python's `'/{}'.format(a)` and `'/%s' % a`, where each value has one plain field. */
export function formatOf(node: Expression): (Expression | string)[] | undefined {
  const filled = (text: Expression, field: string, values: readonly Expression[]) => {
    const texts = text.kind === 'string' ? text.value.split(field) : [];
    if (texts.length !== values.length + 1 || values.length === 0) return undefined;
    return texts.flatMap((each, index) => [each, ...values.slice(index, index + 1)]);
  };
  if (node.kind === 'binary' && node.operator === '%')
    return filled(node.left, '%s', node.right.kind === 'array' ? node.right.items : [node.right]);
  const isFormat = node.kind === 'call' && node.callee.kind === 'member' && node.callee.name === 'format';
  return isFormat ? filled(node.callee.object, '{}', node.args) : undefined;
}

function isUnsetSetting({ name, calls }: Foreign): boolean {
  return SETTING.test(name) || (READS_ENVIRONMENT.includes(name) && calls[0]?.node.args.length === 1);
}
