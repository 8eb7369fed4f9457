// Where a path of an application can be misspelt. This shares no code with URLScope, so what it overlooks is a miss.

const PATH = String.raw`f?["'\`](\/[^"'\`\s]+)`;
/** A request may also start with its server, as `${API}/loaves` does. */
const SERVER_AND_PATH = String.raw`f?["'\`](?:\$\{[\w.]+\})?(\/[^"'\`\s]+)`;
const after = (start, path = PATH) => new RegExp(start.source + path, 'dg');

const PLACES = [
  after(/\b(?:href|to|action|src|poster)\s*[=:]\s*["{]?\s*/),
  after(/:to="\{\s*path:\s*/),
  after(/\b(?:goto|navigate|navigateTo|redirect|RedirectResponse)\(\s*(?:\d+,\s*|url=)?/),
  after(/(?:router|history)\.(?:push|replace)\(\s*(?:\{\s*path:\s*)?/),
];
const REQUESTS = [
  after(/\b(?:\w*[fF]etch|useSWR|fetcher|request|api)(?:<[^()]*>)?\(\s*/, SERVER_AND_PATH),
  after(
    /(?:axios\w*|api|Api|API|[cC]lient|http|request)\s*\.\$?(?:get|post|put|patch|delete)(?:<[^()]*>)?\(\s*/,
    SERVER_AND_PATH,
  ),
  after(/\bhx-(?:get|post|put|patch|delete)=/),
];
const STATIC_FILE = /(?:url_for\(\s*["']static["'],\s*(?:filename|path)=|\{% *static +)["']([^"'{}]+)["']/dg;
const ANY_PATH = after(/(?<![\w$])/);
const COMMENTS = [/^\s*(?:\/\/|#).*/gm, /^\s*\{?\/\*[\s\S]*?\*\//gm, /<!--[\s\S]*?-->/g];
/** `@api.get("/a")` and `api.get('/a', (request, response) => …)` declare a route. */
const DECLARATIONS = [/^\s*@.*/gm, /^.*\(req\w*(?::[^,]+)?, res.*/gm];

/** A line with one of these may declare a route, or a prefix of routes. */
const MAY_DECLARE = /^.*(?:\b(?:app|\w*[rR]oute[rs]?)\b|\.use\(|prefix|\bpath\b(?!.*\b(?:label|title|icon)\b)).*/gm;

/** The first name that tells routes apart is misspelt, since a later one is often a parameter that takes any. */
const FIRST_NAME = /^(?:\/(?:api|v\d+)(?=\/))*\/[a-z](?=[\w-]*(?:[/?#]|$))/i;
const FILE_NAME = /^[^?#${}]*\/\w(?=[\w.-]*\.[a-z]\w{1,10}(?:[?#]|$))/i;

/** `blanked` puts spaces in the place of what some patterns match. */
export function* placesInApplication(text, blanked) {
  const code = blanked(text, [...COMMENTS, ...DECLARATIONS]);
  for (const pattern of [...PLACES, ...REQUESTS]) {
    for (const { 1: url, indices } of code.matchAll(pattern)) {
      if (url.startsWith('//')) continue;
      const file = FILE_NAME.exec(url);
      const head = file ?? (/\.\w+$/.test(url) ? undefined : FIRST_NAME.exec(url));
      const kind = file ? 'file' : REQUESTS.includes(pattern) ? 'request' : 'route';
      if (head) yield { kind, url, offset: indices[1][0] + head[0].length };
    }
  }
  for (const { 1: url, indices } of code.matchAll(STATIC_FILE)) {
    const head = FILE_NAME.exec(`/${url}`);
    if (head) yield { kind: 'file', url, offset: indices[1][0] + head[0].length - 1 };
  }
}

/** Any other string that spells one of the `known` paths, such as a constant or what a path is compared with. */
export function* repeatsInApplication(text, blanked, known) {
  if (known.size === 0) return;
  const taken = new Set(Array.from(placesInApplication(text, blanked), ({ offset }) => offset));
  for (const { 1: url, indices } of blanked(text, [...COMMENTS, ...DECLARATIONS, MAY_DECLARE]).matchAll(ANY_PATH)) {
    const head = known.has(url) && (FILE_NAME.exec(url) ?? FIRST_NAME.exec(url));
    const offset = head && indices[1][0] + head[0].length;
    if (head && !taken.has(offset)) yield { kind: 'string', url, offset };
  }
}
