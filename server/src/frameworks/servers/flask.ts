// Flask: decorators, blueprints, and the static folder that each of them may have.

import { nameOf, parentOf, resolvePath } from '../../files/paths';
import { fallbackBelow, type Route, unknownBelow } from '../../routes/route';
import { angledSegments } from '../../routes/templates';
import { argumentOf, lastName, named } from '../../syntax/expression';
import { HOLE } from '../../text/decoded-text';
import { anyOf } from '../../text/search';
import { beside, type Code, calledName, callsIn, type Foreign, sourceOf, sourceText } from '../modules/value';
import { APIS, createForResources, RESOURCE_METHODS, RESOURCE_ROUTERS, readResources } from './flask-resources';
import { addHandler, DECORATOR, pythonFramework, routersAt } from './python';
import type { Router } from './router';
import type { Server } from './server';

const VERBS = ['get', 'post', 'put', 'patch', 'delete'];
const SWAGGER_UI = 'flask_swagger_ui.get_swaggerui_blueprint()';
const REROUTING = /\[['"]PATH_INFO['"]\]\s*=[^=]|\.url_map\.add\(/;
const MAY_DECLARE = anyOf([
  REROUTING,
  /\bDispatcherMiddleware\b/,
  /\b(?:Flask|Quart|Blueprint|register_blueprint|add_url_rule|add_resource|add_namespace|flask_rest\w+)\b/,
  /\.route\(|\.errorhandler\(/,
  DECORATOR,
]);

export const flask = pythonFramework('Flask', '5000', {
  isPython: true,
  mayMatter: (text) => MAY_DECLARE.test(text),
  applications: ['flask.Flask', 'flask.app.Flask', 'quart.Quart'],
  routers: ['flask.Blueprint', 'flask.blueprints.Blueprint', 'quart.Blueprint', ...RESOURCE_ROUTERS],
  addOns: APIS,
  methods: [...VERBS, 'route', 'websocket', 'add_url_rule', 'register_blueprint', 'errorhandler', ...RESOURCE_METHODS],
  sureMethods: ['add_resource'],
  extensions: {
    flask_admin: ['/admin'],
    flask_bootstrap: ['/static/bootstrap', '/bootstrap'],
    flask_socketio: ['/socket.io'],
    flask_security: ['/login', '/logout', '/register', '/reset', '/change', '/confirm', '/verify'],
    flask_user: ['/user'],
    flask_assets: ['/static/gen'],
    flasgger: ['/apidocs', '/flasgger_static'],
    prometheus_flask_exporter: ['/metrics'],
    flask_restful: ['/'],
    flask_restx: ['/'],
    flask_restplus: ['/'],
    flask_smorest: ['/'],
    flask_appbuilder: ['/'],
    flask_sock: ['/'],
    dash: ['/'],
  },
  rerouting: REROUTING,
  setsBase: /['"]SCRIPT_NAME['"]/,
  parse: (path) => [angledSegments(path)],
  create,
  read,
  unknownIn: (file) =>
    callsIn(file).flatMap((call) => (calledName(call) === 'DispatcherMiddleware' ? dispatched(call) : [])),
});

/** The prefixes of other applications. One that is computed for the application itself is its base path. */
function dispatched(call: Code<'call'>): Route[] {
  const [cause, source] = ['another application is mounted there', sourceOf(call)];
  const mounts = argumentOf(call.node, 1, 'mounts');
  if (mounts?.kind !== 'object') return [unknownBelow('/', cause, source)];
  const [first] = call.node.args;
  const own = first?.kind === 'member' && first.name === 'wsgi_app' ? lastName(first.object) : undefined;
  return mounts.properties.flatMap(({ name, value }) =>
    name === undefined && own !== undefined && lastName(value) === own
      ? []
      : [unknownBelow(name ?? '/', cause, source)],
  );
}

async function create(router: Router, call: Code<'call'>, server: Server): Promise<void> {
  if (RESOURCE_ROUTERS.includes(router.maker)) return createForResources(router, call, server);
  const { texts } = server;
  const source = sourceOf(call);
  server.setPrefixes(router, await texts.ofKeyword(call, 'url_prefix'), source);
  const given = named(call.node.keywords, 'static_folder');
  const folders = given ? await texts.ofKeyword(call, 'static_folder') : router.isApplication ? ['static'] : [];
  for (const folder of folders ?? []) {
    const name = nameOf(folder.replace(/\/$/, ''));
    // A folder that is computed, and kept in such a variable as `static_dir`, has the usual name.
    const isUsual = name.includes(HOLE) && given !== undefined && /static/i.test(sourceText(beside(call, given)));
    const written = (await texts.ofKeyword(call, 'static_url_path')) ?? [isUsual ? 'static' : name];
    for (const path of server.pathsOf(written, router, source)) {
      await server.serveFiles(
        router,
        path,
        folder.includes(HOLE) ? folder : resolvePath(parentOf(source.file), folder),
        source,
        router.isApplication ? 'static' : undefined,
      );
    }
  }
}

/** Of a blueprint that a package makes, where that is given its prefix. */
async function prefixesOfPackage(call: Code<'call'>, { program, texts }: Server): Promise<string[] | undefined> {
  const [blueprint] = call.node.args;
  const [made, other] = blueprint ? await program.valuesOf(beside(call, blueprint)) : [];
  const [maker] = made?.kind === 'foreign' && made.name === SWAGGER_UI && !other ? made.calls : [];
  return maker && texts.ofArgument(maker, 0, 'base_url');
}

async function read(call: Code<'call'>, router: Router, server: Server, receiver?: Foreign): Promise<void> {
  const method = calledName(call);
  const source = sourceOf(call);
  if (RESOURCE_ROUTERS.includes(router.maker) || RESOURCE_METHODS.includes(method)) {
    await readResources(call, router, server);
  } else if (method === 'errorhandler') {
    const { parent } = call.node;
    if (parent && sourceText(beside(call, parent)).includes('index.html'))
      router.routes.push(fallbackBelow('/', source));
  } else if (method === 'register_blueprint') {
    const children = await routersAt(call, 0, 'blueprint', server);
    const prefixes = await server.texts.ofKeyword(call, 'url_prefix');
    const own = children || prefixes ? undefined : await prefixesOfPackage(call, server);
    for (const path of server.pathsOf(prefixes ?? own ?? [''], router, source)) {
      if (children)
        router.mounts.push(...children.map((child) => ({ path, router: child, replacesPrefix: !!prefixes })));
      else router.routes.push(unknownBelow(path, 'a blueprint cannot be followed', source));
    }
  } else {
    // `add_url_rule` may be given a class, and `route` may decorate one. That has methods of its own.
    const isPlain = method === 'route' && call.node.parent?.kind !== 'other';
    const methods = VERBS.includes(method) ? [method.toUpperCase()] : isPlain ? ['GET'] : undefined;
    await addHandler(call, { keyword: 'rule', methods }, router, server, receiver !== undefined);
  }
}
