import { describe, expect, test } from 'vitest';
import { MAX_PARSED_LENGTH } from '../../server/src/syntax/module';
import { extractFrom } from '../support/extraction';
import { fixed, problemsOf } from '../support/findings';

/** Each URL as `use value`, with `…` for what is unknown, and then what the code shows of its request. */
function usesIn(filename, code) {
  const urls = extractFrom(filename, code).occurrences.filter(({ name }) => !/^base_?url$/i.test(name));
  return urls.map((url) => {
    const value = `${url.hasOpenStart ? '…' : ''}${url.text.masked.replace(/\uFDE7+/g, '…')}${url.hasOpenEnd ? '…' : ''}`;
    return [url.use, value, url.method, url.clientBase && `under ${url.clientBase}`, url.viaRouter && 'by router']
      .filter(Boolean)
      .join(' ');
  });
}

const check = (filename, code, uses) => {
  for (const lineEnd of ['\n', '\r\n']) expect(usesIn(filename, code.replaceAll('\n', lineEnd))).toEqual(uses);
};

describe('a value is followed to what takes it', () => {
  test.each([
    ['a.js', 'fetch(/* why */ "/a b")', ['request /a b GET']],
    ['a.js', 'fetch(ok ? "/a b" : "c/d e")', ['request /a b GET', 'request c/d e GET']],
    ['a.ts', 'await fetch((given ?? "/a") as string)', ['request /a GET']],
    ['a.js', 'fetch("/a/" + id + "/b"); fetch(`/a/${id}/b`)', ['request /a/… GET', 'request /a/…/b GET']],
    ['a.js', 'fetch("/a" === b ? c : d); fetch(e, "/f"); fetch(tag`/g`); fetch(h("/i"))', []],
    ['a.py', 'requests.get(\n    # why\n    "/a"\n    if b\n    else "/c",\n)', ['request /a GET', 'request /c GET']],
    ['a.py', 'requests.post(data=1, url="/a/%s" % b)', ['request /a/… POST']],
    ['a.go', 'http.Get( // why\n\tfmt.Sprintf("/a/%d", id))', ['request /a/… GET']],
    ['a.php', '<?php wp_remote_get( /* why */ $a ? "/b" : "/c/" . $d );', ['request /b', 'request /c/…']],
    ['a.go', 'http.NewRequest(http.MethodPut, "/a", nil)', ['request /a PUT']],
    ['a.rb', 'HTTParty.get "/a" and return', ['request /a GET']],
    ['a.sh', 'curl "$a/b"; curl -o "$c/d" e; cp /bin/curl "$f/g"; curl $flag "$h/i"; curl -K x "/j"', ['request …/b']],
    ['a.rb', 'HTTParty.post "/a", body: "/b"', ['request /a POST']],
    ['a.vue', '<script setup lang="ts">\nawait useFetch<A[]>("/a")\n</script>', ['request /a GET']],
    ['a.svelte', '<script>\nimport { goto } from "$app/navigation";\ngoto("/a");\n</script>', ['page /a']],
    ['a.html', `<button onclick="location.href = '/a'">`, ['page /a']],
  ])('%s: %s', check);
});

describe('a call is known by what its name resolves to', () => {
  test.each([
    ['a.py', 'from httpx import get as load\nload("/a b")', ['request /a b GET']],
    ['a.py', 'import httpx\nwith httpx.Client(base_url="/v1") as c:\n    c.put("/a")', ['request /a PUT under /v1']],
    ['a.js', 'const { get: load } = require("axios");\nload("/a")', ['request /a GET']],
    ['a.js', 'const load = window.fetch;\nload("/a")', ['request /a GET']],
    ['a.js', 'import {\n  useNavigate as u,\n} from "react-router";\nconst go = u();\ngo("/a")', ['page /a by router']],
    ['a.js', 'export const load = ({ fetch }) => fetch("/a")', ['request /a GET']],
    ['a.js', 'export default { asyncData({ redirect }) { redirect(302, "/a"); } }', ['page /a']],
    ['a.svelte', '<button on:click={() => goto("/a")} />', ['page /a']],
    ['a.js', 'function redirect(to) {}\nredirect("/a")', []],
    [
      'a.js',
      'import { redirect } from "sveltekit-flash-message/server";\nredirect("/a", "/b is gone", e)',
      ['page /a'],
    ],
    ['a.js', 'function fetch(key) {}\nfetch("/a b")', []],
    ['a.js', 'import { fetch } from "./cache";\nfetch("/a b")', []],
    ['a.js', 'function f(fetch) { fetch("/a"); }\nfetch("/b")', ['request /b GET']],
    ['a.ts', 'function f() { return useFetch<Record<string, A>>("/a"); }', ['request /a GET']],
    ['a.js', 'function f(location) { location.href = "./a"; }', ['unknown ./a']],
    ['a.py', 'def urlopen(path): ...\nurlopen("/a b")', []],
    ['a.rb', 'cache.fetch("/my files/a"); ENV.fetch("www.example.org")', []],
  ])('%s: %s', check);

  test('a file that is too long to parse is read from its tokens', () => {
    const code = `fetch(ok ? "/a" : "/b", { method: "PUT" });\n${'a();\n'.repeat(MAX_PARSED_LENGTH / 4)}`;
    expect(usesIn('a.js', code)).toEqual(['request /a PUT', 'request /b PUT']);
  });

  test.each(['fetch("/a b"', 'fetch("/a b", {\nconst c = 1;'])('a call that is half typed is quiet: %j', (code) => {
    expect(usesIn('a.js', `fetch("/c");\n${code}`)).toEqual(['request /c GET']);
  });
});

describe('the method and the base are given where the code shows them', () => {
  test.each([
    ['fetch("/a", { method: "post" })', ['request /a POST']],
    ['const init = { method: "PUT" }; fetch("/a", init)', ['request /a PUT']],
    [
      'fetch("/a", { headers }); fetch("/b", init); fetch("/c", { ...init })',
      ['request /a GET', 'request /b', 'request /c'],
    ],
    ['axios({ url: "/a", method: "delete", baseURL: "/v1" })', ['request /a DELETE under /v1']],
    ['const api = axios.create({ baseURL: "/v1" }); api.post("/a")', ['request /a POST under /v1']],
    ['axios.defaults.baseURL = base; axios.get("/a")', ['request …/a GET']],
    ['$fetch("/a", { baseURL: "/v1" })', ['request /a GET under /v1']],
    ['a = <><form action="/a" /><form method="post" action="/b" /></>', ['form /a GET', 'form /b POST']],
  ])('%s', (code, uses) => check('a.jsx', code, uses));
});

test('a client that the project makes elsewhere is named, and its fixes are for review', () => {
  const code = `import api from "../api"; import { http as myHttp } from "@/net"; import client from "redis";
    await api.post("/a/" + id, body); myHttp.get(\`/b/\${id}\`).then(show);
    api.get("/c", handler); api.get("/d", () => {}).use(e); client.get("/f"); api.get("g");`;
  expect(extractFrom('a.ts', code).occurrences).toMatchObject([
    { use: 'request', method: 'POST', client: '../api#post', hasOpenEnd: true, isUsedInPlace: false },
    { use: 'request', method: 'GET', client: '@/net#http.get', isUsedInPlace: false },
  ]);
});

describe('links, menus and redirects', () => {
  test.each([
    ['import A from "next/link"; b = <A href={`/a/${c}`} />', ['page /a/… by router']],
    ['a = <><a href={b ? "/" : "/c"} /><img src={"/d.png"} /></>', ['page /', 'page /c', 'resource /d.png']],
    ['a = <><Link to={{ pathname: "/a" }} /><img srcSet={"/b.png 1x, /c.png 2x"} /></>', ['page /a']],
    ['a = <><Button href="/a" /><Tab to="/b" /><Portal to="body" /></>', ['page /a', 'page /b']],
    [
      'a = [{ href: "/a" }, { label: "B", to: "/b" }, { rel: "icon", href: "/c" }]',
      ['page /a', 'page /b by router', 'resource /c'],
    ],
    ['import { NextResponse as R } from "next/server"; R.redirect(new URL("/a", request.url))', ['page /a']],
    ['new URL("/a", base); fetch(new URL("/b", base))', ['parsed /a', 'parsed /b']],
    ['app.get("/a", (req, res) => res.redirect(301, "/b"))', ['page /b']],
    ['const router = useRouter(); router.push({ path: "/a" })', ['page /a by router']],
  ])('%s', (code, uses) => check('a.jsx', code, uses));

  test.each([
    ['a.js', 'const r = require("express").Router(); r.get("/a", h); app.use("/b", r); fetch("/c")'],
    ['a.jsx', 'a = [{ path: "/a", element: <Route path="/b" /> }, { from: "/d", to: "/e" }]; fetch("/c")'],
    ['a.py', 'import requests\n@app.get("/a")\ndef a():\n    requests.get("/c")'],
  ])('the declaration of a route is no use of it, in %s: %s', (filename, code) =>
    check(filename, code, ['request /c GET']),
  );
});

describe('a fix is safe only where the URL is used as it is written', () => {
  const URL = 'https://example.org/my files/a';
  test.each([
    ['a.js', `fetch("${URL}" + id)`],
    ['a.js', `window.location = "${URL}"`],
    ['a.js', `fetch(new URL("${URL}"))`],
    ['a.jsx', `a = <Link href={"${URL}"} />`],
    ['a.html', `<a onclick="window.open('${URL}')">`],
    ['a.py', `requests.get(url="${URL}")`],
    ['a.sh', `if sudo curl -fsSL --fail \\\n  -o b "${URL}"; then :; fi`],
    ['a.sh', `a="$(wget -qO- '${URL}')"`],
    ['Dockerfile', `RUN curl "${URL}"`],
  ])('%s: %s', (filename, code) => expect(fixed(filename, code)).toBe(code.replace('my files', 'my%20files')));

  test.each([
    ['a.js', `const a = "${URL}"; fetch(a)`, /compare, split or encode/],
    ['a.js', `a = new URL("${URL}")`, /compare, split or encode/],
    ['a.js', `fetch(proxy + "${URL}")`, /compare, split or encode/],
    ['a.js', `this.history.push("${URL}")`, /compare, split or encode/],
    ['a.js', `useSWR("${URL}", load)`, /compare, split or encode/],
    ['a.js', `a = '<a href="${URL}"><script>fetch("${URL}")</script>'`, /compare, split or encode/],
    ['a.py', `requests.get(_("${URL}"))`, /compare, split or encode/],
    ['a.sh', `ssh host curl "${URL}"; curl --unknown "${URL}"; curl -e "${URL}" b`, /compare, split or encode/],
    ['a.yml', `run: curl "${URL}"`, /compare, split or encode/],
    ['a.ini', `url = ${URL}`, /what reads this value/],
    ['a.test.js', `fetch("${URL}")`, /a test/],
    ['a.erb', `<%= HTTParty.get("${URL}") %>`, /the template/],
    ['a.js', `fetch("${URL}?sig=b")`, /signature/],
    ['a.js', `a["${URL}"] = 1`, /letter by letter/],
    ['a.js', 'fetch("htps://example.org/")', /where the URL leads/],
  ])('%s: %s waits for review, and says why', (filename, code, reason) => {
    const fixes = problemsOf(filename, code).flatMap(({ fix, severity }) => (severity === 'hint' ? [] : fix));
    expect(fixes.length).toBeGreaterThan(0);
    for (const fix of fixes) expect(fix).toMatchObject({ isSafe: false, whyReview: expect.stringMatching(reason) });
  });
});
