import { CallTable, VERBS } from './call-table';
import { COMMON } from './common';

const REMIX = 'remix @remix-run/react @remix-run/node @remix-run/cloudflare @remix-run/server-runtime @vercel/remix';
const REACT_ROUTER = `react-router react-router-dom ${REMIX}`;
const NUXT = 'global #app #imports nuxt/app';
/** Its `redirect` also takes a message, and may leave out the status or the path. */
const FLASH = 'sveltekit-flash-message/server';
const GO = '{push,replace}';

// biome-ignore format: one line a row
export const JAVASCRIPT_CALLS = new CallTable([
  // Browsers and Node.
  { takes: 'request', method: 'option', names: 'fetch Request .event.fetch' },
  { takes: 'request', method: 'option', from: 'node-fetch cross-fetch isomorphic-fetch', names: 'default fetch' },
  { takes: 'request', method: 'option', from: 'undici', names: 'fetch request' },
  { takes: 'request', method: 'GET', names: 'EventSource' },
  { takes: 'request', method: 'POST', names: 'navigator.sendBeacon' },
  { takes: 'request', names: 'WebSocket' },
  { takes: 'request', from: 'ws', names: 'default WebSocket' },
  { takes: 'request', method: 'before', at: 1, names: 'XMLHttpRequest().open .{xhr,XHR,req,request}.open' },
  { takes: 'request', method: 'option', from: 'http https', names: 'get request' },
  { takes: 'page', viaRouter: false, names: '{,document.}location.{assign,replace} .window.open Response.redirect' },
  { takes: 'page', viaRouter: false, at: 'assigned', names: '{,document.}location.{href,pathname} location .{window,document}.location' },
  { takes: 'resource', viaRouter: false, names: 'Audio Worker SharedWorker .serviceWorker.register' },
  { takes: 'resource', viaRouter: false, at: 'assigned', names: 'Image().src .{target,currentTarget,img}.src' },
  { takes: 'parsed', names: 'URL URL.parse URL.canParse' },
  { takes: 'parsed', at: 1, names: 'URL' },
  { takes: 'parsed', from: 'url', names: 'URL parse' },

  // Clients.
  { takes: 'request', method: 'option', keywords: 'url', from: 'axios', names: 'default request create() create().request' },
  { takes: 'request', method: 'name', from: 'axios got ky', names: `{,create().,extend().}${VERBS}` },
  { takes: 'request', method: 'option', from: 'got ky', names: 'default' },
  { takes: 'request', method: 'name', names: '{$,jQuery}.{get,post}' },
  { takes: 'request', method: 'GET', names: '{$,jQuery}.getJSON' },
  { takes: 'request', method: 'option', keywords: 'url', names: '{$,jQuery}.ajax' },
  { takes: 'request', method: 'option', from: `${NUXT} ofetch`, names: '{$fetch,ofetch}{,.raw,.create()} useFetch useLazyFetch' },
  { takes: 'request', method: 'before', at: 1, names: 'htmx.ajax' },
  { takes: 'request', isKept: true, from: 'swr swr/immutable swr/mutation', names: 'default' },
  { takes: 'request', isKept: true, names: 'useSWR' },

  // Next.js.
  { takes: 'page', viaRouter: true, from: 'next/navigation', names: `redirect permanentRedirect useRouter().{push,replace,prefetch}` },
  { takes: 'page', viaRouter: true, keywords: 'pathname', from: 'next/router', names: '{,useRouter().}{push,replace,prefetch}' },
  { takes: 'page', viaRouter: true, isKept: true, arity: 1, from: 'next/cache', names: 'revalidatePath' },
  { takes: 'page', viaRouter: false, from: 'next/server', names: 'NextResponse.redirect' },
  { takes: 'page', viaRouter: true, at: 'attribute', keywords: 'href', from: 'next/link', names: 'default' },
  { takes: 'form', viaRouter: true, at: 'attribute', keywords: 'action', from: 'next/form', names: 'default' },
  { takes: 'resource', viaRouter: false, at: 'attribute', keywords: 'src', from: 'next/image next/script', names: 'default' },

  // SvelteKit and Astro leave the base path to the author, or to the functions of `$app/paths`.
  { takes: 'page', viaRouter: false, from: 'global $app/navigation', names: 'goto preloadData' },
  { takes: 'page', viaRouter: false, at: 1, from: '@sveltejs/kit', names: 'redirect' },
  { takes: 'page', viaRouter: false, arity: 3, from: FLASH, names: 'redirect' },
  { takes: 'page', viaRouter: false, at: 1, arity: 2, from: FLASH, names: 'redirect' },
  { takes: 'page', viaRouter: false, at: 1, arity: 4, from: FLASH, names: 'redirect' },
  { takes: 'page', viaRouter: false, names: 'Astro.{redirect,rewrite} .{context,ctx}.redirect' },
  { takes: 'page', viaRouter: false, from: 'astro:transitions/client', names: 'navigate' },
  { takes: 'page', viaRouter: true, from: '$app/paths', names: 'resolve resolveRoute' },
  { takes: 'resource', viaRouter: true, from: '$app/paths', names: 'asset' },

  // Vue Router and Nuxt.
  { takes: 'page', viaRouter: true, keywords: 'path', from: `${NUXT} vue-router`, names: `useRouter().${GO} createRouter().${GO} navigateTo` },
  { takes: 'page', viaRouter: true, isKept: true, names: 'localePath $localePath useLocalePath()' },
  { takes: 'page', viaRouter: false, at: 1, from: 'global h3', names: 'sendRedirect' },

  // React Router.
  { takes: 'page', viaRouter: true, keywords: 'pathname', from: REACT_ROUTER, names: `useNavigate() NavigateFunction() redirect redirectDocument useHistory().${GO}` },
  { takes: 'page', viaRouter: true, at: 'attribute', keywords: 'to', from: REACT_ROUTER, names: 'Link NavLink Navigate Redirect' },
  { takes: 'form', viaRouter: true, at: 'attribute', keywords: 'action', from: REACT_ROUTER, names: 'Form useFetcher().Form' },
  { takes: 'form', viaRouter: true, at: 'options', keywords: 'action', from: REACT_ROUTER, names: 'useSubmit() useFetcher().submit' },
  { takes: 'page', viaRouter: true, isKept: true, from: REACT_ROUTER, names: 'useFetcher().load' },

  // A router or a response that comes from another file or a parameter.
  { takes: 'page', isKept: true, keywords: 'path pathname', names: `.{router,$router,history}.${GO}` },
  { takes: 'form', isKept: true, at: 'options', keywords: 'action', names: '.{fetcher,*Fetcher}.submit' },
  { takes: 'page', viaRouter: false, at: 'any', names: '.{res,response,reply}.redirect .status().redirect' },
  { takes: 'page', isKept: true, at: 'any', names: 'redirect' },
  { takes: 'page', isKept: true, names: 'navigate' },

  { takes: 'location', names: '.cy.visit' },
  { takes: 'pattern', names: '.RegExp .URLPattern .matchAll .replaceAll' },
  { takes: 'text', at: 'any', names: '.encodeURI .encodeURIComponent' },
  { takes: 'module', names: 'require require.resolve import __webpack_require__' },
  ...COMMON,
]);
