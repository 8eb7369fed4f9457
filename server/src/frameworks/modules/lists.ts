// The items of a list, however it is put together: by spreads, by its methods, or from the entries of an object.
import { type Expression, type FunctionLiteral, lastName, type Property } from '../../syntax/expression';
import { bindingOf } from '../../syntax/scope';
import { beside, type Code, calledName, flatMapInTurn, isCode, UNKNOWN, type Value } from './value';

/** The methods of a list that hand each item to a function, that give some of its items, and that add to it. */
const VISITING = ['map', 'flatMap', 'forEach'];
const KEEPING = ['filter', 'slice', 'sort', 'reverse', 'flat', 'concat'];
const ADDING = ['push', 'unshift', 'append', 'extend'];
/** What gives the items of its argument. */
const COPYING = ['Map()', 'Set()', 'Array.from()', 'list()', 'tuple()', 'sorted()'];
/** What each property becomes, by the name of the function in `Object` or of the method of a dict. */
const OF_PROPERTY: Readonly<Record<string, (key: Expression, value: Expression) => Expression>> = {
  keys: (key) => key,
  values: (_key, value) => value,
  entries: (key, value) => ({ ...value, kind: 'array', items: [key, value], parent: undefined }),
  items: (key, value) => ({ ...value, kind: 'array', items: [key, value], parent: undefined }),
};

/** Notes that a function is given any item of a list. */
type Visit = (visitor: Code<'function'>, item: Code) => void;
type Follow = (code: Code) => Promise<Value[]>;

/** The list whose items a function is handed, as in `list.forEach(function)`. */
export function listVisitedBy({ parent }: FunctionLiteral): Expression | undefined {
  const callee = parent?.kind === 'call' ? parent.callee : undefined;
  return callee?.kind === 'member' && VISITING.includes(callee.name ?? '') ? callee.object : undefined;
}

export function isListMethod(call: Code<'call'>): boolean {
  const name = calledName(call);
  return (
    call.node.callee.kind === 'member' && ([...VISITING, ...KEEPING].includes(name) || Object.hasOwn(OF_PROPERTY, name))
  );
}

/** What is no list counts as a list of itself, unless `isIndexed`, where an object gives its values. */
export async function itemsIn(code: Code, isIndexed: boolean, follow: Follow, visit: Visit): Promise<Value[]> {
  const inner = (owner: Code, lists: readonly Expression[]): Promise<Value[]> =>
    flatMapInTurn(lists, (list) => itemsIn(beside(owner, list), false, follow, visit));
  const each = (owner: Code, nodes: readonly Expression[]): Promise<Value[]> =>
    flatMapInTurn(nodes, (node) => (node.kind === 'spread' ? inner(owner, [node.value]) : follow(beside(owner, node))));
  return flatMapInTurn(await follow(code), async (value) => {
    const [copy] = value.kind === 'foreign' && COPYING.includes(value.name) ? value.calls : [];
    if (copy) return copy.node.args.length > 0 ? inner(copy, copy.node.args.slice(0, 1)) : [UNKNOWN];
    if (isCode(value, 'array')) return each(value, [...value.node.items, ...addedTo(value.node)]);
    if (isCode(value, 'object') && isIndexed)
      return each(
        value,
        value.node.properties.map((property) => property.value),
      );
    if (!isCode(value, 'call') || value.node.callee.kind !== 'member' || !isListMethod(value))
      return [isIndexed ? UNKNOWN : value];
    const { callee, args } = value.node;
    const name = calledName(value);
    if (VISITING.includes(name)) {
      return flatMapInTurn(args[0] ? await follow(beside(value, args[0])) : [], async (mapper) => {
        if (!isCode(mapper, 'function')) return [UNKNOWN];
        visit(mapper, beside(value, { ...callee, name: undefined }));
        return (name === 'flatMap' ? inner : each)(mapper, mapper.node.returns);
      });
    }
    const convert = OF_PROPERTY[name];
    if (!convert) return inner(value, [callee.object, ...(name === 'concat' ? args : [])]);
    return flatMapInTurn(await follow(beside(value, args[0] ?? callee.object)), async (object) =>
      isCode(object, 'object') && object.node.properties.length > 0
        ? each(
            object,
            object.node.properties.map((property) => convert(keyOf(property), property.value)),
          )
        : [UNKNOWN],
    );
  });
}

function keyOf({ name, key, value }: Property): Expression {
  return name === undefined ? (key ?? value) : { ...value, kind: 'string', value: name, body: value };
}

/** What its own module pushes onto a list. */
function addedTo({ parent }: Expression): Expression[] {
  const binding = parent?.kind === 'assignment' ? bindingOf(parent.target) : undefined;
  return (binding?.references ?? []).flatMap(({ parent: member }) => {
    const call = member?.parent;
    return member && call?.kind === 'call' && ADDING.includes(lastName(member) ?? '') ? call.args : [];
  });
}
