// The code that builds on the address of the page or of the request, and so names a path of the same server.
import { type Expression, lastName } from '../../syntax/expression';
import { definitionOf } from '../../syntax/resolve';
import { bindingOf } from '../../syntax/scope';

const HOLDERS = ['request', 'req', 'location', 'nextUrl'];
const ADDRESSES = ['url', 'nextUrl', 'origin', 'href'];
const OF_SERVER = ['host', 'hostname', 'port', 'href'];

export function isAddressOfRequest(base: Expression): boolean {
  return base.kind === 'member' && HOLDERS.includes(lastName(base.object) ?? '') && ADDRESSES.includes(base.name ?? '');
}

/** As `${location.origin}/loaves` does. */
export function startsWithOwnOrigin(literal: Expression): boolean {
  const first = literal.kind === 'template' ? literal.pieces.find(({ value }) => value !== '')?.value : undefined;
  return typeof first === 'object' && lastName(first) === 'origin' && isAddressOfRequest(first);
}

/** As in `const url = request.nextUrl.clone(); url.pathname = '/login'`, unless it is also given another server. */
export function isPathOfRequest(target: Expression): boolean {
  if (target.kind !== 'member' || target.name !== 'pathname') return false;
  const made = definitionOf(target.object);
  const original = made.kind !== 'call' ? made : made.isNew ? made.args.at(-1) : copiedBy(made.callee);
  const isMoved = bindingOf(target.object)?.references.some(
    ({ parent }) =>
      parent?.kind === 'member' &&
      OF_SERVER.includes(parent.name ?? '') &&
      parent.parent?.kind === 'assignment' &&
      parent.parent.target === parent,
  );
  return original !== undefined && isAddressOfRequest(original) && !isMoved;
}

function copiedBy(callee: Expression): Expression | undefined {
  return callee.kind === 'member' && callee.name === 'clone' ? callee.object : undefined;
}
