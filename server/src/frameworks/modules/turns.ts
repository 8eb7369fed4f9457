// A call in a loop, or in a function that is called more than once, runs with one set of values at a time. Reading it
// turn by turn keeps the pairs of `use(path, router)` together.
import type { Expression } from '../../syntax/expression';
import { type Binding, bindingOf, loopsAround } from '../../syntax/scope';
import { listVisitedBy } from './lists';
import type { Code } from './value';

/** What has another value in each turn: the list of a loop, a function, or a variable. */
type Source = Expression | Binding;

interface Turn {
  index: number;
  /** Absent until a value is asked for. A call that asks for none is the same in every turn. */
  options?: readonly unknown[];
}

export class Turns {
  private current = new Map<Source, Turn>();

  async forEach(call: Code<'call'>, read: () => Promise<void>, sources = sourcesAround(call)): Promise<void> {
    const [source, ...inner] = sources;
    if (!source) return read();
    const turn: Turn = { index: 0 };
    this.current.set(source, turn);
    for (; turn.index < (turn.options?.length || 1); turn.index++) await this.forEach(call, read, inner);
    this.current.delete(source);
  }

  /** The option of this turn, or all of them outside any. */
  async among<Option>(source: Source, all: () => Promise<Option[]>): Promise<Option[]> {
    const turn = this.current.get(source);
    if (!turn) return all();
    turn.options ??= await all();
    return turn.options.slice(turn.index, turn.index + 1) as Option[];
  }

  /** For what is read only once, and must hold for every turn. */
  async outside(read: () => Promise<void> | undefined): Promise<void> {
    const { current } = this;
    this.current = new Map();
    await read();
    this.current = current;
  }
}

/** The outermost come first. */
function sourcesAround({ file, node }: Code<'call'>): Source[] {
  const loops = loopsAround(file.syntax.loops, node).map(({ start, list }) => ({ start, of: list }));
  for (let owner = node.scope.owner; owner; owner = owner.scope.owner)
    loops.push({ start: owner.start, of: listVisitedBy(owner) ?? owner });
  const records = [...node.args, ...node.keywords.map(({ value }) => value)].flatMap((argument) => {
    const access = argument.kind === 'call' ? argument.callee : argument;
    const binding = access.kind === 'member' ? bindingOf(access.object) : undefined;
    return binding?.kind === 'parameter' ? [binding] : [];
  });
  return [...new Set([...loops.sort((a, b) => a.start - b.start).map(({ of }) => of), ...records])];
}
