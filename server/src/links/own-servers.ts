// The servers in absolute URLs that may be a back end of the workspace.
import type { Use } from '../extract/occurrence';

export const LOOPBACK = ['localhost', '127.0.0.1', '[::1]', '0.0.0.0'];
/** Where people deploy their own back ends. The APIs of others have domains of their own. */
// biome-ignore format: a list of names
const HOSTING_DOMAINS = [
  'onrender.com', 'vercel.app', 'railway.app', 'herokuapp.com', 'fly.dev', 'netlify.app', 'azurewebsites.net', 'run.app',
  'pythonanywhere.com', 'koyeb.app', 'ondigitalocean.app', 'elasticbeanstalk.com', 'appspot.com', 'replit.app', 'hf.space',
  'ngrok-free.app', 'ngrok.io',
];
const SERVER = /^https?:\/\/([^/?#@]+?)(:\d+)?(?=\/)/;

export function isDeployment(host: string): boolean {
  return HOSTING_DOMAINS.some((domain) => host.endsWith(`.${domain}`));
}

/** A host without a dot, such as that of a container, may be in the workspace too. */
export function isThirdParty(host = ''): boolean {
  return /\.[a-z]/i.test(host) && !isDeployment(host);
}

export function mayBeOwnServer(host = ''): boolean {
  return LOOPBACK.includes(host) || isDeployment(host);
}

/** Whether a variable holds the server that the page or the request came to. */
export function isOwnOrigin(name = ''): boolean {
  return /(?:^|\.)(?:location|nextUrl)\.origin$/.test(name);
}

/** The start of a request such as `http://localhost:8000/loaves` or `https://bakery.fly.dev/loaves`. */
export function ownServerOf({ url, use }: { readonly url: string; readonly use: Use }): string | undefined {
  const [server, host = '', port] = (use === 'request' && SERVER.exec(url)) || [];
  return (port && LOOPBACK.includes(host)) || isDeployment(host) ? server : undefined;
}
