import { expect, test } from 'vitest';
import { startLsp } from '../support/lsp';

const PAGE = '<a href="https://a.example/a b/100%">\n<a href="https://b.example/c d">\n<a href="htps://c.example/">\n';

function actionsAt(lsp, document, needle, only) {
  const { start } = document.rangeOf(needle);
  const params = {
    textDocument: { uri: document.uri },
    range: { start, end: start },
    context: { diagnostics: [], only },
  };
  return lsp.request('textDocument/codeAction', params);
}

const resultOf = (document, action) => document.after(action.edit.changes[document.uri]);

test('anywhere in a URL, there is a fix for each finding, for the URL and for the file, and a way to ignore', async () => {
  const lsp = await startLsp();
  const document = lsp.open('a.html', PAGE);
  const actions = await actionsAt(lsp, document, 'https://a');
  expect(actions.map((action) => resultOf(document, action))).toEqual([
    PAGE.replace('a b', 'a%20b'),
    PAGE.replace('100%', '100%25'),
    PAGE.replace('a b/100%', 'a%20b/100%25'),
    PAGE.replace('a b/100%', 'a%20b/100%25').replace('c d', 'c%20d'),
    `<!-- urlscope-ignore-next-line unsafe-character -->\n${PAGE}`,
    `<!-- urlscope-ignore-next-line invalid-escape -->\n${PAGE}`,
  ]);
  expect(actions[0]).toMatchObject({
    kind: 'quickfix',
    isPreferred: true,
    diagnostics: [{ code: 'unsafe-character' }],
  });
  expect(await actionsAt(lsp, document, 'href')).toEqual([]);
});

test('a fix that needs review is offered, but neither preferred nor applied on save', async () => {
  const lsp = await startLsp();
  const document = lsp.open('a.html', PAGE);
  const [review] = await actionsAt(lsp, document, 'c.example');
  expect([resultOf(document, review), review.isPreferred]).toEqual([PAGE.replace('htps', 'https'), false]);
  for (const only of ['source', 'source.fixAll', 'source.fixAll.urlscope']) {
    const actions = await actionsAt(lsp, document, 'href', [only]);
    expect(actions.map(({ kind }) => kind)).toEqual(['source.fixAll.urlscope']);
    expect(resultOf(document, actions[0])).toBe(PAGE.replace('a b/100%', 'a%20b/100%25').replace('c d', 'c%20d'));
  }
  expect(await actionsAt(lsp, document, 'a b', ['source.fixAll.eslint', 'refactor'])).toEqual([]);
});

test('nothing is fixed in an excluded file', async () => {
  const lsp = await startLsp({ files: { '.urlscope.json': '{ "exclude": ["a.html"] }' } });
  expect(await actionsAt(lsp, lsp.open('a.html', PAGE), 'a b', ['quickfix', 'source.fixAll'])).toEqual([]);
});

test('in a long document costly edits are worked out when they are chosen, and never for an older text', async () => {
  const lsp = await startLsp();
  const document = lsp.open('a.html', PAGE + ' '.repeat(200_000));
  const ignore = (await actionsAt(lsp, document, 'c.example')).at(-1);
  expect(ignore.edit).toBeUndefined();
  const resolved = await lsp.request('codeAction/resolve', ignore);
  expect(resultOf(document, resolved)).toContain('<!-- urlscope-ignore-next-line malformed-scheme -->\n<a href="htps');
  await document.edit(document.rangeOf('<'), ' <');
  await expect(lsp.request('codeAction/resolve', ignore)).rejects.toMatchObject({ code: -32801 });
});
