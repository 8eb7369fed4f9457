// Follows names, imports and calls through a project's modules, without running them. Where a name may have several
// values, it gives them all, and where one cannot be told, `UNKNOWN` is among them.
import type { FileTree } from '../../files/file-tree';
import { nameOf } from '../../files/paths';
import { type Expression, type Name, named } from '../../syntax/expression';
import { type Binding, bindingOf, type Imported, writesReaching } from '../../syntax/scope';
import { HOLE } from '../../text/decoded-text';
import { Callers } from './callers';
import { LISTS_FOLDER, loadsModule, scriptsListed, specifiersFor } from './computed-imports';
import { fileOfImport, namesPackage } from './imports';
import { isListMethod, itemsIn, listVisitedBy } from './lists';
import { type SourceFile, sourceFileAt } from './source-files';
import { isTextMethod, literalAt, methodResults } from './text-methods';
import { formatOf, Texts } from './texts';
import { Turns } from './turns';
import {
  assignedTo,
  basesOf,
  beside,
  type Code,
  calledName,
  flatMapInTurn,
  isClass,
  isCode,
  isGetter,
  onlyTrims,
  scopeOfClass,
  UNKNOWN,
  type Value,
} from './value';

/** They end the search where definitions go round in a circle, or branch without end. */
const STEPS_PER_QUESTION = 3000;
const STEPS_IN_ALL = 1_000_000;
const CHOICES = ['||', '??', 'or'];
const GUARDS = ['&&', 'and'];
const TEXT_KINDS = ['string', 'template', 'binary'];

export class Program {
  readonly turns = new Turns();
  readonly callers = new Callers(this.turns);
  readonly texts = new Texts(this);
  /** A question about a name or a key is a part of the one that came upon it. */
  private innerQuestions = 0;
  private steps = 0;
  private allSteps = 0;

  /** An instance of a class that extends one of `routerClasses` counts as an instance of that. */
  constructor(
    readonly tree: FileTree,
    private readonly routerClasses: readonly string[] = [],
  ) {}

  /** A module stands for its default export. */
  valuesOf(code: Code): Promise<Value[]> {
    this.startQuestion();
    return this.settled(code);
  }

  /** The items of a list. Anything else counts as a list of itself. */
  itemsOf(code: Code): Promise<Value[]> {
    this.startQuestion();
    return this.items(code);
  }

  async importedByScript(path: string, imported: Imported): Promise<Value[]> {
    this.startQuestion();
    return flatMapInTurn(await this.ofImport(imported, { path, isPython: false }), (each) => this.settle(each));
  }

  /** Empty where it is sure to be absent. */
  async memberOf(value: Value, name: string): Promise<Value[]> {
    this.startQuestion();
    return flatMapInTurn(await this.member(value, name), (each) => this.settle(each));
  }

  /** The functions that a call runs. Calling a class runs its constructor. */
  async targetsOf(call: Code<'call'>): Promise<Value[]> {
    return flatMapInTurn(await this.valuesOf(beside(call, call.node.callee)), async (callee) =>
      isClass(callee) ? this.memberOf(callee, callee.file.isPython ? '__init__' : 'constructor') : [callee],
    );
  }

  private async settled(code: Code): Promise<Value[]> {
    return flatMapInTurn(await this.follow(code), (value) => this.settle(value));
  }

  private async settle(value: Value): Promise<Value[]> {
    if (value.kind !== 'module' || value.file.isPython || !value.file.syntax.exports.has('default')) return [value];
    return flatMapInTurn(await this.member(value, 'default'), (each) => this.settle(each));
  }

  /** Waiting for the answer also keeps a long chain of definitions from filling the stack. */
  private async isSpent(): Promise<boolean> {
    return this.steps++ > STEPS_PER_QUESTION || this.allSteps++ > STEPS_IN_ALL;
  }

  private async follow(code: Code): Promise<Value[]> {
    const { node } = code;
    if (await this.isSpent()) return [UNKNOWN];
    const any = (...nodes: Expression[]) => flatMapInTurn(nodes, (each) => this.follow(beside(code, each)));
    const binding = bindingOf(node);
    if (binding) return this.turns.among(binding, () => this.ofBinding(binding, code));
    switch (node.kind) {
      case 'name':
        return this.ofGlobal(beside(code, node));
      case 'member':
        return this.ofMember(beside(code, node));
      case 'call':
        return this.resultOf(beside(code, node));
      case 'assignment':
        return any(node.value);
      case 'conditional':
        return any(node.whenTrue, node.whenFalse);
      case 'binary':
        if (GUARDS.includes(node.operator)) return any(node.right);
        return CHOICES.includes(node.operator) ? any(node.left, node.right) : [code];
      default:
        return node.kind === 'null' ? [] : [code];
    }
  }

  /** One without a name or an index is the item of a loop. */
  private ofMember(code: Code<'member'>): Promise<Value[]> {
    const { object, name, index } = code.node;
    const owner = beside(code, object);
    if (name !== undefined) return this.membersOf(owner, [name]);
    return index ? this.atKey(owner, index) : this.turns.among(object, () => this.items(owner, true));
  }

  /** Where the key is computed, or the object's own keys are, any of its values may be meant. */
  private async atKey(owner: Code, key: Expression): Promise<Value[]> {
    const names = await this.textsOf(beside(owner, key));
    if (names.length === 0 || names.join().includes(HOLE)) return this.items(owner, true);
    const values = await this.membersOf(owner, names);
    return values.includes(UNKNOWN) ? this.items(owner, true) : values;
  }

  private async membersOf(owner: Code, names: readonly string[]): Promise<Value[]> {
    return flatMapInTurn(await this.follow(owner), (value) => flatMapInTurn(names, (name) => this.member(value, name)));
  }

  private async textsOf(code: Code): Promise<string[]> {
    this.innerQuestions++;
    const texts = await this.texts.of(code);
    this.innerQuestions--;
    return texts;
  }

  private async ofBinding(binding: Binding, place: Code): Promise<Value[]> {
    const writes = writesReaching(binding, place.node);
    if (writes.length === 0) return [UNKNOWN];
    return flatMapInTurn(writes, async ({ imported, value, operator }) => {
      if (imported) return this.ofImport(imported, place.file);
      if (value) return operator === '=' ? this.follow(beside(place, value)) : [UNKNOWN];
      return binding.kind === 'parameter' ? this.ofParameter(binding, place) : [UNKNOWN];
    });
  }

  private async ofParameter(binding: Binding, place: Code): Promise<Value[]> {
    const { owner } = binding.scope;
    const parameters = owner?.parameters ?? [];
    if (!parameters.includes(binding)) {
      const pattern = parameters.find(({ name }) => name === '');
      let values = pattern ? await this.ofParameter(pattern, place) : [UNKNOWN];
      for (const key of binding.keys ?? [undefined])
        values = key === undefined ? [UNKNOWN] : await flatMapInTurn(values, (whole) => this.member(whole, key));
      return values;
    }
    if (!owner) return [UNKNOWN];
    const list = parameters[0] === binding ? listVisitedBy(owner) : undefined;
    if (list) return this.turns.among(list, () => this.items(beside(place, list)));
    const codes = await this.callers.givenTo(binding, beside(place, owner));
    return codes.length > 0 ? flatMapInTurn(codes, (code) => this.follow(code)) : [UNKNOWN];
  }

  private async ofGlobal({ file, node }: { file: SourceFile; node: Name }): Promise<Value[]> {
    const starred = file.isPython ? await this.starred(file, node.name) : [];
    return starred.length > 0 ? starred : [{ kind: 'foreign', name: node.name, calls: [], isGlobal: true }];
  }

  private async ofImport({ module, path }: Imported, from: Pick<SourceFile, 'path' | 'isPython'>): Promise<Value[]> {
    const found = await fileOfImport(module, from.path, this.tree);
    const [first, ...rest] = path;
    const isSibling =
      module === '.' && found !== undefined && !(await sourceFileAt(found, this.tree))?.syntax.exports.has(first ?? '');
    if (from.isPython && first !== undefined && (found === undefined || found === from.path || isSibling)) {
      // A folder without `__init__.py`, or a package or a module of it that imports its other modules.
      const inner = module.endsWith('.') ? module + first : `${module}.${first}`;
      if (await fileOfImport(inner, from.path, this.tree)) return this.ofImport({ module: inner, path: rest }, from);
    }
    // A module may be named after the package that it sets up.
    const isOwn = found !== undefined && (found !== from.path || nameOf(found) !== `${module}.py`);
    const file = isOwn && (await sourceFileAt(found, this.tree));
    if (!file)
      return [
        !isOwn && namesPackage(module) ? { kind: 'foreign', name: [module, ...path].join('.'), calls: [] } : UNKNOWN,
      ];
    let values: Value[] = [{ kind: 'module', file }];
    for (const name of path)
      values = await flatMapInTurn(values, (value) =>
        name === '()' ? this.returnedBy(value) : this.member(value, name),
      );
    return values.length > 0 ? values : [UNKNOWN];
  }

  /** For a call whose arguments are not known. */
  private async returnedBy(callee: Value): Promise<Value[]> {
    return flatMapInTurn(await this.settle(callee), async (target) => {
      if (isClass(target)) return [target];
      if (!isCode(target, 'function')) return [UNKNOWN];
      return flatMapInTurn(target.node.returns, (result) => this.follow(beside(target, result)));
    });
  }

  private async member(value: Value, name: string): Promise<Value[]> {
    if (value.kind === 'unknown' || (await this.isSpent())) return [UNKNOWN];
    if (value.kind === 'foreign') return [name === 'default' ? value : { ...value, name: `${value.name}.${name}` }];
    if (value.kind === 'module') return this.exported(value.file, name);
    if (isCode(value, 'array') && /^\d+$/.test(name)) {
      const item = value.node.items[Number(name)];
      return item ? this.follow(beside(value, item)) : [];
    }
    if (isClass(value)) return this.memberOfClass(value, name);
    if (isCode(value, 'call') && calledName(value) === 'assign') {
      const parts = await flatMapInTurn(value.node.args, (part) => this.settled(beside(value, part)));
      return flatMapInTurn(parts, (part) => this.member(part, name));
    }
    if (!isCode(value, 'object')) return [UNKNOWN];
    const own = named(value.node.properties, name);
    if (own) return this.follow(beside(value, own));
    const others = value.node.properties.filter((property) => property.name === undefined);
    return flatMapInTurn(others, async ({ key, value: other }) => {
      const spread = key ? [UNKNOWN] : await this.settled(beside(value, other.kind === 'spread' ? other.value : other));
      return flatMapInTurn(spread, (each) => this.member(each, name));
    });
  }

  private async memberOfClass(type: Code<'other'>, name: string): Promise<Value[]> {
    const scope = scopeOfClass(type);
    const binding = scope?.fields.get(name) ?? scope?.bindings.get(name);
    const own = [
      ...(binding ? await this.ofBinding(binding, type) : []),
      ...(await flatMapInTurn(assignedTo(type, name), (each) => this.follow(each))),
    ];
    if (binding || own.length > 0)
      return flatMapInTurn(own, async (each) => (isGetter(each) ? this.returnedBy(each) : [each]));
    const bases = (await flatMapInTurn(basesOf(type), (base) => this.settled(base))).filter(isClass);
    return bases.length > 0 ? flatMapInTurn(bases, (base) => this.member(base, name)) : [UNKNOWN];
  }

  private async exported(file: SourceFile, name: string): Promise<Value[]> {
    const { exports } = file.syntax;
    const own = exports.get(name);
    if (own) return 'kind' in own ? this.follow(beside({ file }, own)) : this.ofImport(own, file);
    const starred = await this.starred(file, name);
    if (starred.length > 0) return starred;
    if (file.isPython) return this.ofImport({ module: `.${name}`, path: [] }, file);
    const whole = exports.has('default') ? await this.exported(file, 'default') : [UNKNOWN];
    return flatMapInTurn(whole, (each) => this.member(each, name));
  }

  private async starred(file: SourceFile, name: string): Promise<Value[]> {
    const values = await flatMapInTurn(file.syntax.exportsAllOf, (module) =>
      this.ofImport({ module, path: [name] }, file),
    );
    const own = values.filter((value) => value.kind !== 'unknown');
    return own.length > 1 ? own.filter((value) => value.kind !== 'foreign' || value.calls.length > 0) : own;
  }

  /** A class stands for its instances. */
  private async resultOf(call: Code<'call'>): Promise<Value[]> {
    const { callee, args } = call.node;
    const [first, second] = args;
    if (loadsModule(call)) return first ? this.loadedBy(beside(call, first)) : [UNKNOWN];
    if (call.file.isPython && calledName(call) === 'getattr' && first && second)
      return this.atKey(beside(call, first), second);
    const changed = await this.changedTexts(call);
    if (changed) return changed;
    if (isListMethod(call) || formatOf(call.node)) return [call];
    const isBound = callee.kind === 'member' && callee.name === 'bind' && args.length === 1 && !call.file.isPython;
    if (isBound || (callee.kind === 'member' && onlyTrims(call))) return this.follow(beside(call, callee.object));
    const entries = await this.entriesGot(call);
    if (entries.length > 0) return entries;
    return flatMapInTurn(await this.settled(beside(call, callee)), async (target): Promise<Value[]> => {
      if (target.kind === 'foreign') {
        if (target.name === 'Object.freeze' && first) return this.follow(beside(call, first));
        if (target.name === 'Object.assign') return [call];
        const names = LISTS_FOLDER.test(target.name) && first && !second && (await this.listed(beside(call, first)));
        if (names) return [literalAt(call, names)];
        return [{ ...target, name: `${target.name}()`, calls: [...target.calls, call] }];
      }
      if (isClass(target)) {
        const bases = await flatMapInTurn(basesOf(target), (base) => this.settled(base));
        const base = bases.find((each) => each.kind === 'foreign' && this.routerClasses.includes(each.name));
        return [base?.kind === 'foreign' ? { ...base, name: `${base.name}()`, calls: [call] } : target];
      }
      if (!isCode(target, 'function')) return [UNKNOWN];
      this.callers.enter(target, call);
      return flatMapInTurn(target.node.returns, (result) => this.follow(beside(target, result)));
    });
  }

  /** Nothing unless the call is a method of a text that does more than trim it. */
  private async changedTexts(call: Code<'call'>): Promise<Value[] | undefined> {
    const { callee } = call.node;
    if (callee.kind !== 'member' || !isTextMethod(call) || onlyTrims(call)) return undefined;
    const owner = beside(call, callee.object);
    const values = await this.settled(owner);
    if (!values.some((value) => value.kind === 'code' && TEXT_KINDS.includes(value.node.kind))) return undefined;
    return methodResults(call, await this.textsOf(owner));
  }

  private async listed(folder: Code): Promise<string[] | undefined> {
    const [path, other] = await this.textsOf(folder);
    return path === undefined || other !== undefined ? undefined : scriptsListed(path, folder.file, this.tree);
  }

  private async loadedBy(name: Code): Promise<Value[]> {
    return flatMapInTurn(await this.textsOf(name), async (text) => {
      const modules = await specifiersFor(text.replace(/^node:/, ''), name.file, this.tree);
      if (modules.length === 0) return [UNKNOWN];
      return flatMapInTurn(modules, (module) => this.ofImport({ module, path: [] }, name.file));
    });
  }

  /** Python's `entry.get('key')`, where every value of `entry` is a dictionary that has the key. */
  private async entriesGot(call: Code<'call'>): Promise<Value[]> {
    const { callee, args } = call.node;
    const [key] = args;
    if (!call.file.isPython || callee.kind !== 'member' || callee.name !== 'get' || key?.kind !== 'string') return [];
    const owners = await this.settled(beside(call, callee.object));
    const hasKey = owners.every((owner) => isCode(owner, 'object') && named(owner.node.properties, key.value));
    return hasKey ? flatMapInTurn(owners, (owner) => this.member(owner, key.value)) : [];
  }

  private items(code: Code, takesProperties = false): Promise<Value[]> {
    return itemsIn(
      code,
      takesProperties,
      (each) => this.settled(each),
      ({ node }, item) => this.callers.give(node.parameters[0], item),
    );
  }

  private startQuestion(): void {
    if (this.innerQuestions === 0) this.steps = 0;
  }
}
