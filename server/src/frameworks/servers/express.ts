// Express 4 and 5: an application and its routers get their routes by calls.

import type { Part } from '../../links/application-part';
import type { Framework } from '../../links/project';
import { fallbackBelow } from '../../routes/route';
import { colonSegments, groupedSegments } from '../../routes/templates';
import { HOLE } from '../../text/decoded-text';
import { anyOf } from '../../text/search';
import { HTTP_VERBS } from '../../uri/http-methods';
import { handsOn } from '../apps/custom-server';
import { beside, type Code, calledName, type Foreign, isCode, sourceText } from '../modules/value';
import { manifestIn } from '../project-files';
import { routesOfEndpoint, routesTestedIn, takesAnyPath } from './catch-all';
import { handsToShell, useMiddleware } from './express-middleware';
import { SERVER_CLASS } from './handovers';
import { Router } from './router';
import { Server, type ServerDialect } from './server';

const VERBS = [...HTTP_VERBS, 'all', 'ws'];
const MAY_DECLARE = anyOf([
  /['"]express(?:-promise-router)?['"]/, // its import
  /\.use\(/,
  new RegExp(String.raw`\bnew \w{0,20}${SERVER_CLASS.source}\(\s*[^\s)]`), // a class that may be given routers
  new RegExp(String.raw`\.(?:route|${VERBS.join('|')})\(\s*['"\x60]/`), // a route on a router from elsewhere
]);

/** As `BASE_PATH + '/a'` does, or a template. */
const STARTS_WITH_BASE = /^(?:`\$\{)?[\w.]{0,80}(?:base|sub|context)_?(?:path|url)\b/i;

const EXPRESS_4: ServerDialect = {
  isPython: false,
  mayMatter: (text) => MAY_DECLARE.test(text),
  applications: ['express'],
  routers: ['express.Router', 'express-promise-router'],
  methods: [...VERBS, 'use', 'route'],
  extensions: {
    'apollo-server-express': ['/graphql'],
    'express-openapi': ['/'],
    'routing-controllers': ['/'],
    'express-file-routing': ['/'],
    'express-enrouten': ['/'],
    consign: ['/'],
    '@nestjs/': ['/'],
    '@feathersjs/': ['/'],
    payload: ['/'],
  },
  parse: (path) => [colonSegments(path)],
  read,
};

const EXPRESS_5: ServerDialect = { ...EXPRESS_4, parse: (path) => groupedSegments(path) ?? [colonSegments(path)] };

export const express: Framework = {
  markers: /^package\.json$/,
  async detect(folder, _names, tree): Promise<Part | undefined> {
    const manifest = await manifestIn(folder, tree);
    const version = manifest?.uses.get('express');
    if (version === undefined || manifest?.peers.has('express')) return undefined;
    const dialect = /^\D*[34]\b/.test(version) ? EXPRESS_4 : EXPRESS_5;
    return {
      name: 'Express',
      folder,
      knows: 'requests',
      routes: (files) => new Server(folder, dialect, files).routes(),
    };
  },
};

async function read(call: Code<'call'>, owner: Router, server: Server, receiver?: Foreign): Promise<void> {
  // `app[method](path)` may have any.
  const method = calledName(call) || 'all';
  if (method === 'route') return;
  const chained = routeBefore(call) ?? receiver?.calls.findLast((each) => calledName(each) === 'route');
  const { args, callee } = call.node;
  const first = chained?.node.args[0] ?? args[0];
  if (!first || (method !== 'use' && !chained && args.length < 2)) return;
  const path = beside(chained ?? call, first);
  const mayHaveBase = receiver && (chained || args.length > 1) && STARTS_WITH_BASE.test(sourceText(path));
  const plain = await pathsAt(path, server);
  const texts = !mayHaveBase && plain.join().includes(HOLE) ? await asSet(path, plain, server) : plain;
  const [written, router] = mayHaveBase ? withoutBase(texts, owner) : [texts, owner];
  const isPath = written.some((text) => text !== HOLE);
  // On an object that is not known, only a path and a function show that it is a route.
  if (!receiver && !(written.every((text) => text.startsWith('/')) && args.at(-1)?.kind !== 'object')) return;
  const source = call.file.sourceOf(callee.kind === 'member' && chained ? { ...callee, start: callee.end } : call.node);
  if (method === 'use') return useMiddleware(call, isPath ? written : undefined, router, server);
  const paths = server.pathsOf(written, router, source);
  const last = args.at(-1);
  const methods = method === 'all' || method === 'ws' ? undefined : [method.toUpperCase()];
  for (const segments of paths) {
    const route = { kind: 'handler', segments, methods, ignoresCase: true, source } as const;
    const handlers = last && takesAnyPath(route) ? await server.program.itemsOf(beside(call, last)) : [];
    router.routes.push(...routesTestedIn(handlers[0], []));
    // However the handler is put together, what takes all paths in such a module is the framework's.
    const isShell =
      (await handsToShell(handlers, server)) ||
      (handlers.length > 0 && segments.length === 1 && handsOn(call.file.syntax.text));
    router.routes.push(
      ...(isShell ? [fallbackBelow(segments.slice(0, -1), source)] : routesOfEndpoint(route, handlers)),
    );
  }
}

/** A prefix without a default, as in `${process.env.API}/loaves`, may be in the project's `.env` files. */
async function asSet(path: Code, computed: string[], { textsAsSet }: Server): Promise<string[]> {
  const texts = await textsAsSet.of(path);
  return texts.length > 0 && texts.every((text) => text.startsWith('/') && !text.includes(HOLE)) ? texts : computed;
}

/** The paths without the computed base that they start with, and the router for such paths. */
function withoutBase(texts: string[], owner: Router): [string[], Router] {
  // The base may be cut from a whole URL.
  const paths = texts.map((text) => text.replace(/^https?:\/\/[^/]*/, HOLE));
  const isBased = (path: string): boolean => `${path}/`.startsWith(`${HOLE}/`);
  if (!paths.some(isBased)) return [paths, owner];
  owner.belowBase ??= new Router(false);
  return [[...new Set(paths.map((path) => (isBased(path) ? path.slice(1) : path) || '/'))], owner.belowBase];
}

/** The `route('/a')` of `route('/a').get(show).post(save)`. */
function routeBefore(call: Code<'call'>): Code<'call'> | undefined {
  const { callee } = call.node;
  if (callee.kind !== 'member' || callee.object.kind !== 'call') return undefined;
  const before = beside(call, callee.object);
  return calledName(before) === 'route' ? before : routeBefore(before);
}

/** Of a regular expression, only the folders that it starts with are known. */
async function pathsAt(code: Code, { program, texts }: Server): Promise<string[]> {
  const paths = [];
  for (const value of await program.itemsOf(code)) {
    if (!isCode(value, 'other') || value.node.form !== 'RegExp') {
      paths.push(...(await texts.among([value], code)));
      continue;
    }
    const written = sourceText(value);
    const start = /^\/\^((?:\\\/[\w-]+)+)(?=\\\/|\$|\(\\\/)/.exec(written)?.[1]?.replaceAll('\\', '');
    // What follows the last plain name is open, as in `/^\/loaves/`.
    const whole = /^\/\^((?:\\\/[\w-]+)+)\/[a-z]*$/.exec(written)?.[1]?.replaceAll('\\', '');
    if (whole) paths.push(whole + HOLE);
    else paths.push(/^\/\^?(?:\\\/)?\(?(?:\.[*+]|\(\?!)/.test(written) ? '/*' : `${start ?? ''}/${HOLE}`);
  }
  // A setting that has a default is taken to keep it.
  return paths.length > 1 && paths.includes(HOLE) ? texts.of(code) : paths;
}
