// The files that the templates of Flask, FastAPI and Django name by a tag.
import { describe, expect, test } from 'vitest';
import { completeLink } from '../../server/src/links/completion/complete';
import { typedLinkAt } from '../../server/src/links/completion/typed-link';
import { factsOf } from '../../server/src/links/link';
import { afterMoving } from '../links/moving';
import { checkFirst, suggested, verdicts, workspaceOf } from '../links/workspace';
import { TAGGED, templateOf } from './applications/static-tags';

const { Flask, Django } = TAGGED;
const withTemplate = (server, text) => ({ 'templates/a.html': text, ...server.files });

describe.each(Object.entries(TAGGED))('%s', (_name, server) => {
  test('finds what the server has', async () => {
    const { problems, followed } = await checkFirst(withTemplate(server, templateOf(server, server.found)));
    expect([problems, followed]).toEqual([[], server.found.length]);
  });

  test('reports what it lacks', async () => {
    const wanted = server.missing.map((name) => `missing-file ${name}`);
    expect(await verdicts(withTemplate(server, templateOf(server, server.missing)))).toEqual(wanted);
  });

  test('mends a misspelt name within the tag', async () => {
    const mended = await suggested(withTemplate(server, templateOf(server, server.missing.slice(0, 1))));
    expect(server.found.map((name) => templateOf(server, [name]))).toContain(mended);
  });
});

test.each([
  [`<IMG SRC="{{url_for( "static" , filename = "img/rey.png" )}}">`, ['missing-file img/rey.png']],
  [`<img src="{{ url_for('static', filename='img/rey.png', v=2) }}?t={{ now }}">`, ['missing-file img/rey.png']],
  [`<img src="{{ loaf.photo or url_for('static', filename='img/rey.png') }}">`, ['missing-file img/rey.png']],
  [`<p style="background: url({{ url_for('static', filename='img/rey.png') }})">`, ['missing-file img/rey.png']],
  [`<img src="{{ url_for('static', filename='img/' + name) }}">`, ['unchecked template']],
  [`<img src="{{ url_for('static', filename='img/') }}{{ name }}">`, ['unchecked template']],
  [`<img src="{{ url_for('shop.static', filename='rey.png') }}">`, ['unchecked template']],
])('%s', async (text, wanted) => {
  expect(await verdicts(withTemplate(Flask, text))).toEqual(wanted);
});

test('an installed package may bring the files of a folder that Django does not have', async () => {
  expect(await verdicts(withTemplate(Django, templateOf(Django, ['admin/css/base.css'])))).toEqual(['unchecked built']);
});

test.each([
  ['web/files/img/rye.png', 'web/files/bread/dark rye.png', 'bread/dark rye.png'],
  ['web/files/img/rye.png', 'web/files/img/żyto.png', 'img/żyto.png'],
  ['web/files/img', 'web/files/bread', 'bread/rye.png'],
  ['templates/a.html', 'templates/shop/a.html', 'img/rye.png'],
])('the tag names its file after %s moves', async (from, to, name) => {
  const { first, stranded } = await afterMoving(withTemplate(Flask, templateOf(Flask, ['img/rye.png'])), {
    [from]: to,
  });
  expect([first, stranded]).toEqual([templateOf(Flask, [name]), []]);
});

test.each([
  [Flask, '', ['img', 'two words.png']],
  [Django, 'img/', ['blog.png', 'own.png', 'shop.png']],
])('a name completes from the static folders: %#', async (server, typed, wanted) => {
  const text = templateOf(server, [typed]);
  const { workspace, documentOf } = workspaceOf(withTemplate(server, text));
  const document = await documentOf('templates/a.html');
  const link = typedLinkAt(text, document.analysis.options, text.lastIndexOf("'"));
  const { items } = await completeLink(
    link,
    await workspace.links.resolverOf(factsOf(document)),
    async () => undefined,
  );
  expect(items.map(({ name }) => name).sort()).toEqual(wanted);
});
