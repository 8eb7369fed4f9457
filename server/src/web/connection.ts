// Opens sockets: directly, to addresses that are allowed, or through the proxy that the environment names.
import { isIP, type LookupFunction } from 'node:net';
import { buildConnector, type Dispatcher, EnvHttpProxyAgent, Pool } from 'undici';
import { UserError } from '../text/user-error';
import { isPrivateAddress } from './addresses';
import { failureOf, privateAddressFailure, RequestFailure } from './failure';
import { WEB_LIMITS } from './limits';
import type { Resolver } from './names';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface ConnectionOptions {
  readonly timeoutMs: number;
  readonly resolve: Resolver;
  readonly env: Environment;
  readonly mayBePrivate: (origin: string) => boolean;
}

// Node's own 250 ms gives up on each address of a distant server before it can answer.
const MS_PER_ADDRESS = 2000;

export function createDispatcher({ timeoutMs, resolve, env, mayBePrivate }: ConnectionOptions): Dispatcher {
  const connectorFor = (allowPrivate: boolean): buildConnector.connector =>
    buildConnector({
      timeout: timeoutMs,
      autoSelectFamily: true,
      autoSelectFamilyAttemptTimeout: MS_PER_ADDRESS,
      lookup: lookupWith(resolve, allowPrivate),
    });
  const [guarded, open] = [connectorFor(false), connectorFor(true)];
  const limits = { maxHeaderSize: WEB_LIMITS.headerBytes, headersTimeout: timeoutMs, bodyTimeout: timeoutMs };
  return new EnvHttpProxyAgent({
    httpProxy: proxyIn(env, 'http_proxy'),
    httpsProxy: proxyIn(env, 'https_proxy'),
    noProxy: env.no_proxy ?? env.NO_PROXY ?? '',
    proxyTunnel: false,
    proxyTls: { timeout: timeoutMs },
    requestTls: { timeout: timeoutMs },
    clientFactory: (origin, options) => new Pool(origin, { ...options, ...limits }),
    factory: (origin, options) => new Pool(origin, { ...options, ...limits }),
    connect(target, callback): void {
      const connect = mayBePrivate(`${target.protocol}//${target.host}`) ? open : guarded;
      const fail = (error: unknown): void => callback(failureOf(error), null);
      // The name comes first, so that a queue of slow look-ups does not use up the time for connecting.
      Promise.resolve(isIP(target.hostname) || resolve(target.hostname))
        .then(() => connect(target, (...result) => (result[0] ? fail(result[0]) : callback(...result))))
        .catch(fail);
    },
  });
}

/** A failure of a direct connection is a `RequestFailure` already, so any other failure to connect is the proxy's. */
export function proxyFailureOf(error: unknown): RequestFailure | undefined {
  if (error instanceof RequestFailure) return undefined;
  const { syscall, code, message } = error as NodeJS.ErrnoException;
  const status = /^Proxy .*\((\d+)\)/.exec(message)?.[1];
  if (status === '407') return new RequestFailure('proxy', 'the proxy asks for a user name and a password');
  if (status) return new RequestFailure('unusable', `the proxy answers ${status}`);
  const isConnecting = syscall === 'connect' || syscall === 'getaddrinfo' || error instanceof AggregateError;
  return isConnecting || code === 'UND_ERR_CONNECT_TIMEOUT' || code === 'UND_ERR_PRX_CONN'
    ? new RequestFailure('proxy', 'the proxy cannot be reached')
    : undefined;
}

/** The socket connects to the very addresses that were judged, so a name cannot change its answer in between. */
function lookupWith(resolve: Resolver, allowPrivate: boolean): LookupFunction {
  return (hostname, _options, callback) => {
    resolve(hostname).then(
      (addresses) => {
        const allowed = addresses.filter(({ address }) => allowPrivate || !isPrivateAddress(address));
        callback(allowed.length > 0 ? null : privateAddressFailure(hostname), allowed);
      },
      (error) => callback(error, []),
    );
  };
}

function proxyIn(env: Environment, variable: string): string {
  const name = [variable, variable.toUpperCase(), 'all_proxy', 'ALL_PROXY'].find((each) => env[each]);
  const value = name && env[name]?.trim();
  if (!value) return '';
  const url = value.includes('://') ? value : `http://${value}`;
  if (!/^(?:https?|socks5?):/i.test(url) || !URL.canParse(url)) {
    throw new UserError(`The variable ${name} does not name a proxy. Write it like http://host:port.`);
  }
  return url;
}
