// The paths that are links by the name which they stand under, or by the address that they build on.
import { describe, expect, test } from 'vitest';
import { afterMoving } from './moving';
import { suggested, verdicts } from './workspace';

const NEXT = {
  'package.json': '{ "dependencies": { "next": "15" } }',
  'app/loaves/page.jsx': '',
  'app/api/v1/orders/route.js': 'export function GET() {}',
  'public/rye.png': '',
};
const withLink = (name, code) => {
  const link = name.endsWith('.vue') ? '<a href="/api/v1/orders">a</a>' : "\nlocation.assign('/api/v1/orders');";
  return { [name]: code + link, ...NEXT };
};

describe.each([
  ['app/a.ts', "x = { backHref: 'PATH' };"],
  ['app/a.ts', "signOut({ callbackUrl: 'PATH' });"],
  ['app/a.ts', "passport.authenticate('local', { failureRedirect: 'PATH' });"],
  ['app/a.ts', "export const metadata = { alternates: { canonical: 'PATH' } };"],
  ['app/a.ts', "export const options = { pages: { signIn: 'PATH' } };"],
  ['app/a.ts', "import { revalidatePath } from 'next/cache';\nrevalidatePath('PATH');"],
  ['app/a.ts', "const url = request.nextUrl.clone();\nurl.pathname = 'PATH';"],
  ['app/a.ts', "const url = new URL(req.url);\nurl.pathname = 'PATH';"],
  ['app/a.ts', 'copy(`${window.location.origin}PATH`);'],
  ['app/a.jsx', 'x = <Header ctaHref="PATH" />;'],
  ['app/a.jsx', "x = <SignIn afterSignOutUrl={next ?? 'PATH'} />;"],
  ['app/a.vue', '<Header back-href="PATH" />'],
])('a page in %s: %s', (name, code) => {
  const naming = (path) => withLink(name, code.replace('PATH', path));

  test('is checked', async () => {
    expect(await verdicts(naming('/loaves'))).toEqual([]);
    expect(await verdicts(naming('/gone'))).toEqual([expect.stringMatching(/^missing-route .*\/gone$/)]);
  });

  test('is mended', async () => {
    expect(await suggested(naming('/loavs'))).toBe(naming('/loaves')[name]);
  });

  test('follows its route', async () => {
    const moved = await afterMoving(naming('/loaves'), { 'app/loaves': 'app/breads' });
    expect(moved.first).toBe(naming('/breads')[name]);
  });
});

test.each([
  ['app/a.ts', "x = { openGraph: { images: ['PATH'] } };"],
  ['app/a.ts', "x = { openGraph: { images: [{ url: 'PATH', width: 1200 }] } };"],
  ['app/a.ts', "x = { icons: { apple: 'PATH' } };"],
  ['app/a.ts', "x = { hero_image_url: 'PATH' };"],
  ['app/a.ts', "navigator.serviceWorker.register('PATH');"],
  ['app/a.jsx', 'x = <Card coverImage="PATH" />;'],
  ['app/a.vue', '<Card :logo="\'PATH\'" />'],
])('a file in %s: %s', async (name, code) => {
  expect(await verdicts(withLink(name, code.replace('PATH', '/rye.png')))).toEqual([]);
  expect(await verdicts(withLink(name, code.replace('PATH', '/gone.png')))).toEqual(['missing-file /gone.png']);
});

test.each([
  ['app/a.ts', "x = { baseHref: '/gone', imagePath: '/tmp/gone.png', image: '/var/gone' };"],
  ['app/a.ts', "x = { auth: { signIn: '/gone' } };"],
  ['app/a.ts', "x = { files: ['/gone.png'] };"],
  ['app/a.ts', "import { revalidatePath } from 'next/cache';\nrevalidatePath('/gone', 'layout');"],
  ['app/a.ts', "const url = new URL(server);\nurl.pathname = '/gone';"],
  ['app/a.ts', "const url = request.nextUrl.clone();\nurl.hostname = other;\nurl.pathname = '/gone';"],
  ['app/a.ts', 'copy(`${peer.origin}/gone`);'],
  ['app/a.jsx', 'x = <div backHref="/gone" />;'],
  ['app/a.vue', '<div data-image="/gone.png"></div>'],
])('no link in %s: %s', async (name, code) => {
  expect(await verdicts(withLink(name, code))).toEqual([]);
});

test("a path after the page's origin may be the base of requests", async () => {
  expect(await verdicts(withLink('app/a.ts', 'x = `${location.origin}/api/v1`;'))).toEqual(['unchecked template']);
  const files = {
    'web/src/a.js': 'x = `${location.origin}/api/v1`;',
    'web/package.json': '{ "devDependencies": { "vite": "6" } }',
    'web/vite.config.js': "export default { server: { proxy: { '/api': 'http://localhost:8000' } } };",
    'api/main.py': 'from fastapi import FastAPI\napp = FastAPI()\n@app.get("/api/v1/orders")\ndef orders(): pass',
  };
  expect(await verdicts(files)).toEqual(['unchecked template']);
});
