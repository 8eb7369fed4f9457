// The calls that hand a router to other code, which may add routes to it or mount it.
import { unknownBelow } from '../../routes/route';
import { type Expression, lastName } from '../../syntax/expression';
import { contains, isField } from '../../syntax/scope';
import type { SourceFile } from '../modules/source-files';
import { beside, type Code, calledName, callsIn, type Foreign, flatMapInTurn, isCode } from '../modules/value';
import type { Router } from './router';
import type { Server } from './server';

export const SERVER_CLASS = /(?:App|Application|Server)\b/;
export const USUAL_NAMES = ['app', 'application', 'server', 'router'];

export class Handovers {
  /** Of the variables and parameters that may hold a router. */
  private readonly names = new Set(USUAL_NAMES);

  /** The modules that are given a router join the `files`. */
  constructor(
    private readonly server: Server,
    private readonly files: Set<SourceFile>,
  ) {}

  async follow(): Promise<void> {
    await this.followConstructors();
    await this.followRouters();
  }

  /** As in `new App([new Loaves(), new Orders()])`, where a class mounts the routers that it is given. */
  private async followConstructors(): Promise<void> {
    const enter = async (call: Code<'call'>): Promise<Code<'function'>[]> => {
      const targets = (await this.server.program.targetsOf(call)).filter((target) => isCode(target, 'function'));
      for (const target of targets) this.server.program.callers.enter(target, call);
      return targets;
    };
    const made = [...this.files]
      .flatMap(callsIn)
      .filter((call) => call.node.isNew && SERVER_CLASS.test(calledName(call)));
    for (const { file, node } of await flatMapInTurn(made, enter)) {
      const methods = callsIn(file).filter((call) => contains(node, call.node) && isField(call.node.callee));
      await flatMapInTurn(methods, enter);
    }
  }

  /** Finds the routers, and the functions that are given one and may add to it. */
  private async followRouters(): Promise<void> {
    const makers = [...this.server.dialect.applications, ...this.server.dialect.routers].map((name) =>
      name.replace(/.*\./, ''),
    );
    for (const call of [...this.files].flatMap(callsIn)) {
      const { parent, callee } = call.node;
      const target = parent?.kind === 'assignment' ? lastName(parent.target) : undefined;
      const mayMake = makers.some((maker) => calledName(call).endsWith(maker)) || callee.kind === 'call';
      if (!mayMake && !USUAL_NAMES.includes(target ?? '')) continue;
      for (const value of await this.server.program.valuesOf(call)) {
        if ((await this.server.routerOf(value)) && target !== undefined) this.names.add(target);
      }
    }
    const done = new Set<Expression>();
    for (let before = -1; before < done.size; ) {
      before = done.size;
      for (const call of [...this.files].flatMap(callsIn)) {
        const isMethod = call.node.callee.kind === 'member' && this.server.dialect.methods.includes(calledName(call));
        if (done.has(call.node) || isMethod) continue;
        const given = argumentsOf(call).filter((argument) => this.names.has(lastName(argument) ?? ''));
        for (const argument of given) {
          for (const value of await this.server.program.valuesOf(beside(call, argument))) {
            const router = await this.server.routerOf(value);
            if (!router) continue;
            done.add(call.node);
            await this.handOver(router, call);
          }
        }
      }
    }
  }

  /** The add-on that a call makes, or whose `init_app` it is. */
  private async addOnOf({ name, calls }: Foreign, call: Code<'call'>): Promise<Router | undefined> {
    const maker = name.replace(/\(\)\.init_app$/, '');
    if (!this.server.dialect.addOns?.includes(maker)) return undefined;
    return this.server.routerOf({ kind: 'foreign', name: `${maker}()`, calls: [...calls, call] });
  }

  private async handOver(router: Router, call: Code<'call'>): Promise<void> {
    const source = call.file.sourceOf(call.node);
    for (const target of await this.server.program.targetsOf(call)) {
      if (isCode(target, 'function')) {
        this.server.program.callers.enter(target, call);
        this.files.add(target.file);
        for (const { name } of target.node.parameters) if (name !== 'self') this.names.add(name);
      } else if (target.kind === 'foreign') {
        const addOn = await this.addOnOf(target, call);
        if (addOn) {
          router.mounts.push({ path: [], router: addOn });
          continue;
        }
        const [name, paths = []] =
          Object.entries(this.server.dialect.extensions).find(([start]) => target.name.startsWith(start)) ?? [];
        router.routes.push(...paths.map((path) => unknownBelow(path, `${name} adds routes`, source)));
      } else if (isComputedCall(call)) {
        router.routes.push(unknownBelow('/', 'code that is loaded at run time may add routes', source));
      }
    }
  }
}

/** Also the values of an object of options: `install({ app })`. */
function argumentsOf({ node }: Code<'call'>): Expression[] {
  const direct = [...node.args, ...node.keywords.map(({ value }) => value)];
  return direct.flatMap((each) => (each.kind === 'object' ? each.properties.map(({ value }) => value) : [each]));
}

/** As `require(file)(app)` or `plugin.register(app)` in a loop. The `init_app` of a class that is not read is none. */
function isComputedCall(call: Code<'call'>): boolean {
  return !['init_app', '__init__', 'super'].includes(calledName(call));
}
