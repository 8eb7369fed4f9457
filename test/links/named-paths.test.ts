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
  ['app/a.ts', 'signIn({ redirectTo: `${window.location.origin}PATH` });'],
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
  ['app/a.ts', "x = { activeHref: '/gone', outputImage: '/tmp/gone.png' };"],
  ['app/a.ts', "const url = new URL(location.href);\nurl.protocol = 'wss:';\nurl.pathname = '/gone';"],
  ['app/a.ts', "const url = new URL(req.url);\nurl.pathname = '/gone';\nask(`https://a.example${url.pathname}`);"],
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

test.each([
  ['x = `${location.origin}PATH`.replace(/^http/, "ws");'],
  ['createClient({ baseURL: `${location.origin}PATH` });'],
])("only a slip is reported after the page's origin, unless a reader goes there: %s", async (code) => {
  const found = (path) => verdicts(withLink('app/a.ts', code.replace('PATH', path)));
  expect(await found('/gone')).toEqual(['unchecked template']);
  expect(await found('/lovaes')).toEqual(['missing-route ${location.origin}/lovaes']);
});

test.each([
  ['({ backHref }) => <a href={`/api/v1${backHref}`} />', '/orders', '/gone'],
  ['(props) => <a href={props.backHref}><img src={`/img${props.src}`} /></a>', '/loaves', '/orders'],
])('what a component puts before a property counts: %s', async (component, right, wrong) => {
  const code = `const Back = ${component};\nx = <><Back backHref="${right}" /><Back backHref={'${wrong}'} /></>;`;
  const found = await verdicts(withLink('app/a.jsx', code));
  expect(found.filter((each) => each.startsWith('missing'))).toEqual([`missing-route ${wrong}`]);
});

test('a picture may be on the host that other code puts before it', async () => {
  const files = withLink('app/a.ts', "x = [{ backdropImage: '/gone.png' }, { backdropImage: '/rey.png' }];");
  const show = 'x = `https://pictures.example/w500${film.backdropImage}`;';
  expect(await verdicts({ ...files, 'app/show.ts': show })).toEqual(['missing-file /rey.png', 'unchecked route']);
});

test('the path to revalidate may have its group', async () => {
  const code = "import { revalidatePath } from 'next/cache';\nrevalidatePath('/(shop)/loaves');";
  expect(await verdicts(withLink('app/a.ts', code))).toEqual(['unchecked route']);
});
