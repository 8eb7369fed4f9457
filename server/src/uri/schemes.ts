// Browsers give these schemes rules of their own: a host is required, and a backslash is a slash.
const WEB_PORTS = { http: '80', https: '443', ws: '80', wss: '443', ftp: '21' };

const DEFAULT_PORTS = new Map<string, string>(
  Object.entries({
    ...WEB_PORTS,
    amqp: '5672',
    amqps: '5671',
    coap: '5683',
    coaps: '5684',
    git: '9418',
    gopher: '70',
    imap: '143',
    ldap: '389',
    ldaps: '636',
    nntp: '119',
    pop: '110',
    redis: '6379',
    rsync: '873',
    rtsp: '554',
    sftp: '22',
    ssh: '22',
    telnet: '23',
  }),
);

export function isWebScheme(scheme: string | undefined): boolean {
  return scheme !== undefined && Object.hasOwn(WEB_PORTS, scheme.toLowerCase());
}

export function defaultPort(scheme: string | undefined): string | undefined {
  return scheme === undefined ? undefined : DEFAULT_PORTS.get(scheme.toLowerCase());
}
