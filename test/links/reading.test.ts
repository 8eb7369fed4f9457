import { expect, test, vi } from 'vitest';
import { LinkBatch } from '../../server/src/links/batch';
import { LocalLinks } from '../../server/src/links/local-links';
import { hrefs, linkProblems, markdownLinks, ROOT, workspaceOf } from './workspace';

const messagesOf = (document, targets) => linkProblems(document, targets).problems.map(({ message }) => message);

test('nothing outside the roots is read', () => {
  const page = hrefs('../secret.html#a', '%2e%2e/secret.html#a', '..%2Fsecret.html#a', 'link.html#a', '/secret.html#a');
  const entries = { 'a.html': page, '/secret.html': '', 'link.html': { kind: 'opaque' } };
  const { files, links, documentOf } = workspaceOf(entries, [{ root: '..' }]);
  const document = documentOf('a.html');
  const [list, read] = [vi.spyOn(files, 'list'), vi.spyOn(files, 'read')];
  expect(linkProblems(document, links.targetsOf(document))).toMatchObject({ problems: [], unchecked: { length: 5 } });
  expect([list.mock.calls, read.mock.calls]).toEqual([[[ROOT]], []]);
});

test('files that answer later give the same findings', async () => {
  const { files, links, documentOf } = workspaceOf({
    'docs/d/a.md': markdownLinks('../b.md#notes_1', '../b.md#notes-1', '../c/', '../e/gone.md', '../B.md'),
    'docs/b.md': '# Notes\n# Notes',
    'docs/e/done.md': '',
    'mkdocs.yml': '',
  });
  const later = { list: async (path) => files.list(path), read: async (path) => files.read(path) };
  const document = documentOf('docs/d/a.md');
  const expected = messagesOf(document, links.targetsOf(document));
  expect(expected).toHaveLength(3);
  expect(messagesOf(document, new LocalLinks(later, [ROOT]).targetsOf(document))).toEqual([]);
  expect(messagesOf(document, await new LocalLinks(later, [ROOT]).prepare(document))).toEqual(expected);
});

test('a change is seen once it is announced', () => {
  const { files, links, documentOf } = workspaceOf({ 'a.html': hrefs('d/b.html#x') });
  const document = documentOf('a.html');
  const rules = () => linkProblems(document, links.targetsOf(document)).problems.map(({ rule }) => rule);
  expect(rules()).toEqual(['missing-file']);
  files.entries.set('/work/d/b.html', '');
  links.forget('/work/d/b.html');
  expect(rules()).toEqual(['missing-fragment']);
  files.entries.set('/work/d/b.html', '<p id="x">');
  expect(links.forgetText('/work/d/b.html')).toBe(true);
  expect(rules()).toEqual([]);
  files.entries.delete('/work/d/b.html');
  links.forget('/work/d');
  expect(rules()).toEqual(['missing-file']);
});

const RING = {
  'a.html': `<p id="a">${hrefs('b.html#b', 'c.html#c')}`,
  'b.html': `<p id="b">${hrefs('c.html#gone')}`,
  'c.html': `<p id="c">${hrefs('a.html#gone')}`,
};

test('a batch reads no page itself, and names the files that it passed too soon', () => {
  const { files, links, documentOf } = workspaceOf(RING);
  const documents = Object.keys(RING).map(documentOf);
  const read = vi.spyOn(files, 'read');
  const batch = new LinkBatch(links);
  expect(documents.map((each) => messagesOf(each, batch.targetsOf(each)).length)).toEqual([0, 0, 1]);
  expect(batch.filesToRecheck()).toEqual(['/work/b.html']);
  expect(messagesOf(documents[1], batch.finalTargetsOf(documents[1]))).toHaveLength(1);
  expect(read).not.toHaveBeenCalled();
});
