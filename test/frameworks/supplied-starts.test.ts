// The start of a path that other code supplies, so that a link need not spell it.
import { expect, test } from 'vitest';
import { hrefs, verdicts } from '../links/workspace';

const missing = (...urls) => urls.map((url) => `missing-route ${url}`);
const NEXT = { 'package.json': '{ "dependencies": { "next": "15" } }' };
const MIDDLEWARE = { 'middleware.js': 'export default (request) => Response.redirect(withStart(request));' };
const linking = (...urls) => ({ 'lib/A.jsx': `x = <>${hrefs(...urls)}</>;` });

test.each([
  [MIDDLEWARE, missing('/account/gone')],
  [{}, missing('/account/orders', '/account/gone')],
  [{ ...MIDDLEWARE, 'app/login/page.jsx': '' }, missing('/account/orders', '/account/gone')],
])('middleware supplies the parameter that all pages start with: %j', async (files, wanted) => {
  const links = linking('/de/account/orders', '/account/orders', '/account/gone');
  expect(await verdicts({ ...links, ...NEXT, 'app/[country]/account/orders/page.jsx': '', ...files })).toEqual(wanted);
});

test('middleware supplies the locale of a redirect', async () => {
  const config = "module.exports = { redirects: () => [{ source: '/:locale/old/bread', destination: '/loaves' }] };";
  const files = { ...NEXT, ...MIDDLEWARE, 'next.config.js': config, 'app/[locale]/loaves/page.jsx': '' };
  expect(await verdicts({ ...linking('/old/bread', '/old/cakes'), ...files })).toEqual(missing('/old/cakes'));
});

test('a component that is imported by an alias may put something before its path', async () => {
  const files = {
    'lib/A.jsx': `import ShopLink from '@parts/ShopLink';\nx = <><ShopLink href="/loaves" /><ShopLink href="/gone" /></>;`,
    'parts/ShopLink.jsx': 'export default ({ href }) => <a href={`/shop${href}`} />;',
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@parts/*": ["./parts/*"] } } }',
    'app/shop/loaves/page.jsx': '',
    ...NEXT,
  };
  expect(await verdicts(files)).toEqual(missing('/gone'));
});

test.each([
  ["useSWR('/api/all-loaves', fetcher);", missing('/api/all-loaves')],
  ["useSWR('/api/all-loaves', () => loadLoaves());", ['unchecked route']],
  ["fetch('/shop/list');", missing('/shop/list')],
  ["useSWR('/shop/list', fetcher);", ['unchecked route']],
])('a fetcher may ask for something else than its key: %s', async (code, wanted) => {
  const files = { 'app/shop/page.jsx': '', 'app/api/loaves/route.js': 'export function GET() {}', ...NEXT };
  expect(await verdicts({ 'lib/a.js': code, ...files })).toEqual(wanted);
});
