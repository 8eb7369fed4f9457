import { expect, test } from 'vitest';
import { hrefs, verdicts } from '../links/workspace';

const uses = (...names) => JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '7.0.0'])) });
const missing = (...urls) => urls.map((url) => `missing-route ${url}`);
const LISTED = {
  'package.json': uses('react-router', '@react-router/dev'),
  'app/routes.ts':
    "import { route } from '@react-router/dev/routes';\nexport default [route('api/loaves', 'loaves.ts'), route('cart', 'cart.tsx')];",
  'app/loaves.ts': 'export const loader = () => [];',
  'app/cart.tsx': 'export const action = () => {};\nexport default () => null;',
};

test('a listed module without a component is a handler, with the methods that it exports', async () => {
  const code = "fetch('/api/loaves'); fetch('/api/cakes'); fetch('/api/loaves', { method: 'POST' });";
  expect(await verdicts({ 'app/a.ts': code, ...LISTED })).toEqual([
    ...missing('/api/cakes'),
    'wrong-method /api/loaves',
  ]);
});

test.each([
  ['useSubmit', "const submit = useSubmit();\nsubmit(null, { method: 'post', action: PATH });"],
  ['useFetcher', "const own = useFetcher();\nown.submit({ action: '/other' }, { action: PATH });"],
  ['useFetcher', 'const own = useFetcher();\nown.load(PATH);'],
  ['type NavigateFunction', 'export const go = (navigate: NavigateFunction) => navigate(PATH);'],
])('a path is checked through %s', async (name, use) => {
  const code = (path) => `import { ${name} } from 'react-router';\n${use.replace('PATH', `'${path}'`)}`;
  expect(await verdicts({ 'app/a.ts': code('/cart'), ...LISTED })).toEqual([]);
  expect(await verdicts({ 'app/a.ts': code('/catr'), ...LISTED })).toEqual(missing('/catr'));
});

test.each([
  ["route('shop', 'shop.tsx', () => { route(':id', 'loaf.tsx'); })", missing('/gone')],
  ["route('shop/:id', 'a.tsx'); route(load(), 'b.tsx')", ['unchecked route', 'unchecked route']],
  ['addAll(route)', ['unchecked route', 'unchecked route']],
])("Remix's config adds routes: %s", async (body, wanted) => {
  const files = {
    'app/root.tsx': `export default () => <>${hrefs('/shop/7', '/gone')}</>;`,
    'app/routes/_index.tsx': '',
    'package.json': uses('@remix-run/react'),
    'remix.config.js': `export default { routes: (defineRoutes) => defineRoutes((route) => { ${body}; }) };`,
  };
  expect(await verdicts(files)).toEqual(wanted);
});

test("Remix's list of routes lies in the folder that its plugin names", async () => {
  const files = {
    'src/cart.tsx': `export default () => <>${hrefs('/cart', '/gone')}</>;`,
    'src/routes.ts': "import { route } from '@remix-run/route-config';\nexport default [route('cart', 'cart.tsx')];",
    'vite.config.ts': "export default { plugins: [remix({ appDirectory: 'src' })] };",
    'package.json': uses('@remix-run/react', '@remix-run/route-config'),
  };
  expect(await verdicts(files)).toEqual(missing('/gone'));
});

test('a path may be looked up in an object whose keys are computed', async () => {
  const code = `import { Link, Route, Routes } from 'react-router';
const KINDS = { rye: 'rye' };
const PATHS = { [KINDS.rye]: '/loaves' };
const routes = Object.values(KINDS).map((kind) => <Route path={PATHS[kind]} element={<Link to="/laoves" />} />);
export default () => <Routes>{routes}</Routes>;`;
  const files = { 'src/App.jsx': code, 'package.json': uses('react-router') };
  expect(await verdicts(files)).toEqual(['missing-route /laoves']);
});

test.each([
  ["if (pathname === '/login') return <Login />;", '/login', ['unchecked route']],
  ["if (pathname.startsWith('/login')) {\n  return (\n    <Login />\n  );\n}", '/login/again', ['unchecked route']],
  ["if (pathname === '/login') return <Navigate to={start} />;", '/login', missing('/login')],
  ["if (pathname === '/login') hideMenu();", '/login', missing('/login')],
])('a page may be shown before the router: %s', async (code, path, wanted) => {
  const files = {
    'src/Menu.jsx': `import { Link } from 'react-router';\nx = <Link to="${path}" />;`,
    'src/App.jsx': `function App() {\n${code}\nreturn <Routes><Route path="/cart" element={<Cart />} /></Routes>;\n}`,
    'package.json': uses('react-router'),
  };
  expect(await verdicts(files)).toEqual(wanted);
});

test('the last of a list of pages that one element shows may be a page of errors', async () => {
  const files = {
    'src/App.jsx': `import { Link } from 'react-router';
const pages = [{ path: '/cart', element: <Cart /> }, { path: '/*', element: <ErrorPage /> }];
x = <Routes>{pages.map((each) => <Route path={each.path} element={each.element} />)}</Routes>;
y = <Link to="/gone" />;`,
    'package.json': uses('react-router'),
  };
  expect(await verdicts(files)).toEqual(missing('/gone'));
});

test("the adapter for Remix's config may be given the folders of Remix 1", async () => {
  const files = {
    'app/root.tsx': `export default () => <>${hrefs('/shop/cart', '/gone')}</>;`,
    'app/routes.ts': `import { remixConfigRoutes } from '@react-router/remix-config-routes-adapter';
export default remixConfigRoutes((define) => createRoutesFromFolders(define));`,
    'app/routes/shop/cart.tsx': 'export default () => null;',
    'package.json': LISTED['package.json'],
  };
  expect(await verdicts(files)).toEqual(missing('/gone'));
});

test('the version of either package shows that the folders are those of Remix 1', async () => {
  const files = {
    'app/root.tsx': `export default () => <>${hrefs('/shop/cart', '/gone')}</>;`,
    'app/routes/shop/cart.tsx': 'export default () => null;',
    'package.json': '{ "dependencies": { "@remix-run/react": "*", "@remix-run/dev": "^1.4.3" } }',
  };
  expect(await verdicts(files)).toEqual(missing('/gone'));
});

test('a query in the path of a route is no parameter', async () => {
  const files = {
    'src/App.jsx': `import { Link } from 'react-router';
x = <Routes><Route path="/loaves?kind=:kind" element={<Loaves />} /></Routes>;
y = <><Link to="/loaves" /><Link to="/gone" /></>;`,
    'package.json': uses('react-router'),
  };
  expect(await verdicts(files)).toEqual(missing('/gone'));
});
