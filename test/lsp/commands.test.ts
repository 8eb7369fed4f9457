import { expect, test } from 'vitest';
import { urlscope } from '../support/cli';
import { startLsp } from '../support/lsp';

const selecting = (document, ...needles) => ({
  document: { uri: document.uri },
  ranges: needles.map(document.rangeOf),
});

test('a transform gives edits, or a message', async () => {
  const lsp = await startLsp();
  const document = lsp.open('a.html', '<p>\r\n<a title="%22" alt="%FC">');
  const decode = (...needles) =>
    lsp.request('urlscope/transform', { ...selecting(document, ...needles), name: 'decodeComponent' });
  expect(document.after(await decode('%22'))).toBe('<p>\r\n<a title="&quot;" alt="%FC">');
  await expect(decode('%22', '%FC')).rejects.toThrow(/^"%FC" is not UTF-8/);
});

test('a document that the server does not follow comes with the request', async () => {
  const document = { uri: 'git:/a.html', content: { languageId: 'html', text: '<a href="http://u:p4ss@a:x/">' } };
  expect(await (await startLsp()).request('urlscope/listUrls', document)).toMatchObject([
    { url: 'http://u:****@a:x/', role: 'link', rules: expect.arrayContaining(['invalid-port']) },
  ]);
});

test('Inspect URL shows the tree that the command line prints', async () => {
  const url = 'https://a.example/auth?next=https%3A%2F%2Fb.example%2F%3Fx%3D1&y=2#a=b&c=d';
  const lsp = await startLsp();
  const written = url.replaceAll('&', '&amp;');
  const selections = selecting(lsp.open('a.html', `<a href="${written}">`), written);
  const { stdout } = await urlscope(['parse', url]);
  expect(await lsp.request('urlscope/inspect', { selections })).toBe(stdout);
  expect(await lsp.request('urlscope/inspect', { texts: [` ${url}\r\n`] })).toBe(stdout);
});

test('URLs to compare or describe come from selections, then from text', async () => {
  const lsp = await startLsp();
  const selections = selecting(lsp.open('a.txt', 'see HTTP://A/x.png'), 'HTTP://A/x.png');
  expect(await lsp.request('urlscope/compare', { selections })).toBeNull();
  expect(await lsp.request('urlscope/compare', { selections, texts: ['http://a/x.png'] })).toMatchObject({
    verdict: 'equivalent',
  });
  expect(await lsp.request('urlscope/describe', { selections })).toMatchObject([{ host: 'A', fileType: 'png' }]);
});
