// What a call shows of itself: its name, and the method and the base of its request.

import { type Call, type Expression, lastName, named, type Property } from '../../syntax/expression';
import type { ModuleSyntax } from '../../syntax/module';
import { constantText, definitionOf, qualifiedName } from '../../syntax/resolve';
import { bindingOf, contains } from '../../syntax/scope';
import { getOrAdd } from '../../text/collections';
import { methodNamed } from '../../uri/http-methods';
import type { CalleeName, CallRow } from '../calls/call-table';
import { PLAIN_FETCH } from '../occurrence';
import type { Purpose } from './grammar';
import { OWN_MODULE, spell } from './own-clients';

const LONGEST_NAME = 6;
const BASE_OPTIONS = ['baseURL', 'base_url', 'prefixUrl'];
const HANDED_IN = new Set(['fetch', 'redirect']);
const PASSED_ON = 'navigate';
/** An option that may be given by code that cannot be read. */
const UNKNOWN = Symbol('unknown');
const defaultBases = new WeakMap<ModuleSyntax, Map<string | undefined, Expression>>();

export function calleeNameOf(callee: Expression): CalleeName {
  const written: string[] = [];
  let calls = '';
  for (let part: Expression | undefined = callee; part && written.length < LONGEST_NAME; ) {
    if (part.kind === 'call') {
      calls += '()';
      part = part.callee;
    } else {
      written.unshift((lastName(part) ?? '') + calls);
      calls = '';
      part = part.kind === 'member' ? part.object : undefined;
    }
  }
  return { resolved: nameFromFramework(callee) ?? qualifiedName(callee)?.text, written };
}

/**
 * A framework hands some functions to a loader: SvelteKit's `load({ fetch })`, Nuxt's `asyncData({ redirect })`. React
 * Router's comes from a hook, so components pass it on, or wrap it in a hook of their own.
 */
function nameFromFramework(callee: Expression): string | undefined {
  if (callee.kind === 'name' && callee.name === PASSED_ON) {
    const module = qualifiedName(callee)?.module;
    const isOwn = definitionOf(callee).kind !== 'function' && (module === undefined || OWN_MODULE.test(module));
    return isOwn ? PASSED_ON : undefined;
  }
  const binding = callee.kind === 'name' && HANDED_IN.has(callee.name) ? bindingOf(callee) : undefined;
  const isDestructured = binding?.kind === 'parameter' && binding.scope.owner?.parameters.includes(binding) === false;
  return isDestructured ? binding.name : undefined;
}

/** `index` is the URL's place among the arguments, or -1 where it stands in the object of options. */
export function accessOf(row: CallRow, call: Call, index: number, module: ModuleSyntax | undefined): Purpose {
  if (row.takes !== 'request') return {};
  const base = baseOf(call, index, module);
  const clientBase = base === UNKNOWN ? undefined : constantText(base);
  const isComputed = base !== undefined && clientBase === undefined;
  const name = qualifiedName(call.callee)?.text;
  // What other modules and the environment give such a client is found out when the link is resolved.
  const isFollowed = isComputed && name?.startsWith('axios.create()') && (base === UNKNOWN || !contains(call, base));
  const client = isFollowed ? `#${spell(call.callee)}` : name === PLAIN_FETCH ? PLAIN_FETCH : undefined;
  const hasUnknownBase = (isComputed && !isFollowed) || (row.isKept === true && ignoresKey(call.args[index + 1]));
  return { method: methodOf(row, call, index), viaRouter: false, client, clientBase, hasUnknownBase };
}

/** A fetcher without a parameter is not given the key of the cache, which then only looks like what it asks for. */
function ignoresKey(fetcher: Expression | undefined): boolean {
  const definition = fetcher && definitionOf(fetcher);
  return definition?.kind === 'function' && definition.parameters.length === 0;
}

function methodOf({ method }: CallRow, { callee, args }: Call, index: number): string | undefined {
  let name: string | undefined = method;
  if (method === 'name') name = qualifiedName(callee)?.path.at(-1) ?? lastName(callee);
  const before = method === 'before' ? args[index - 1] : undefined;
  // Also Go's `http.MethodPost`.
  if (before) name = constantText(before) ?? /^Method(\w+)$/.exec(lastName(before) ?? '')?.[1];
  if (method === 'option') {
    const option = optionOf(args[index + 1], ['method', 'type']);
    name = option === undefined ? 'GET' : option === UNKNOWN ? undefined : constantText(option);
  }
  return methodNamed(name);
}

function baseOf(call: Call, index: number, module: ModuleSyntax | undefined): Expression | typeof UNKNOWN | undefined {
  // Options that cannot be read are far more often headers or a body than a base.
  const own = call.args.slice(index + 1, index + 3).map((each) => optionOf(each, BASE_OPTIONS));
  const given = own.find((base) => base !== undefined && base !== UNKNOWN);
  if (given) return given;
  const client = qualifiedName(call.callee);
  const made = client?.calls.at(-1);
  const ofClient = made && (optionOf(made.args[0], BASE_OPTIONS) ?? optionAmong(made.keywords, BASE_OPTIONS));
  if (ofClient || !module || !client?.text.startsWith('axios')) return ofClient;
  return getOrAdd(defaultBases, module, findDefaultBases).get(`${made ? 'axios.create()' : 'axios'}.defaults.baseURL`);
}

function findDefaultBases(module: ModuleSyntax): Map<string | undefined, Expression> {
  const assignments = module.all('assignment').filter(({ target }) => lastName(target) === 'baseURL');
  return new Map(assignments.map(({ target, value }) => [qualifiedName(target)?.text, value]));
}

function optionOf(options: Expression | undefined, names: readonly string[]): Expression | typeof UNKNOWN | undefined {
  const object = options && definitionOf(options);
  if (object === undefined || object.kind === 'null') return undefined;
  return object.kind === 'object' ? optionAmong(object.properties, names) : UNKNOWN;
}

/** A spread may bring an option, and wins over one that stands before it. */
export function optionAmong(
  properties: readonly Property[],
  names: readonly string[],
): Expression | typeof UNKNOWN | undefined {
  const lastUnknown = properties.findLastIndex(({ name }) => name === undefined);
  const known = properties.slice(lastUnknown + 1);
  return names.map((name) => named(known, name)).find(Boolean) ?? (lastUnknown < 0 ? undefined : UNKNOWN);
}

/** The method of a form, from its attributes. */
export function methodOfForm(attributes: readonly Property[], name: string, fallback?: string): string | undefined {
  const option = optionAmong(attributes, [name]);
  return option === undefined ? fallback : option === UNKNOWN ? undefined : constantText(option)?.toUpperCase();
}
