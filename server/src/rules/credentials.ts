import { unquote } from '../uri/percent';
import { defineRule, replaceWith } from './rule';

const QUALIFIER = 'my|your|the|some|an?|db|test|fake|dummy|example|user|proxy|app|api|access|auth|secret|new';
const NOUN = 'p|pw|pwd|pass|passwd|password|passphrase|token|key|api_?key';
// `my_db_password`, `your-token-here`.
const DESCRIPTION = new RegExp(String.raw`^(?:(?:${QUALIFIER})[_ -]?){0,3}(?:${NOUN})(?:[_-]?(?:here|\d))?$`, 'i');
const FILLER =
  /^(?:x+|y+|\*+|\.+|bar|baz|!?(?:change|replace)[_-]?(?:me|this)!?|redacted|hidden|masked|example|dummy|test|guest|anonymous@?|x-oauth-basic|api_token|.)$/i;
const PLACEHOLDER_USER = /^(?:(?:my|your|some|test|db)[_-]?)?(?:u|usr|user|user_?name|login|name|foo|me|you)\d?$/i;
const PLACEHOLDER_WITH_USER = /^(?:(?:my|your|top)[_-]?)?secret$|^(?:pass(?:word)?)?123\d*$/i;
// `proxypassword`. One with a capital, or with more after it, may be what someone really chose.
const NAMES_ITSELF = /^[a-z\d_-]*pass(?:word|wd)$/;
const VARIABLE = /^\$\w+$|^[A-Z]+(?:_[A-Z]+)+$|^_+\w+_+$|^\[.*\]$/;

export const credentials = defineRule({
  name: 'credentials',
  severity: 'warning',
  explanation: `A password in a URL ends up in version control, logs and browser history.

Placeholders such as \`user:password@\` and \`\${PASSWORD}\` are not reported, and neither is a local default whose password
is its user name, such as \`postgres:postgres@localhost\`.`,
  example: { wrong: '<a href="https://ann:s3cret@example.org/">', right: '<a href="https://ann@example.org/">' },
  fix: 'For review: removes the password. If it was ever committed, change it too.',
  reference: '[RFC 3986, section 7.5](https://www.rfc-editor.org/rfc/rfc3986#section-7.5)',
  check({ user, password, host }, report) {
    if (!user || !password?.isLiteral || password.text === '') return;
    const secret = unquote(password.text);
    const isLocalDefault = secret === user.text && /^(?:[^.]*|127\.0\.0\.1)$/.test(host?.text ?? '');
    const isPlaceholder =
      [DESCRIPTION, FILLER, NAMES_ITSELF, VARIABLE].some((pattern) => pattern.test(secret)) ||
      (PLACEHOLDER_USER.test(user.text) && PLACEHOLDER_WITH_USER.test(secret));
    if (isLocalDefault || isPlaceholder || user.text === 'anonymous') return;
    const removed = { start: user.span.end, end: password.span.end + (user.text === '' ? 1 : 0) };
    const message =
      'This URL holds a password: keep it out of the source, in an environment variable or a secret store.';
    report(password.span, message, replaceWith(removed, '', 'Remove the password'));
  },
});
