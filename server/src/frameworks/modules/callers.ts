// What the calls that were followed so far hand to the parameters of a project's functions.
import { argumentOf, type FunctionLiteral } from '../../syntax/expression';
import type { Binding } from '../../syntax/scope';
import { getOrAdd } from '../../text/collections';
import type { Turns } from './turns';
import { beside, type Code, onlyCallsOf } from './value';

export class Callers {
  /** A caller is named by its place. */
  private readonly callers = new Map<FunctionLiteral, Set<string>>();
  private readonly given = new Map<Binding, Map<string, Code>>();

  constructor(private readonly turns: Turns) {}

  /** None where no call is known. */
  async givenTo(parameter: Binding, owner: Code<'function'>): Promise<Code[]> {
    if (!this.given.has(parameter)) for (const call of onlyCallsOf(owner)) this.enter(owner, call);
    const callers = await this.turns.among(owner.node, async () => [...(this.callers.get(owner.node) ?? [])]);
    return callers.flatMap((caller) => this.given.get(parameter)?.get(caller) ?? []);
  }

  /** Notes what a call gives to a function's parameters. */
  enter({ file, node: target }: Code<'function'>, call: Code<'call'>): void {
    const parameters = target.parameters.filter(({ name }) => name !== 'self' && name !== 'cls');
    const { args, keywords } = call.node;
    const mayGiveAll = args.some(({ kind }) => kind === 'spread') || keywords.some(({ name }) => name === undefined);
    parameters.forEach((parameter, index) => {
      const argument = argumentOf(call.node, index, parameter.name);
      if (argument) this.give(parameter, beside(call, argument), call);
      else if (parameter.initial && !mayGiveAll) this.give(parameter, beside({ file }, parameter.initial), call);
    });
  }

  /** Forgets what other calls give to the parameter. */
  giveOnly(parameter: Binding | undefined, argument: Code): void {
    if (parameter) this.given.delete(parameter);
    this.give(parameter, argument);
  }

  give(parameter: Binding | undefined, argument: Code, { file, node }: Code = argument): void {
    const owner = parameter?.scope.owner;
    if (!parameter || !owner) return;
    const caller = `${file.path}:${node.start}:${node.end}`;
    getOrAdd(this.callers, owner, () => new Set()).add(caller);
    getOrAdd(this.given, parameter, () => new Map()).set(caller, argument);
  }
}
