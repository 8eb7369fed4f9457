// All that a setting in a script may be. Applications wrap, spread, import and extend their configs, so no one literal tells.
import type { FileTree } from '../../files/file-tree';
import type { Source } from '../../routes/route';
import { type Call, type Expression, lastName, type ObjectLiteral } from '../../syntax/expression';
import { constantText, definitionOf } from '../../syntax/resolve';
import { bindingOf, contains } from '../../syntax/scope';
import { isParameter, Script, Search, toScript, type Value } from './setting-search';

export { Script, type Value };

export function sourceOf({ expression, script }: Value): Source {
  return script.sourceAt(expression?.start ?? 0);
}

/** A list stands for its items, and a function for what it returns. No value at all means that the setting is absent. */
export class Setting {
  constructor(
    readonly values: readonly Value[],
    readonly tree: FileTree,
    private readonly nesting = 0,
  ) {}

  /** The reader depends on every edit to the file. */
  static async exportedBy(path: string | undefined, tree: FileTree, name = 'default'): Promise<Setting> {
    const script = path === undefined ? undefined : await tree.digest(toScript, path);
    const search = searchIn(tree);
    if (script) await search.exported(script, [name]);
    return new Setting(search.found, tree);
  }

  static async of(expressions: readonly Expression[], script: Script, tree: FileTree): Promise<Setting> {
    const search = searchIn(tree);
    for (const expression of expressions) await search.follow(expression, script);
    return new Setting(search.found, tree);
  }

  /** It sees through wrappers such as `defineConfig(…)`. What cannot be followed stays among the values. */
  async get(...keys: readonly string[]): Promise<Setting> {
    const [key, ...rest] = keys;
    if (key === undefined) return this;
    const search = searchIn(this.tree, this.nesting);
    for (const value of await this.unwrapped()) {
      const { expression, script } = value;
      if (expression?.kind !== 'object') search.found.push(...(isPlain(value) ? [] : [value]));
      else for (const member of membersOf(expression, key, script)) await search.follow(member, script);
    }
    return new Setting(search.found, this.tree, this.nesting).get(...rest);
  }

  /** The members of its objects. The key is absent where it is computed, or where the object cannot be followed. */
  async entries(): Promise<{ key: string | undefined; setting: Setting; source: Source }[]> {
    const entries = [];
    for (const value of await this.unwrapped()) {
      const { expression, script } = value;
      if (expression?.kind !== 'object' && !isPlain(value))
        entries.push({ key: undefined, setting: this.only(value), source: sourceOf(value) });
      for (const { name, key, value: member, start } of expression?.kind === 'object' ? expression.properties : []) {
        if (member.kind === 'spread') continue;
        const setting = await Setting.of([member], script, this.tree);
        entries.push({ key: name ?? constantText(key), setting, source: script.sourceAt(start) });
      }
    }
    return entries;
  }

  only(value: Value): Setting {
    return new Setting([value], this.tree);
  }

  get isSet(): boolean {
    return this.values.length > 0;
  }

  get texts(): string[] {
    return this.values.flatMap(({ expression }) => constantText(expression) ?? []);
  }

  /** The first value that is no literal. */
  get unknown(): Value | undefined {
    return this.values.find((value) => value.expression?.kind !== 'object' && !isPlain(value));
  }

  /** Whether it is written out, which tells it from the unknown part of a config that might hold it. */
  is(wanted: boolean): boolean {
    return this.values.some(({ expression }) => expression?.kind === 'boolean' && expression.value === wanted);
  }

  /** Every text that is written in it, however deep, but for those in its functions. */
  get allTexts(): { text: string; source: Source }[] {
    return this.values.flatMap(({ expression, script }) =>
      script.module
        .all('string')
        .filter((each) => expression && contains(expression, each) && each.scope.owner === expression.scope.owner)
        .map(({ value, start }) => ({ text: value, source: script.sourceAt(start) })),
    );
  }

  private async unwrapped(): Promise<Value[]> {
    const search = searchIn(this.tree, this.nesting);
    search.found.push(...this.values);
    const values: Value[] = [];
    for (const value of search.found) {
      const { expression, script } = value;
      const isWrapper =
        expression?.kind === 'call' && expression.args.length > 0 && lastName(expression.callee) !== 'fromEntries';
      // The config that a wrapper's parameter stands for is found among its arguments.
      if (isParameter(expression)) continue;
      if (!isWrapper) values.push(value);
      else for (const argument of wrappedBy(expression)) await search.follow(argument, script);
    }
    return values;
  }
}

function isPlain({ expression }: Value): boolean {
  return expression?.kind === 'boolean' || expression?.kind === 'number' || constantText(expression) !== undefined;
}

/** The config comes first, unless plugins are applied to it one by one. Other arguments are the wrapper's options. */
function wrappedBy({ callee, args }: Call): readonly Expression[] {
  const [first, second] = args as [Expression, Expression?];
  if (second && (lastName(callee) === 'reduce' || definitionOf(first).kind === 'array')) return [second];
  return args.filter((each) => each === first || definitionOf(each).kind === 'object');
}

/** What the literal gives a key, and what is assigned to it later. */
function membersOf(object: ObjectLiteral, key: string, { module }: Script): Expression[] {
  const written = object.properties.filter(({ name }) => name === key).map(({ value }) => value);
  const isMember = (each: Expression): boolean =>
    each.kind === 'member' && each.name === key && mayBe(each.object, object);
  const assigned = module.all('assignment').flatMap(({ target, value }) => (isMember(target) ? [value] : []));
  return [...written, ...assigned];
}

function mayBe(name: Expression, object: ObjectLiteral): boolean {
  return definitionOf(name) === object || (bindingOf(name)?.writes ?? []).some(({ value }) => value === object);
}

function searchIn(tree: FileTree, nesting = 0): Search {
  return new Search(
    tree,
    async (values, keys, inner) => (await new Setting(values, tree, inner).get(...keys)).values,
    nesting,
  );
}
