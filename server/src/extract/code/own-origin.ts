// The code that builds on the address of the page or of the request, and so names a path of the same server.
import { type Expression, lastName } from '../../syntax/expression';
import { definitionOf } from '../../syntax/resolve';
import { bindingOf } from '../../syntax/scope';

const HOLDERS = ['request', 'req', 'location', 'nextUrl'];
const ADDRESSES = ['url', 'nextUrl', 'origin', 'href'];
const OF_SERVER = ['protocol', 'host', 'hostname', 'port', 'href'];
const MOST_USES = 30;

export function isAddressOfRequest(base: Expression): boolean {
  return base.kind === 'member' && HOLDERS.includes(lastName(base.object) ?? '') && ADDRESSES.includes(base.name ?? '');
}

/** As `${location.origin}/loaves` does. */
export function startsWithOwnOrigin(literal: Expression): boolean {
  const first = literal.kind === 'template' ? literal.pieces.find(({ value }) => value !== '')?.value : undefined;
  return typeof first === 'object' && lastName(first) === 'origin' && isAddressOfRequest(first);
}

/** As in `const url = request.nextUrl.clone(); url.pathname = '/login'`, unless it then leads elsewhere. */
export function isPathOfRequest(target: Expression): boolean {
  if (target.kind !== 'member' || target.name !== 'pathname') return false;
  const made = definitionOf(target.object);
  const original = made.kind !== 'call' ? made : made.isNew ? made.args.at(-1) : copiedBy(made.callee);
  const uses = bindingOf(target.object)?.references ?? [];
  return (
    original !== undefined && isAddressOfRequest(original) && uses.length <= MOST_USES && !uses.some(leadsElsewhere)
  );
}

/** The URL is given another server, or its path becomes a part of another URL. */
function leadsElsewhere({ parent: part }: Expression): boolean {
  if (part?.kind !== 'member') return false;
  if (part.name === 'pathname') return part.parent?.kind === 'template';
  return OF_SERVER.includes(part.name ?? '') && part.parent?.kind === 'assignment' && part.parent.target === part;
}

function copiedBy(callee: Expression): Expression | undefined {
  return callee.kind === 'member' && callee.name === 'clone' ? callee.object : undefined;
}
